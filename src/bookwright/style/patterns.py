"""Finding the patterns of `templates/style/stock/`. docs/style-checker.md gives their notation.

A pattern is tried only where its first word stands, and compiled only if the text has all the words it needs. So
neither a long list nor a long text is paid for in full.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from bookwright.resources import TEMPLATES
from bookwright.style.subject import Subject
from bookwright.text import Language, Span
from bookwright.text.language import load_data

_WORD = r"[\w'-]+"
_MARKS = {",": r"[,;:—–，；]|--", ".": r"[.;。]", ";": ";"}
_LONGEST_GAP = 8
_LONGEST_UNSPACED_GAP = 16


class _Slot(NamedTuple):
    choices: tuple[str, ...]
    optional: bool


@cache
def stock_data(language: Language) -> dict[str, Any]:
    """The language's patterns by rule, or nothing if it has none."""
    path = TEMPLATES / "style" / "stock" / f"{language.code}.yaml"
    return load_data(path) if language.known and path.is_file() else {}


def find_patterns(subject: Subject, key: str) -> list[Span]:
    """Where the patterns listed under `key` match, in order. Of two that overlap, the first is kept."""
    patterns = stock_data(subject.language).get(key, ())
    return apart([span for pattern in patterns for span in find_pattern(subject, pattern)])


def apart(spans: list[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return kept


def find_pattern(subject: Subject, pattern: str) -> Iterator[Span]:
    document, places = subject.document, subject.folded_places
    unspaced = "unspaced" in subject.language.conventions
    slots = _slots(pattern, subject.language)
    for slot in slots:
        if not slot.optional and not any(_may_occur(choice, subject, unspaced) for choice in slot.choices):
            return
    firsts = {choice[0] if unspaced else choice for choice in slots[0].choices}
    indexes = [index for first in firsts for index in places.get(first, ())]
    if len(slots) == 1 and not unspaced:
        yield from (document.word_span(at, at) for at in indexes if document.words[at] not in subject.name_words)
        return
    match, flat, starts = _compile(slots, unspaced).match, subject.flat, document.word_starts
    for index in indexes:
        if (found := match(flat, starts[index])) and (pattern[0] != "^" or found.start() in subject.openings):
            yield Span(*found.span())


def _may_occur(choice: str, subject: Subject, unspaced: bool) -> bool:
    if choice in ("_", "...", *_MARKS):
        return True
    return choice in (subject.flat if unspaced else subject.folded_places)


@cache
def _slots(pattern: str, language: Language) -> tuple[_Slot, ...]:
    parts = pattern.lstrip("^").format_map(stock_data(language).get("classes", {})).split()
    return tuple(_Slot(tuple(part.rstrip("?").split("|")), part.endswith("?")) for part in parts)


@cache
def _compile(slots: tuple[_Slot, ...], unspaced: bool) -> re.Pattern[str]:
    source, space = "", ""
    for choices, optional in slots:
        is_mark = choices[0] in _MARKS
        if choices == ("...",):
            part = rf"[\w ]{{0,{_LONGEST_UNSPACED_GAP}}}?" if unspaced else rf"(?: +{_WORD}){{1,{_LONGEST_GAP}}}?"
        elif is_mark:
            part = f" *(?:{'|'.join(_MARKS[choice] for choice in choices)})"
        else:
            part = space + (_WORD if choices == ("_",) else f"(?:{'|'.join(map(re.escape, choices))})")
        source += f"(?:{part})?" if optional else part
        space = " *" if is_mark or unspaced else " +"
    return re.compile(source if unspaced else source + r"(?![\w'])")
