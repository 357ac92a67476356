import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookwright.errors import BookwrightError
from bookwright.text.yamlfile import dump_yaml, parse_yaml


def test_scalars_stay_text():
    assert parse_yaml("a: 21:40\nb: no\nc: 010\nd:\ne: ''", "f").data == {
        "a": "21:40",
        "b": "no",
        "c": "010",
        "d": None,
        "e": "",
    }


def test_a_word_processors_quote_marks_still_quote():
    assert parse_yaml("- {text: “Yes, twice”, at: “day 1”}", "f").data == [{"text": "Yes, twice", "at": "day 1"}]


def test_values_know_their_lines():
    document = parse_yaml("a:\n- x\n- b: 1\n  c: 2\n", "f", first_line=2)
    assert (document.line("a", 1, "c"), document.line("a", 1, "absent")) == (5, 4)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: [x, y\nc: 2\nd: 3\n", 2, "not valid YAML"),
        ("a: 1\nb: 2\na: 3\n", 3, "given twice"),
        ("a: 1\n<<<<<<< HEAD\nb: 2\n=======\n", 2, "merge"),
        ("a: " + "[" * 100_000, 1, "nest"),
        ("a: 1\n---\nb: 2\n", 4, "second document"),
        ("a: *very* good\n", 1, "not valid YAML"),
    ],
)
def test_faults_name_their_line(text, line, words):
    with pytest.raises(BookwrightError, match=words) as error:
        parse_yaml(text, "f.yaml")
    assert error.value.line == line and error.value.remedy


def test_aliases_cannot_multiply_past_the_limit():
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 40))]
    with pytest.raises(BookwrightError, match="more than"):
        parse_yaml("\n".join(lines), "f")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(["no", "null", "“", "”", '"', "'", ": ", "#", ", ", "\n", "船", "~", "- ", "x" * 120, " "]),
        max_size=8,
    )
)
def test_what_is_written_reads_back(pieces):
    data = {"text": "".join(pieces), "list": ["".join(pieces)]}
    assert parse_yaml(dump_yaml(data), "f").data == data


def test_tabs_and_pasted_spaces_indent_too_but_stay_within_text():
    text = "a:\n\tb:\u00a0one\u00a0two\n\tc:\n\t\t- x\nd:\u00a0e\n"
    assert parse_yaml(text, "f").data == {"a": {"b": "one\u00a0two", "c": ["x"]}, "d": "e"}
