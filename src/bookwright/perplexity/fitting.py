"""Setting the gate's limits from an author's own prose."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median, quantiles, stdev

from bookwright.errors import BookwrightError
from bookwright.perplexity import criteria
from bookwright.perplexity.calibration import Calibration, model_name
from bookwright.perplexity.gate import lean_of
from bookwright.perplexity.measure import Unavailable, measure
from bookwright.perplexity.standard import STRETCH_WORDS, predictability
from bookwright.perplexity.thresholds import geometric_mean, limits_for
from bookwright.perplexity.units import Passage, find_passages
from bookwright.style.phrases.model import load_model, to_score
from bookwright.text import parse

FEWEST_WORDS = 6_000
ADVISED_WORDS = 20_000
#: The language model reads an even sample of this many stretches, so that a whole novel takes minutes at most.
_MEASURED_STRETCHES = 24
#: A limit stands this many standard deviations from the author's mean, as a book wanders further than a part shows.
_DEVIATIONS = 3.0

Stretch = list[Passage]


@dataclass(frozen=True)
class Fit:
    calibration: Calibration
    words: int
    #: The share of the prose whose wording is over the default limit. None without a phrase model.
    stock_share: float | None
    perplexity_skipped: str | None


def fit(
    texts: Iterable[str], language: str, model: str | None, progress: Callable[[str], None] = lambda _: None
) -> Fit:
    """With `model` None, or where it cannot run, sets the limits that need no language model."""
    # A passage counts once: two copies of a chapter would pass for more prose, and for a steadier voice.
    passages = list({each.plain: each for text in texts for each in find_passages(parse(text, language))}.values())
    words = sum(passage.words for passage in passages)
    stretches = _stretches(passages)
    if words < FEWEST_WORDS or len(stretches) < 4:
        raise BookwrightError(
            f"That is too little prose to calibrate on: {words:,} words, not counting repeated passages.",
            remedy=f"Give at least {FEWEST_WORDS:,} words of your own, in sentences. {ADVISED_WORDS:,} are better.",
        )
    default, phrases = limits_for(language), load_model(language)
    limits = {"flagged_share": default.flagged_share}
    rhythms = [criteria.windows([passage.sentence_lengths for passage in stretch]) for stretch in stretches]
    evenest = [min(criteria.deviation(sum(window, ())) for window in windows) for windows in rhythms if windows]
    if len(evenest) > 1:
        limits["even_rhythm"] = _floor(evenest)

    sample, scores, skipped = _measured(stretches, model, progress)
    overall = [
        geometric_mean(*zip(*((scores[each], each.words) for each in stretch), strict=True)) for stretch in sample
    ]
    if sample:
        limits |= _perplexity_limits([[scores[each] for each in stretch] for stretch in sample], overall)

    stock_share = None
    if phrases and default.flatness:
        leans = [lean_of(phrases, stretch) for stretch in stretches]
        stock_share = fmean(to_score(lean) > default.flatness for lean in leans)
        # One limit serves whether or not perplexity can be measured on the day, so it allows for both.
        ceiling = _ceiling(leans)
        if sample and default.perplexity_weight:
            moves = [default.perplexity_weight * math.log(limits["typical"] / value) for value in overall]
            ceiling = max(ceiling, _ceiling([lean_of(phrases, s) + by for s, by in zip(sample, moves, strict=True)]))
        unit = quantiles((lean_of(phrases, [passage]) for passage in passages), n=50)[-1]
        limits |= {"flatness": round(to_score(ceiling), 3), "stock_phrasing": round(to_score(max(unit, ceiling)), 3)}
    elif sample:
        limits["flatness"] = round(predictability(_floor(overall)), 3)
    return Fit(
        Calibration(language, model_name(model) if model and sample else None, limits), words, stock_share, skipped
    )


def _stretches(passages: Sequence[Passage]) -> list[Stretch]:
    """Runs of about a thousand words. What is left over joins the last."""
    stretches: list[Stretch] = [[]]
    words = 0
    for passage in passages:
        if words >= STRETCH_WORDS:
            stretches.append([])
            words = 0
        stretches[-1].append(passage)
        words += passage.words
    if len(stretches) > 1 and words < STRETCH_WORDS * 0.7:
        last = stretches.pop()
        stretches[-1] += last
    return stretches


def _measured(
    stretches: list[Stretch], model: str | None, progress: Callable[[str], None]
) -> tuple[list[Stretch], dict[Passage, float], str | None]:
    """A sample of the stretches and their passages' perplexities, or else why there are none."""
    if model is None:
        return [], {}, "It is turned off in book.yaml."
    count = min(len(stretches), _MEASURED_STRETCHES)
    sample = [stretches[(2 * index + 1) * len(stretches) // (2 * count)] for index in range(count)]
    passages = [passage for stretch in sample for passage in stretch]
    try:
        values = measure([each.plain for each in passages], model, cache=True, download=True, progress=progress)
    except Unavailable as why:
        return [], {}, str(why)
    scores = {passage: value for passage, value in zip(passages, values, strict=True) if value}
    sample = [[passage for passage in stretch if passage in scores] for stretch in sample]
    sample = [stretch for stretch in sample if len(stretch) >= criteria.WINDOW_UNITS]
    return (sample, scores, None) if len(sample) > 2 else ([], {}, "The prose has too few sentences to set limits on.")


def _perplexity_limits(stretches: list[list[float]], overall: list[float]) -> dict[str, float]:
    """For runs and windows: the value at which each stretch would first be flagged, then a bound under those."""
    dense = math.floor(criteria.DENSE_SHARE * criteria.WINDOW_UNITS)
    windows = [criteria.windows(values) for values in stretches]
    return {
        "typical": round(median(overall), 1),
        "low_perplexity": round(quantiles((value for values in stretches for value in values), n=50)[0], 1),
        "adjacent_low": _floor([min(map(max, criteria.windows(each, criteria.RUN_UNITS))) for each in stretches]),
        "low_density": _floor([min(sorted(window)[dense] for window in each) for each in windows]),
        "low_variance": _floor([min(map(criteria.deviation, each)) for each in windows]),
    }


def _ceiling(values: Sequence[float]) -> float:
    """What the author's next stretch will rarely exceed. The fewer were seen, the more room it leaves."""
    return fmean(values) + _DEVIATIONS * (1 + 3 / len(values)) * stdev(values)


def _floor(values: Sequence[float]) -> float:
    """The same from below, on a scale of ratios, as these quantities are positive and have long upper tails."""
    return round(math.exp(-_ceiling([-math.log(max(value, 0.01)) for value in values])), 1)
