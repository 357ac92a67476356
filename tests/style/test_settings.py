import pytest

from bookwright.errors import BookwrightError
from bookwright.style import load_rules


@pytest.fixture
def load(tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "style.md").write_text(text, encoding=encoding)
        return load_rules(tmp_path / "style.md")

    return run


def test_defaults(load, tmp_path):
    defaults = load_rules(None)
    assert load_rules(tmp_path / "missing.md") == defaults
    assert load("# Style\n") == load("---\npov: first\ntense: past\nquotes:\ncrutches: []\n---\n") == defaults


def test_words_stay_words(load):
    rules = load("---\nforbidden_words: [no, 010]\ncrutches: just, a bit\n---\n", "utf-16")
    assert (rules["forbidden_word"].terms, rules["crutch"].terms) == (("no", "010"), ("just", "a bit"))
    assert load_rules(None)["crutch"].terms == ()


@pytest.mark.parametrize(
    ("front", "line", "remedy"),
    [
        ("pov: first\nforbiden_words: [a]\n---", 3, "`forbidden_words`"),
        ("quotes: curley\n---", 2, "`curly`"),
        ("crutches:\n- just\n- note: this\n---", 4, "double quotes"),
        ("crutches: {a: b}\n---", 2, "[one, another]"),
        ("rules:\n  repetitions: off\n---", 3, "`repetition`"),
        ("rules:\n  repetition:\n    severity: fatal\n---", 4, "error, warning"),
        ("rules:\n  repetition:\n    window: -3\n---", 4, "whole number"),
        ("rules:\n  quote_style: {scope: all}\n---", 3, "severity"),
        ("rules:\n  dialogue_ratio: {max: 40}\n---", 3, "30%"),
        ("rules:\n  dialogue_ratio: {min: 0.6, max: 0.2}\n---", 3, "Swap"),
        ("rules:\n  echo: {min_words: 5000}\n---", 3, "30 or less"),
        ("strict: perhaps\n---", 2, "true, yes"),
        ("rules: [echo]\n---", 2, "key: value"),
        ("forbidden_words: [a]\n\n# Style", 1, "three dashes"),
    ],
)
def test_a_mistake_names_its_line_and_remedy(load, front, line, remedy):
    with pytest.raises(BookwrightError) as caught:
        load(f"---\n{front}\n")
    assert (caught.value.path.name, caught.value.line) == ("style.md", line)
    assert remedy in caught.value.remedy


@pytest.mark.parametrize(
    ("listed", "terms"),
    [
        ("[突然，黑了、回家]", ("突然", "黑了", "回家")),
        ("突然；黑了 回家，", ("突然", "黑了", "回家")),
        ("[just; à peine]", ("just", "à peine")),
        ('["不是，而是", "，", ";", "*"]', ("不是，而是", "，", ";", "*")),
    ],
)
def test_other_separators_part_a_list_unless_quoted(load, listed, terms):
    assert load(f"---\nforbidden_words: {listed}\n---\n")["forbidden_word"].terms == terms


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("---\ncrutches:\n- just\n- sudden*\n---\n", 4, "wildcards"),
        ('---\nforbidden_words: ["*ly"]\n---\n', 2, "wildcards"),
        ("---\nforbidden_tags: [hiss(ed)]\n---\n", 2, "wildcards"),
        ("---\nforbidden words: [x]\n---\n", 2, "Did you mean `forbidden_words`"),
        ("# Style\n\nforbidden_words: [x]\n", 3, "very top"),
        ("# Style\n---\nquotes: curly\n---\n", 3, "very top"),
        ("---\npov: first\n---\n\n- Forbidden words: [x]\n", 5, "very top"),
        ("Notes.\nrules:\n  echo: off\n", 2, "very top"),
    ],
)
def test_a_list_that_would_do_nothing_is_refused_at_its_line(load, text, line, said):
    with pytest.raises(BookwrightError, match=said) as caught:
        load(text)
    assert caught.value.line == line


def test_notes_and_comments_are_no_stray_settings(load):
    assert load("Quotes: as in Joyce.\n\nRules:\n- Be brief.\n\n<!--\nforbidden_words: [x]\n-->\n") == load_rules(None)
