import pytest

from bookwright.style import load_rules
from bookwright.text import get_language
from bookwright.workflow.rewriting.objections import Judge
from bookwright.workflow.rewriting.techniques import techniques

LEAD = "It was late when they sent for Noor, and later when they sent for Ivo.\n\n"


def objection(before, after, language="en", names=(), rules=None, **options):
    judge = Judge(LEAD + before, load_rules(rules), get_language(language), names)
    return judge.objection(len(LEAD), len(LEAD + before), after, **options)


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("Noor shut the gate.", "Ivo shut the gate.", "name that was not there (Ivo)"),
        ("Noor shut the gate.", "She shut the gate.", "loses a name (Noor)"),
        ("She shut the gate.", "She shut it on Pell.", "name that was not there (Pell)"),
        ("He owed 40 pounds.", "He owed 14 pounds.", "number that was not there (14)"),
        ("He owed twenty-one pounds.", "He owed twenty-two pounds.", "number that was not there (22)"),
        ("He fed three dogs.", "He fed the dogs.", "loses a number (3)"),
        ("He sat down.", "He sat down on the old chair by the door of the barn.", "swells"),
        ("“Go home,” he said.", "“Go home, he said.", "quote mark"),
        ("He sat down.", "He sat.\n\n* * *\n\nDown.", "scene break"),
        ("He sat down.", "He sat. <!-- x -->", "comment"),
        ("He sat down.", "He  sat down.", "same"),
        ("He sat down.", "", "empty"),
        ("He told her the price and she paid it.", "Something shifted, his voice barely a whisper.", "stock phrasing"),
    ],
)
def test_refused(before, after, words):
    assert words in objection(before, after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("He owed 40 pounds.", "Forty pounds, he owed."),
        ("Noor shut the gate. Noor was cross.", "Noor’s gate shut with a bang."),
        ("No one came to the door.", "Nobody came."),
        ("He said that he would go.", "“Very well, I’ll go,” he said."),
    ],
)
def test_allowed(before, after):
    assert objection(before, after) is None


def test_a_line_edit_may_cut_a_name_or_a_number():
    assert objection("Noor had three dogs.", "", may_cut=True) is None


@pytest.mark.parametrize(
    ("language", "before", "after", "words"),
    [
        ("fr", "Elle a vu quatre-vingt-douze bateaux.", "Elle a vu douze bateaux.", "number"),
        ("de", "Er sah einundzwanzig Schiffe.", "Er sah zwölf Schiffe.", "number"),
        ("zh", "林海看见三条船。", "林海看见五条船。", "number"),
        ("zh", "林海看见船。", "他看见船。", "name"),
    ],
)
def test_in_other_languages(language, before, after, words):
    assert words in objection(before, after, language, names=["林海"])


def test_a_german_noun_is_no_name():
    assert objection("Er sah das Schiff.", "Er sah den Kahn.", "de") is None


def test_the_books_rules_hold(tmp_path):
    (tmp_path / "style.md").write_text("---\nforbidden_words: [rug]\n---\n", encoding="utf-8")
    assert "forbidden" in objection("He shook the mat.", "He shook the rug.", rules=tmp_path / "style.md")


@pytest.mark.parametrize("name", techniques())
def test_each_techniques_own_example_would_be_allowed(name):
    assert objection(techniques()[name].before, techniques()[name].after) is None
