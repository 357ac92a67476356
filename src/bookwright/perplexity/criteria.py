"""The criteria that look at runs and windows of units. Each returns the indexes of the units that it flags."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar

from bookwright.perplexity.thresholds import Thresholds

WINDOW_UNITS = 14
RUN_UNITS = 4
DENSE_SHARE = 0.3

_T = TypeVar("_T")


def by_perplexity(perplexities: Sequence[float], limits: Thresholds) -> dict[str, set[int]]:
    def dense(window: Sequence[float]) -> bool:
        return sum(value < limits.low_density for value in window) > DENSE_SHARE * len(window)

    return {
        "low_perplexity": {index for index, value in enumerate(perplexities) if value < limits.low_perplexity},
        "low_variance": _in_windows(perplexities, lambda window: deviation(window) < limits.low_variance),
        "adjacent_low": _in_runs([value < limits.adjacent_low for value in perplexities]),
        # Only the low units of a dense window: the others are not what wants rewriting.
        "low_density": {at for at in _in_windows(perplexities, dense) if perplexities[at] < limits.low_density},
    }


def even_rhythm(sentence_lengths: Sequence[Sequence[int]], limit: float) -> set[int]:
    """Takes each unit's sentence lengths in words, which unlike tokens are the same with any model or none."""
    return _in_windows(sentence_lengths, lambda window: deviation([n for unit in window for n in unit]) < limit)


def deviation(values: Sequence[float]) -> float:
    """The standard deviation. The `statistics` module's works in exact fractions, which is slow on a novel."""
    mean = sum(values) / len(values)
    return math.sqrt(sum((value - mean) ** 2 for value in values) / len(values))


def windows(values: Sequence[_T], size: int = WINDOW_UNITS) -> list[Sequence[_T]]:
    return [values[start : start + size] for start in range(len(values) - size + 1)]


def _in_windows(values: Sequence[_T], flags: Callable[[Sequence[_T]], bool]) -> set[int]:
    starts = (start for start, window in enumerate(windows(values)) if flags(window))
    return {index for start in starts for index in range(start, start + WINDOW_UNITS)}


def _in_runs(low: Sequence[bool]) -> set[int]:
    runs = (list(run) for is_low, run in groupby(range(len(low)), key=low.__getitem__) if is_low)
    return {index for run in runs if len(run) >= RUN_UNITS for index in run}
