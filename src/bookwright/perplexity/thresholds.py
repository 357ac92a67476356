"""The limits of the gate. They are data, because each set belongs to one model in one language."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import median
from typing import Any

from bookwright.perplexity.models import DEFAULT_MODEL
from bookwright.resources import TEMPLATES

THRESHOLDS_FILE = TEMPLATES / "perplexity" / "thresholds.json"


@dataclass(frozen=True)
class Thresholds:
    """Limits on perplexity, named for the cause that they raise."""

    low_perplexity: float
    low_variance: float
    adjacent_low: float
    low_density: float
    #: The geometric mean of human prose's units, where it was measured.
    typical: float | None = None
    calibrated: bool = False


@dataclass(frozen=True)
class Limits:
    """Limits that hold with any model or with none. The first three are None where no phrase model fits."""

    flatness: float | None
    unit_stock_phrasing: float | None
    #: How far flatness moves when perplexity is off its typical value by a factor of e.
    perplexity_weight: float | None
    even_rhythm: float
    flagged_share: float


def limits_for(language: str) -> Limits:
    data = _data()["limits"]
    if language in data:
        return Limits(**data[language])
    return replace(Limits(**data["en"]), flatness=None, unit_stock_phrasing=None, perplexity_weight=None)


def thresholds_for(model: str, language: str, perplexities: Sequence[float]) -> Thresholds:
    """The pair's own thresholds, or else the best that can be had, marked as not calibrated.

    One pair's figures mean nothing for another, but their proportions roughly hold. So an unknown pair gets the
    default's, scaled to the text's own median: they find the stretches that are flat beside the rest of that text.
    """
    calibrated = _data()["calibrated"]
    if found := calibrated.get(model, {}).get(language):
        return Thresholds(**found, calibrated=True)
    name = model.replace("\\", "/").lower()
    for mark, published in _data()["published"].items():
        if mark in name:
            return Thresholds(**published)
    base = calibrated[DEFAULT_MODEL]["en"]
    scale = median(perplexities) / base["typical"]
    return Thresholds(**{cause: limit * scale for cause, limit in base.items() if cause != "typical"})


def geometric_mean(values: Sequence[float], weights: Sequence[int]) -> float:
    return math.exp(sum(math.log(value) * weight for value, weight in zip(values, weights, strict=True)) / sum(weights))


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = json.loads(THRESHOLDS_FILE.read_text(encoding="utf-8"))
    return data
