from support.perplexity import FRENCH, PLAIN, STOCK

from bookwright.perplexity import assess
from bookwright.perplexity.ranking import describe, ranked_leans
from bookwright.perplexity.units import find_passages
from bookwright.text import parse

SENTENCE = "He tried the pig with a turnip and he tried it with his boot while two girls came out to look on at him. "


def flatness(text):
    return [unit.flatness for unit in assess(text, language="en", use_model=False).units]


def test_the_close_of_a_long_paragraph_ranks_above_the_same_words_earlier():
    first, *_, last = flatness(SENTENCE * 4)
    assert last > first
    assert len(set(flatness(f"{SENTENCE}\n\n" * 4))) == 1


def test_places_are_counted_paragraph_by_paragraph():
    document = parse(f"{SENTENCE * 3}\n\n{SENTENCE * 2}", "en")
    rows = describe(document, find_passages(document), [0.0] * 5, [0] * 5, {})
    assert [row["place"] for row in rows] == [0, 0.5, 1, 0.5, 0.5]
    assert [row["closes"] for row in rows] == [False, False, True, False, False]


def test_one_stock_sentence_among_plain_ones_still_ranks_first():
    stock = STOCK.split("\n\n")[0]
    units = assess(f"{PLAIN}\n{stock}\n\n{SENTENCE * 4}\n\n{PLAIN}", use_model=False).units
    assert max(units, key=lambda unit: unit.flatness).text == stock


def test_a_language_without_a_model_keeps_its_leans():
    document = parse(FRENCH)
    assert ranked_leans(document, find_passages(document), {0: 1.5}, [[]]) == {0: 1.5}
