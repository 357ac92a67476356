import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookwright.text import count_words, parse, words

#: Text, then its sentences, words and spoken words.
CASES = [
    ('"Is the ferry late?" Noor asked.', 1, 6, 4),
    ('"The tide has turned. We should go," she said.', 2, 9, 7),
    ("„Kommst du heute mit?“, fragte er sie leise.", 1, 8, 4),
    ("‘The twins’ boots are by the door,’ said Ivo.", 1, 9, 7),
    ("'Give 'em the rope,' said Tam.", 1, 6, 4),
    ("“We rowed all night.\n\n“At dawn we saw land.” He coughed.", 3, 11, 9),
    ("—¿Vienes con nosotros? —preguntó ella—. Ya es tarde.", 2, 8, 6),
    ("“It was my”—he checked the door—“only key.”", 1, 9, 5),
    ("The wall was—or had been—nine feet high.", 1, 9, 0),
    ("« Il pleut encore sur le port », dit Léa.", 1, 8, 6),
    ("“I left it on the\r\nkitchen table,” said Ivo, and\r\nwent out.", 1, 12, 7),
    ("他说：“船来了。”", 1, 5, 3),
    ("Dr. Amis met Mrs. Orr on St. Anne's Road. She was late.", 2, 12, 0),
    ('He stood 6\'2" in his socks. "Duck," she said.', 2, 9, 1),
    (
        "---\ntitle: Low Water\n---\n# Chapter One\n\n<!-- fix later -->\nShe ran *hard*.\n\n* * *\n\nIt rained.",
        2,
        5,
        0,
    ),
    ("", 0, 0, 0),
]


@pytest.mark.parametrize(("text", "sentences", "total", "spoken"), CASES)
def test_counts(text, sentences, total, spoken):
    document = parse(text)
    assert (len(document.sentences), document.word_count, document.dialogue_words) == (sentences, total, spoken)
    assert count_words(text) == total


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It's a well-worn path--or was.", ["It's", "a", "well-worn", "path", "or", "was"]),
        ("£1,000 at 9:15 p.m. - sharp", ["1,000", "at", "9:15", "p.m", "sharp"]),
        ("un*believ*able _luck_", ["un*believ*able", "luck"]),
        ("a cafe\u0301 on har\u00adbour", ["a", "cafe\u0301", "on", "har\u00adbour"]),
        ("a well-\nworn path", ["a", "well-\nworn", "path"]),
        ("Ivo的船", ["Ivo", "的", "船"]),
        ("> See [the map](maps/a.png) <i>now</i>![a gull](g.png)", ["See", "the", "map", "now"]),
        ("One\n\n```\nnot prose\n```\n\ntwo <!-- a\n\nb --> three", ["One", "two", "three"]),
        ("CHAPTER IV. The Salt Road\n\nRain.\n\nLow Water\n=========\n\nSun.", ["Rain", "Sun"]),
        ("Chapter two was dull.\n\n#3 won.", ["Chapter", "two", "was", "dull", "3", "won"]),
        ("\ufeff# Title\r\n\r\nRain.", ["Rain"]),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_position_is_the_source_line_and_column(newline):
    text = newline.join(["---", "title: x", "---", "# One", "", "<!-- note --> She *ran*."])
    document = parse(text)
    assert [document.position(start) for start in document.word_starts] == [(6, 15), (6, 20)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The boat came in\nat dawn.\n\nIt rained.", 2),
        ('"Go," she said.\n"No."\nHe stayed.', 3),
        ("  The boat came in at dawn and\nlay by the wall all that day.\n  It rained on the boat and on\nthe wall.", 2),
        ("The boat came in at dawn and\nlay by the wall all that day.\nIt rained on the boat and on\nthe wall.", 1),
    ],
)
def test_paragraphs(text, expected):
    assert len(parse(text).paragraphs) == expected


PIECES = [*"\"'“”‘’„«»「」—-.!?…,:*_#\n\r 船。1", "\n\n", "said", "Ivo", "the", "dit-il", "<!--", "-->", "---\n", "Mr."]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from([None, "en", "fr", "es", "zh"]))
def test_spans_are_ordered_and_sentences_hold_every_word(text, language):
    document = parse(text, language)
    assert len(document.prose) == len(text)
    for spans in (document.paragraphs, document.sentences, document.dialogue):
        edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(text)]
        assert edges == sorted(edges)
    assert sum(len(document.word_range(*span)) for span in document.sentences) == document.word_count


def test_words_keep_their_places_in_a_long_text():
    text = "Ivo’s well-\nworn 1,000 船。 " * 5000
    document = parse(text)
    assert document.words == ["Ivo’s", "well-\nworn", "1,000", "船"] * 5000
    assert all(map(text.startswith, document.words, document.word_starts))
