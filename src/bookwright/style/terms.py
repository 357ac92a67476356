"""Finding listed words and phrases, whatever their case, typography, emphasis or line breaks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import islice

from bookwright.style.findings import Hit
from bookwright.style.rules import Rule
from bookwright.style.subject import PART, Subject
from bookwright.text import Document, Language, Span
from bookwright.text.language import unligated
from bookwright.text.tokens import word_pattern
from bookwright.text.verbs import conjugated

_BREAK = re.compile(r"[.!?…。！？]|\n\s*\n")
_SAME_MARK = (r"…+|\.(?:[ \u00a0]?\.){2,}", "[—―]+|(?<!<!)--+(?!>)", "[;；]", "[!！]", "[?？]", "[:：]")


def check_terms(subject: Subject, rule: Rule) -> Iterator[Hit]:
    """Every use of a listed term."""
    found = {span for spans in find_terms(subject, rule.terms, subject.language.is_form_of) for span in spans}
    for span in found:
        if subject.in_scope(span.start, rule.scope):
            yield Hit(*span, {})


def _verb_forms(listed: str, language: Language) -> frozenset[str]:
    is_noun = "capital-nouns" in language.conventions and listed.istitle()  # "Wagen" is not "wagte".
    return frozenset() if is_noun else conjugated(listed, language)


def find_terms(
    subject: Subject,
    terms: tuple[str, ...],
    matches: Callable[[str, str], bool],
    forms: Callable[[str, Language], frozenset[str]] = _verb_forms,
) -> Iterator[list[Span]]:
    """For each term in turn, where it occurs.

    `matches(word, listed)` decides between words that share a stem, and `forms` gives those that count without one.
    """
    if not terms:
        return
    prose, language = subject.document.prose, subject.language

    def same(span: Span, listed: str) -> bool:
        word = prose[span.start : span.end]
        is_name = listed.islower() and word[0].isupper() and language.bare(word) in subject.given_names
        return not is_name and (
            (language.stem(word) == language.stem(listed) and matches(word, listed))
            or unligated(language.bare(word)) in forms(listed, language)
        )

    for term in terms:
        wanted = [part for word in word_pattern(term).findall(term) for part in PART.findall(word)]
        if not wanted:  # Punctuation, such as a dash or a semicolon.
            yield [Span(*match.span()) for match in re.finditer(_marks_pattern(term), prose)]
            continue
        spans = []
        inflected = (place for form in forms(wanted[0], language) for place in subject.form_spellings.get(form, ()))
        for spelling, offset in {*subject.spellings.get(language.stem(wanted[0]), ()), *inflected}:
            for index in subject.places[spelling]:
                parts = list(islice(_parts(subject.document, index, offset), len(wanted)))
                if len(parts) == len(wanted) and all(map(same, parts, wanted)):
                    span = Span(parts[0].start, parts[-1].end)
                    if _BREAK.search(term) or not _BREAK.search(prose, *span):
                        spans.append(span)
        yield sorted(spans)


def _marks_pattern(term: str) -> str:
    """Punctuation in any of the ways it is typed."""
    pieces = re.findall("|".join([*_SAME_MARK, "(?s:.)"]), term)
    return "".join(
        next((f"(?:{mark})" for mark in _SAME_MARK if re.fullmatch(mark, piece)), re.escape(piece)) for piece in pieces
    )


def _parts(document: Document, first: int, offset: int) -> Iterator[Span]:
    """The words from an offset in one, with compounds taken apart, so "tapestry-like" is no way round "tapestry"."""
    for index in range(first, document.word_count):
        start, end = document.word_span(index, index)
        for match in PART.finditer(document.prose, start + offset * (index == first), end):
            yield Span(*match.span())
