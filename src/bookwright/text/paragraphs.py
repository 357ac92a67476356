"""Paragraphs, whether they are set off by blank lines, by indents or by single line ends, hard-wrapped or not."""

from __future__ import annotations

import re
from itertools import pairwise

from bookwright.text.spans import Span, trimmed

_LINE = re.compile(r"^.*$", re.M)
_STOPS = frozenset(".!?…:。！？：\"”“’'»«」』—")
_DASH_SPEECH = re.compile(r"(?:[—–―]|--?) ?[A-ZÀ-Þ¿¡]")
_WIDEST_WRAP = 130


def find_paragraphs(prose: str) -> list[Span]:
    blocks: list[list[Span]] = [[]]
    for match in _LINE.finditer(prose):
        if text := match[0].rstrip():
            blocks[-1].append(Span(match.start(), match.start() + len(text)))
        elif blocks[-1]:
            blocks.append([])
    width = _wrap_width(prose, blocks)
    # Where blank lines do the work, a short line in a wrapped block is verse or an accident of editing.
    spaced = sum(map(len, blocks)) < 15 * len(blocks) and len(blocks) > 3
    paragraphs = []
    for lines in filter(None, blocks):
        start = lines[0].start
        for line, following in pairwise(lines):
            if _ends_paragraph(prose[line.start : line.end], prose[following.start : following.end], width, spaced):
                paragraphs.append(trimmed(prose, start, line.end))
                start = following.start
        paragraphs.append(trimmed(prose, start, lines[-1].end))
    return paragraphs


def _wrap_width(prose: str, blocks: list[list[Span]]) -> int | None:
    """The usual length of a line that breaks in mid-sentence, if that is how this text is laid out."""
    inner = [line for lines in blocks for line in lines[:-1]]
    broken = sorted(line.end - line.start for line in inner if not _has_stop(prose[line.start : line.end]))
    if len(broken) * 3 > len(inner) and (width := broken[len(broken) // 2]) <= _WIDEST_WRAP:
        return width
    return None


def _has_stop(line: str) -> bool:
    return line.rstrip("*_)")[-1:] in _STOPS


def _ends_paragraph(line: str, following: str, width: int | None, spaced: bool) -> bool:
    opening = following.lstrip()
    if not _has_stop(line) or opening[0].islower() or opening[0] in "”」』":
        return False
    if width is None:
        return True
    indented = len(following) - len(opening) > len(line) - len(line.lstrip())
    if spaced:
        return len(line) < width * 0.75 and bool(_DASH_SPEECH.match(opening))
    next_word = min(len(opening.split(maxsplit=1)[0]), 15)
    return indented or len(line) + next_word < width
