import textwrap
import unicodedata

import pytest
from support.perplexity import FRENCH, PLAIN, STOCK

from bookwright.style.phrases import stock_phrases, stock_phrasing, stock_wording
from bookwright.style.phrases.model import load_model, to_score
from bookwright.text import parse


def score(text):
    return stock_phrasing(parse(text))


def test_every_stock_paragraph_scores_above_every_plain_one():
    stock, plain = ([score(paragraph) for paragraph in text.split("\n\n")] for text in (STOCK, PLAIN))
    assert 0 < min(plain) <= max(plain) < min(stock) <= max(stock) < 1


def test_the_score_still_tells_bad_from_worse():
    assert score(STOCK + "\nThe weight of the silence was a testament to something profound.") > score(STOCK) + 0.001
    assert to_score(40) < to_score(41) < 0.99


@pytest.mark.parametrize("text", [FRENCH, "", "# A heading alone\n"])
def test_there_is_no_score_without_english_prose(text):
    assert score(text) is None
    assert stock_phrases(parse(text)) == []


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace('"I', "“I").replace(',"', ",”").replace("'", "’"),
        lambda text: "\r\n\r\n".join(textwrap.fill(part, 60).replace("\n", "\r\n") for part in text.split("\n\n")),
        lambda text: f"---\ntitle: A tapestry\n---\n# The Weight of Years\n\n<!-- a profound hum -->\n\n{text}",
    ],
)
def test_layout_and_typography_change_nothing(retype):
    assert score(retype(STOCK)) == score(STOCK)


def test_names_change_nothing():
    assert score("Elara gave the key to Marcus Chen.") == score("Dunphy gave the key to Hope Winter.")


def test_the_weights_hold_no_names_and_no_national_spellings():
    words = {word for key in load_model("en").weights for word in key.split()}
    assert not words & {"sarah", "marcus", "elena", "chen", "elizabeth", "poirot", "color", "colour", "gray", "toward"}


def test_phrases_point_at_the_source_strongest_first():
    text = f"# Title\n\n{PLAIN}\n{STOCK}"
    found = stock_phrases(parse(text), 5)
    assert [phrase.weight for phrase in found] == sorted((phrase.weight for phrase in found), reverse=True)
    assert all(text[phrase.start : phrase.end] == phrase.text and phrase.text in STOCK for phrase in found)
    assert any("weight of" in phrase.text for phrase in found)


def test_phrases_can_be_asked_for_in_one_stretch():
    start, end = STOCK.index("It was not"), STOCK.index("For the first")
    found = stock_phrases(parse(STOCK), start=start, end=end)
    assert any("testament" in phrase.text for phrase in found)
    assert all(start <= phrase.start < phrase.end <= end for phrase in found)


def named(text):
    return [phrase.text for phrase in sorted(stock_phrases(parse(text, "en"), 50))]


def test_decomposed_accents_change_nothing():
    text = "Renée’s naïve fiancé felt the weight of the café, a testament to his résumé."
    decomposed = unicodedata.normalize("NFD", text)
    assert score(decomposed) == score(text)
    assert named(decomposed) == named(text) == ["felt the weight of", "a testament to"]


def test_a_subject_is_never_named():
    assert named("In my apartment the barista studied cosmic patterns, and the temperature, for three years.") == []


def test_a_phrase_is_found_over_a_wrap_but_not_over_a_stop_or_in_a_name():
    assert named("It was a testament\r\nto him. She couldn’t shake it.") == ["a testament\r\nto", "couldn’t shake"]
    assert named("Her voice. Barely a sound, and her voice\n\nbarely one. She met Obsidian there.") == []
    assert named("He left. Obsidian eyes shut.") == ["Obsidian"]


def test_the_wording_for_a_writer_is_what_findings_name_without_repeats():
    wording = stock_wording("en", 40)
    assert len(wording) == 40
    assert sum("weight of" in phrase for phrase in wording) == 1
    assert all(named(f"so {phrase} it") for phrase in wording)
    assert stock_wording("en", 5) == wording[:5]
    assert stock_wording("fr", 40) == stock_wording("en", 0) == []


def test_a_subject_word_weighs_no_more_than_any_rare_word():
    assert score("She left the cosmic apartment of the barista.") == score("She left the tarred byre of the drover.")
