import pytest

from bookwright.text import split_front_matter, split_scenes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("---\nname: Ivo\n---\nBody\n", ("name: Ivo\n", "Body\n")),
        ("\ufeff---\r\n# note\r\nname: Ivo\r\n---", ("# note\r\nname: Ivo\r\n", "")),
        ("---\n---\nBody", ("", "Body")),
    ],
)
def test_front_matter(text, expected):
    assert split_front_matter(text) == expected


@pytest.mark.parametrize("text", ["Body", "---\n\nShe ran.\n\n---\n\nIt rained.", "---\nname: Ivo\nBody"])
def test_prose_is_never_taken_for_front_matter(text):
    assert split_front_matter(text) == (None, text)


@pytest.mark.parametrize("line", ["* * *", "***", "---", "#", "  # # #", "⁂", r"\* \* \*", "~~~", "<hr>"])
def test_scenes_are_verbatim(line):
    text = f"---\ntitle: x\n---\n\n# One\n\n  She  ran. \n\nFast.\n\n{line}\n\n{line}\n\n## Later\n\nIt rained.\n\n"
    assert split_scenes(text) == ["  She  ran. \n\nFast.", "## Later\n\nIt rained."]


def test_a_break_inside_a_comment_is_not_one():
    text = "She ran.\r\n<!--\r\n* * *\r\n-->\r\nFast."
    assert split_scenes(text) == [text]


def test_a_break_right_under_prose_splits():
    assert split_scenes("She ran.\n---\nIt rained.") == ["She ran.", "It rained."]


def test_a_heading_alone_has_no_scenes():
    assert split_scenes("# One\n") == []
