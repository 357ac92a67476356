"""Which units hold one of the book's forbidden words or phrases."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from bookwright.perplexity.units import Passage
from bookwright.text import Document, words


def holding_forbidden(document: Document, passages: Sequence[Passage], forbidden: Iterable[str]) -> set[int]:
    """Whole words are compared, whatever their case, line breaks or apostrophes."""

    def spelled(found: Iterable[str]) -> str:
        return f" {' '.join(map(document.language.bare, found))} "

    wanted = [spelled(found) for entry in forbidden if (found := words(entry))]
    if not wanted:
        return set()
    texts = (spelled(document.words[at] for at in document.word_range(each.start, each.end)) for each in passages)
    return {index for index, text in enumerate(texts) if any(entry in text for entry in wanted)}
