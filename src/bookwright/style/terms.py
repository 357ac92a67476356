"""Finding listed words and phrases, whatever their case, typography, emphasis or line breaks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import islice

from bookwright.style.findings import Hit
from bookwright.style.rules import Rule
from bookwright.style.subject import PART, Subject
from bookwright.text import Document, Span
from bookwright.text.tokens import word_pattern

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

    def same(span: Span, listed: str) -> bool:
        word = prose[span.start : span.end]
        is_name = listed.islower() and word[0].isupper() and language.bare(word) in subject.given_names
        return language.stem(word) == language.stem(listed) and matches(word, listed) and not is_name

    for term in terms:
        wanted = [part for word in word_pattern(term).findall(term) for part in PART.findall(word)]
        if not wanted:  # Punctuation, such as a dash or a semicolon.
            yield [Span(*match.span()) for match in re.finditer(re.escape(term), prose)]
            continue
        spans = []
        for spelling, offset in subject.spellings.get(language.stem(wanted[0]), ()):
            for index in subject.places[spelling]:
                parts = list(islice(_parts(subject.document, index, offset), len(wanted)))
                if len(parts) == len(wanted) and all(map(same, parts, wanted)):
                    span = Span(parts[0].start, parts[-1].end)
                    if _BREAK.search(term) or not _BREAK.search(prose, *span):
                        spans.append(span)
        yield sorted(spans)


def _parts(document: Document, first: int, offset: int) -> Iterator[Span]:
    """The words from an offset in one, with compounds taken apart, so "tapestry-like" is no way round "tapestry"."""
    for index in range(first, document.word_count):
        start, end = document.word_span(index, index)
        for match in PART.finditer(document.prose, start + offset * (index == first), end):
            yield Span(*match.span())
