"""Stretches of a text, as offsets, so that every result can point back at the source."""

from __future__ import annotations

from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int


class Speech(NamedTuple):
    """Spoken words, without the marks around them."""

    start: int
    end: int
    #: straight, curly, single, low, guillemets, reversed-guillemets, corner or dashes.
    style: str
    #: Where the opening mark stands. Speech that resumes after a tag or a paragraph break shares an earlier mark.
    mark: int


def trimmed(text: str, start: int, end: int) -> Span:
    """The span without the white space at its ends."""
    while start < end and text[start].isspace():
        start += 1
    while end > start and text[end - 1].isspace():
        end -= 1
    return Span(start, end)
