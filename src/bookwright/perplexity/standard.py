"""What one text is held to: the default limits, with the author's own laid over them where they fit."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bookwright.perplexity.calibration import PERPLEXITY, Calibration, language_name, model_name
from bookwright.perplexity.thresholds import Limits, Thresholds, limits_for, thresholds_for
from bookwright.style.phrases.model import to_score

#: Limits are set on stretches of this many words.
STRETCH_WORDS = 1000


@dataclass(frozen=True)
class Standard:
    limits: Limits
    #: None if perplexity was not measured.
    thresholds: Thresholds | None
    calibrated: bool
    #: Whether any of the limits are the author's.
    own: bool = False
    #: Why some limits are not calibrated or not the author's, and what to do about it.
    note: str | None = None

    def flatness(self, lean: float | None, perplexity: float | None) -> float | None:
        """The phrase model's score, moved up by low perplexity and down by high. With only one of them, that one."""
        if lean is None:
            return None if perplexity is None else round(predictability(perplexity), 6)
        if perplexity and self.thresholds and self.thresholds.typical and self.limits.perplexity_weight:
            lean += self.limits.perplexity_weight * math.log(self.thresholds.typical / perplexity)
        return round(to_score(lean), 6)

    def heat(self, flatness: float | None) -> int:
        """A unit's flatness in steps from 0 to 3, where 3 is about what flags a unit by itself."""
        low, high = self.limits.flatness, self.limits.unit_stock_phrasing
        if flatness is None:
            return 0
        if low is None or high is None:
            if self.thresholds is None:
                return 0
            high = predictability(self.thresholds.low_perplexity)
            low = predictability(self.thresholds.low_perplexity * 2)
        # Units scatter far more than whole texts, so the shading begins well above a text's limit.
        return sum(flatness > high - max(high - low, 0) * part for part in (0.6, 0.3, 0))


def predictability(perplexity: float) -> float:
    """Flatness where there is no phrase model. Its level means something only for one model in one language."""
    return 1 / (1 + math.log10(max(perplexity, 1)))


def standard_for(
    language: str, model: str, perplexities: Sequence[float], words: int, calibration: Calibration | None
) -> Standard:
    limits = limits_for(language)
    thresholds = thresholds_for(model, language, perplexities) if perplexities else None
    calibrated = thresholds.calibrated if thresholds else limits.flatness is not None
    default = Standard(limits, thresholds, calibrated)
    name = language_name(language)
    notes = []
    if calibration and calibration.language == language:
        return _own(default, calibration, model, words)
    if calibration:
        theirs = language_name(calibration.language)
        notes.append(f"Your calibration is for {theirs} and this text is in {name}, so the default limits apply.")
    if thresholds and not calibrated:
        notes.append(
            f"This model is not calibrated for {name}, so take its findings as hints. "
            "`bookwright calibrate` sets the limits from your own prose."
        )
    return replace(default, note=" ".join(notes) or None)


def _own(default: Standard, calibration: Calibration, model: str, words: int) -> Standard:
    own, usual, thresholds = calibration.limits, default.limits, default.thresholds
    limits = replace(
        usual,
        flatness=own.get("flatness", usual.flatness),
        unit_stock_phrasing=usual.unit_stock_phrasing and own.get("stock_phrasing", usual.unit_stock_phrasing),
        even_rhythm=own.get("even_rhythm", usual.even_rhythm),
        flagged_share=own.get("flagged_share", usual.flagged_share),
    )
    if limits.flatness is not None and words < STRETCH_WORDS * 0.8:
        # A short text's score swings further, so a limit stricter than the default would fail the author's own.
        limits = replace(limits, flatness=usual.flatness and max(limits.flatness, usual.flatness))
    if thresholds is None:
        return replace(default, limits=limits, own=True)
    if calibration.model and calibration.model.lower() == model_name(model).lower():
        measured = {key: own.get(key, getattr(thresholds, key)) for key in PERPLEXITY}
        return Standard(limits, Thresholds(**measured, calibrated=True), calibrated=True, own=True)
    # The author's limit on flatness was set without this model, so this model must not move the score.
    limits = replace(limits, perplexity_weight=None, flatness=usual.flatness and limits.flatness)
    made = f"with another model ({calibration.model})" if calibration.model else "without perplexity"
    instead = "the defaults" if default.calibrated else "not calibrated, and only hints"
    note = f"Your calibration was made {made}, so the limits on perplexity are {instead}. "
    return replace(default, limits=limits, own=True, note=note + "Run `bookwright calibrate` with this model.")
