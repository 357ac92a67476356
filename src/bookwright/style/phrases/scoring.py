"""The phrase model applied to a document: its score, and the phrases behind the score."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import nlargest
from typing import TYPE_CHECKING, NamedTuple

from bookwright.style.phrases.features import OPENING, features
from bookwright.style.phrases.model import PhraseModel, load_model, to_score

if TYPE_CHECKING:
    from bookwright.text import Document

#: Weights below this are the faint tilt of everyday words. They count in the score but are not worth naming.
_TELLING = 20


class StockPhrase(NamedTuple):
    start: int
    end: int
    text: str
    weight: int


def stock_phrasing(document: Document) -> float | None:
    """From 0 to 1, worse when higher. None if there is no prose, or no model for its language."""
    model = load_model(document.language.code)
    if model is None or not document.word_count:
        return None
    return to_score(model.lean(document.prose[start:end] for start, end in document.paragraphs))


def stock_phrases(document: Document, limit: int = 10, *, start: int = 0, end: int | None = None) -> list[StockPhrase]:
    """The phrases that raised the score most, strongest first, in the whole text or between two offsets."""
    model = load_model(document.language.code)
    if model is None:
        return []
    end = len(document.text) if end is None else end
    found = (
        StockPhrase(first, last, document.text[first:last], weight)
        for paragraph in document.paragraphs
        if paragraph.start < end and paragraph.end > start
        for first, last, weight in _runs(model, document.prose, max(paragraph.start, start), min(paragraph.end, end))
        if document.prose[first:last].lower() not in document.language.function_words
    )
    return nlargest(limit, found, key=lambda phrase: phrase.weight)


def _runs(model: PhraseModel, prose: str, start: int, end: int) -> Iterator[tuple[int, int, int]]:
    """Stretches of words chained by telling pairs, with their summed weight."""
    first = last = total = before = 0
    for word, pair, word_start, word_end in features(prose[start:end]):
        paired = model.weights.get(pair, 0)
        weight = model.weights.get(word, 0) + paired
        joined = paired >= _TELLING / 2 and not pair.startswith(OPENING)
        if total and not joined:
            if total >= _TELLING:
                yield start + first, start + last, total
            total = 0
        if weight > 0:
            if not total:
                first = before if joined else word_start
            last, total = word_end, total + weight
        elif total:
            last = word_end
        before = word_start
    if total >= _TELLING:
        yield start + first, start + last, total
