import pytest

from bookwright.style import Waivers, check, load_rules
from bookwright.text import parse

RULES = {**load_rules(None), "forbidden_word": load_rules(None)["forbidden_word"]._replace(terms=("a1", "b2", "c3"))}


def findings(text):
    return check(text.replace("[", "<!-- bookwright: ").replace("]", " -->"), RULES, language="en").findings


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("a1.\n\n[allow forbidden_word]\nb2.\n\nc3.", "ac"),
        ("a1.\n\n[allow echo, forbidden_word: it is all a joke, from here]\n\nb2.\n\nc3.", "ac"),
        ("a1.\n\nb2. [Allow Forbidden-Word]\n\nc3.", "ac"),
        ("a1.\r\n\r\nSo [allow all] b2.\r\n\r\nc3.", "ac"),
        ("[allow forbidden_word from here]\n\na1.\n\nb2.\n\n[end]\n\nc3.", "c"),
        ("[allow echo and forbidden_word from here] a1. [end echo] b2. [end forbidden_word] c3.", "c"),
        ("a1.\n\nb2.\n\nc3.\n\n[allow forbidden_word in this file:\nan old letter]", ""),
        ("[allow echo]\na1. <!-- allow all -->", "a"),
        ("a1.\n\n[allow all]", "a"),
    ],
)
def test_reach(text, left):
    assert "".join(finding.message[1] for finding in findings(text)) == left


@pytest.mark.parametrize(
    ("waiver", "said"),
    [
        ("allow forbiden_word", "Did you mean `forbidden_word`?"),
        ("alow forbidden_word", "cannot be read"),
        ("allow", "cannot be read"),
        ("end", "ends nothing"),
        ("allow echo from here", "to the end of the file"),
    ],
)
def test_a_faulty_waiver_is_reported_at_its_line(waiver, said):
    problem, error = findings(f"Rain.\n\n[{waiver}]\na1.")
    assert (problem.rule, problem.line, problem.column, error.rule) == ("waiver", 3, 1, "forbidden_word")
    assert said in problem.message


def test_what_is_waived_is_not_held_against_its_neighbours():
    assert [f.rule for f in findings("Rain, rain, rain.\n\nMore rain.")] == ["repetition"]
    assert findings("[allow repetition] Rain, rain, rain.\n\nMore rain.") == []
    stock = "Something shifted in her chest, and the weight of everything unspoken felt like a quiet ache. " * 8
    assert findings(f"[allow all]\n{stock}\n\nHe said he would go out to the pigs.") == []


def test_the_gate_can_ask():
    text = "One.\n\n<!-- bookwright: allow flatness -->\nTwo."
    waivers = Waivers(parse(text))
    assert [waivers.covers("flatness", text.index(word)) for word in ("One", "Two")] == [False, True]
    assert not waivers.problems and not waivers.covers("forbidden_word", text.index("Two"))


@pytest.mark.parametrize("later", ["", "<!-- a note -->", "<!— a note -->"])
@pytest.mark.parametrize("note", ["<!-- fix this ->", "<!-- fix this", "<!-- fix this —>", "<!– fix this –>"])
def test_a_comment_left_open_hides_no_prose(note, later):
    found = findings(f"\n{note}\n\nIt was a1.\n\n{later}")
    assert [(finding.rule, finding.line) for finding in found[:2]] == [("comment", 2), ("forbidden_word", 4)]
    assert len(found) == 2 + later.startswith("<!—")


@pytest.mark.parametrize(
    ("waiver", "said"),
    [
        ("<!-- bookwright allow all -->", "colon"),
        ("<!-- Bookwrite: allow all -->", "`bookwright:`"),
        ("<!— bookwright: allow all —>", "two plain hyphens"),
        ("<-- bookwright: allow all -->", "wrong marks"),
        ("<!-- bookwright: allow all ->", "never closed"),
    ],
)
def test_a_mistyped_waiver_is_told_and_waives_nothing(waiver, said):
    warning, error = findings(f"{waiver}\nIt was a1.\n\n<!-- Bookwright counts this chapter as long. -->")
    assert (warning.rule, warning.line, error.rule) == ("waiver", 1, "forbidden_word")
    assert said in warning.message


def test_spare_hyphens_and_comments_in_code_are_no_fault():
    assert findings("<!--- bookwright: allow all --->\nIt was a1.\n\n```\n<!-- open\n```\n") == []
