"""Which units hold one of the book's forbidden words or phrases."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from bookwright.perplexity.units import Passage
from bookwright.style import Waivers
from bookwright.style.subject import Subject
from bookwright.style.terms import find_terms
from bookwright.text import Document


def holding_forbidden(
    document: Document, passages: Sequence[Passage], forbidden: Iterable[str], waivers: Waivers
) -> set[int]:
    """The style checker finds them, so that the two gates never disagree about a word."""
    terms = tuple(term for term in forbidden if term.strip())
    ends = [passage.end for passage in passages]
    found = set()
    for spans in find_terms(Subject(document, ()), terms, document.language.is_form_of):
        for span in spans:
            index = bisect_right(ends, span.start)
            if (
                index < len(passages)
                and passages[index].start <= span.start
                and not waivers.covers("forbidden_word", span.start)
            ):
                found.add(index)
    return found
