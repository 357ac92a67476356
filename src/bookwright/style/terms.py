"""Finding listed words and phrases, whatever their case, typography, emphasis or line breaks."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from bookwright.style.findings import Hit
from bookwright.style.rules import Rule
from bookwright.style.subject import Subject
from bookwright.text import Span
from bookwright.text.tokens import word_pattern

_PART = re.compile(r"[^-‐‑\s]+")
_BREAK = re.compile(r"[.!?…。！？]|\n\s*\n")


def check_terms(subject: Subject, rule: Rule) -> Iterator[Hit]:
    """Every use of a listed term."""
    found = {span for spans in find_terms(subject, rule.terms, subject.language.is_form_of) for span in spans}
    for span in found:
        if subject.in_scope(span.start, rule.scope):
            yield Hit(*span, {})


def find_terms(subject: Subject, terms: tuple[str, ...], matches: Callable[[str, str], bool]) -> Iterator[list[Span]]:
    """For each term in turn, where it occurs. `matches(word, listed)` decides between words that share a stem."""
    if not terms:
        return
    prose, language = subject.document.prose, subject.language
    parts, starts = _parts(subject)
    by_stem = defaultdict(list)
    for index, part in enumerate(parts):
        by_stem[language.stem(part)].append(index)

    def same(index: int, listed: str) -> bool:
        word = parts[index]
        is_name = listed.islower() and word[0].isupper() and language.bare(word) in subject.given_names
        return language.stem(word) == language.stem(listed) and matches(word, listed) and not is_name

    for term in terms:
        wanted = [part for word in word_pattern(term).findall(term) for part in _PART.findall(word)]
        if not wanted:  # Punctuation, such as a dash or a semicolon.
            yield [Span(*match.span()) for match in re.finditer(re.escape(term), prose)]
            continue
        spans = []
        for first in by_stem.get(language.stem(wanted[0]), ()):
            last = first + len(wanted) - 1
            if last < len(parts) and all(same(index, listed) for index, listed in enumerate(wanted, first)):
                span = Span(starts[first], starts[last] + len(parts[last]))
                if _BREAK.search(term) or not _BREAK.search(prose, *span):
                    spans.append(span)
        yield spans


def _parts(subject: Subject) -> tuple[list[str], list[int]]:
    """The words with compounds taken apart, so that "tapestry-like" is no way round "tapestry"."""
    parts, starts = [], []
    for word, start in zip(subject.document.words, subject.document.word_starts, strict=True):
        if word.isalpha():
            parts.append(word)
            starts.append(start)
        else:
            for match in _PART.finditer(word):
                parts.append(match[0])
                starts.append(start + match.start())
    return parts, starts
