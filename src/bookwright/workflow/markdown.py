"""Small cuts through an author's Markdown, for briefs."""

from __future__ import annotations

import re

from bookwright.text import split_front_matter

# One that is never closed ends with its line, so that it cannot swallow the prose after it.
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|<!--[^\n]*", re.DOTALL)
_PARAGRAPH = re.compile(r"\S(?:.|\n(?![ \t]*\n))*")


def uncommented(text: str) -> str:
    """Comments are the author's notes to themselves, and no role is shown them."""
    return _COMMENT.sub("", text).strip()


def comments(text: str) -> list[str]:
    return _COMMENT.findall(text)


def mask_comments(text: str) -> str:
    """For a writer who must edit around comments without reading them."""
    return _COMMENT.sub("<!-- the author's note: keep edits clear of it -->", text)


def blank_comments(text: str) -> str:
    """Without comments, but with every line where it was."""
    return _COMMENT.sub(lambda comment: "\n" * comment.group().count("\n"), text)


def body(text: str) -> str:
    return uncommented(split_front_matter(text)[1])


def paragraph_spans(text: str) -> list[tuple[int, int]]:
    """Paragraphs are parted by blank lines, or by single line ends in a text that has no blank line."""
    pattern = _PARAGRAPH if re.search(r"\n[ \t]*\n", text) else re.compile(r"\S.*")
    return [match.span() for match in pattern.finditer(text)]


def paragraphs(text: str) -> list[str]:
    return [text[start:end].rstrip() for start, end in paragraph_spans(text)]


def widen(text: str, start: int, end: int) -> tuple[int, int]:
    """The whole paragraphs that a span touches."""
    touched = [span for span in paragraph_spans(text) if span[0] < end and start < span[1]]
    return (touched[0][0], touched[-1][1]) if touched else (start, end)
