"""What a calibration changes from the defaults, in a novelist's words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from bookwright.perplexity.calibration import Calibration, language_name
from bookwright.perplexity.thresholds import limits_for
from bookwright.style.rules import default_rules

#: How each of the checker's limits is said. The checker's own rules fill in `window`.
_STYLE = {
    "repetition": "A word may come {now:g} times in {window:,g} words",
    "not_x_but_y": "“Not this but that” may come {now:g} times in {window:,g} words",
    "triplet": "Sets of three may come {now:g} times in {window:,g} words",
    "stock_image": "Stock images and gestures may come {now:g} times in {window:,g} words",
    "stock_word": "Stock words may come {now:g} times in {window:,g} words",
    "stock_phrasing": "The score for stock phrasing may reach {now:g}",
    "same_length": "{now:g} sentences in a row may have the same length",
    "same_opener": "{now:g} sentences in a row may begin with the same word",
    "burstiness": "Sentence lengths may vary by as little as {now:.0%}",
}


def style_changes(style: Mapping[str, Mapping[str, float]]) -> Iterator[str]:
    for name, limits in style.items():
        default = default_rules()[name].limits
        for key, now in limits.items():
            if now != default[key]:
                said = _STYLE.get(name, f"The limit for `{name}` is {{now:g}}").format(now=now, **default)
                yield f"{said} (the default is {default[key]:{'.0%' if key == 'min' else 'g'}})."


def gate_changes(gate: Calibration) -> Iterator[str]:
    own, default = gate.limits, limits_for(gate.language)
    if default.flatness is not None:
        how = "sooner" if own["flatness"] < default.flatness else "later"
        yield (
            f"A draft that drifts from your voice toward stock prose fails {how}: "
            f"over a flatness of {own['flatness']:g} (the default is {default.flatness:g})."
        )
    elif "flatness" in own:
        yield "A draft now fails if, as a whole, it is more predictable than your prose gets."
    if (rhythm := own.get("even_rhythm", default.even_rhythm)) != default.even_rhythm:
        yield (
            f"Sentences count as too even where their lengths vary by under {rhythm:.1f} words "
            f"(the default is {default.even_rhythm:g})."
        )
    if gate.model:
        yield (
            f"Your prose has a perplexity of about {own['typical']:.0f}, and a passage under "
            f"{own['low_perplexity']:.0f} now counts as very predictable. "
            f"{gate.model} is now calibrated for {language_name(gate.language)}."
        )
