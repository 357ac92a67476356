"""What the gate hands back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypedDict

#: Every cause that a unit can have, in an author's words.
CAUSES = {
    "stock_phrasing": "stock wording",
    "low_perplexity": "very predictable",
    "adjacent_low": "one of several predictable passages in a row",
    "low_density": "in a stretch with many predictable passages",
    "low_variance": "in a stretch with no surprises",
    "even_rhythm": "in a stretch of sentences of one length",
    "forbidden_word": "holds a forbidden word",
}


class Metrics(TypedDict):
    """None stands for what was not measured."""

    median_perplexity: float | None
    flagged_share: float | None
    flatness: float | None


@dataclass(frozen=True)
class Unit:
    """A few whole sentences. `text` is the source from `start` to `end`, unchanged."""

    line: int
    start: int
    end: int
    text: str
    perplexity: float | None
    causes: tuple[str, ...]
    flatness: float | None


@dataclass(frozen=True)
class Assessment:
    #: None if there was no prose, or neither the phrase model nor perplexity could judge it.
    passed: bool | None
    #: The grounds for `passed`, in one sentence.
    reason: str
    metrics: Metrics
    units: tuple[Unit, ...]
    perplexity_skipped: str | None
    model: str
    language: str
    #: Whether every limit that was applied was measured for this language, and for this model if it ran.
    calibrated: bool
