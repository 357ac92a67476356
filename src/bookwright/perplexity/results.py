"""What the gate hands back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypedDict

from bookwright.text import Span

MEANING = "The score is likeness to models' stock prose: no proof of who wrote a text, and no measure of its quality."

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
    #: None if it was not measured, or a waiver takes the unit out of the score.
    flatness: float | None
    #: Flatness in steps from 0 to 3, against the limits that applied.
    heat: int = 0
    #: Where the phrases are that raised its score most, strongest first.
    phrases: tuple[Span, ...] = ()
    #: Whether a waiver in the text takes it out of the verdict.
    waived: bool = False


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
    #: Whether limits from the author's own prose were applied.
    own_limits: bool = False
    #: Why some limits are not calibrated or not the author's, with the remedy.
    calibration_note: str | None = None
    #: Waivers that are misspelt or unfinished, each with its line.
    waiver_problems: tuple[str, ...] = ()
