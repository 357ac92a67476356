"""The gate: perplexity, the phrase model and the criteria, combined into flatness and a verdict."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from statistics import median

from bookwright.errors import BookwrightError
from bookwright.perplexity import criteria
from bookwright.perplexity.forbidden import holding_forbidden
from bookwright.perplexity.measure import Unavailable, measure
from bookwright.perplexity.models import DEFAULT_MODEL
from bookwright.perplexity.results import CAUSES, Assessment, Metrics, Unit
from bookwright.perplexity.thresholds import Limits, Thresholds, geometric_mean, limits_for, thresholds_for
from bookwright.perplexity.units import Passage, find_passages
from bookwright.style.phrases.model import PhraseModel, load_model, to_score
from bookwright.text import parse

#: About 700,000 words of English, longer than War and Peace.
MAX_CHARACTERS = 4_000_000
#: With fewer units, one odd sentence would decide the flagged share.
_FEWEST_FOR_SHARE = 8


def assess(
    text: str,
    *,
    language: str | None = None,
    model: str | None = None,
    forbidden_words: Iterable[str] = (),
    cache: bool = True,
    use_model: bool = True,
    download: bool = True,
    progress: Callable[[str], None] | None = None,
) -> Assessment:
    """Judge a text. Installs nothing; if perplexity cannot be measured, judges without it and says why."""
    if len(text) > MAX_CHARACTERS:
        raise BookwrightError(
            f"The text is over the gate's limit of {MAX_CHARACTERS:,} characters.", remedy="Check it in parts."
        )
    model = model or DEFAULT_MODEL
    document = parse(text, language)
    language = document.language.code
    passages = find_passages(document)
    perplexities: Sequence[float | None] = [None] * len(passages)
    skipped = None
    if not passages:
        skipped = "There is no prose to measure."
    elif not use_model:
        skipped = "It was not asked for."
    else:
        try:
            plain = [passage.plain for passage in passages]
            perplexities = measure(plain, model, cache=cache, download=download, progress=progress or (lambda _: None))
        except Unavailable as why:
            skipped = str(why)
    measured = {index: value for index, value in enumerate(perplexities) if value is not None}
    values = list(measured.values())
    if not values and not skipped:
        skipped = "The text is too short to measure."

    limits, phrases = limits_for(language), load_model(language)
    thresholds = thresholds_for(model, language, values) if values else None
    flagged = {
        "even_rhythm": criteria.even_rhythm([passage.sentence_lengths for passage in passages], limits.even_rhythm),
        "forbidden_word": holding_forbidden(document, passages, forbidden_words),
    }
    if thresholds:
        indexes = list(measured)
        for cause, found in criteria.by_perplexity(values, thresholds).items():
            flagged[cause] = {indexes[at] for at in found}

    units = []
    for index, (passage, perplexity) in enumerate(zip(passages, perplexities, strict=True)):
        lean = _lean(phrases, [passage])
        if lean is not None and limits.unit_stock_phrasing and to_score(lean) > limits.unit_stock_phrasing:
            flagged.setdefault("stock_phrasing", set()).add(index)
        units.append(
            Unit(
                line=document.position(passage.start)[0],
                start=passage.start,
                end=passage.end,
                text=text[passage.start : passage.end],
                perplexity=_rounded(perplexity, 2),
                causes=tuple(cause for cause in CAUSES if index in flagged.get(cause, ())),
                flatness=_flatness(lean, perplexity, thresholds, limits),
            )
        )

    overall = geometric_mean(values, [passages[index].words for index in measured]) if values else None
    flatness = _flatness(_lean(phrases, passages), overall, thresholds, limits)
    share = None if flatness is None else sum(bool(unit.causes) for unit in units) / len(units)
    passed, reason = _verdict(flatness, share, len(units), limits)
    metrics = Metrics(
        median_perplexity=round(median(values), 2) if values else None, flagged_share=share, flatness=flatness
    )
    calibrated = thresholds.calibrated if thresholds else limits.flatness is not None
    return Assessment(passed, reason, metrics, tuple(units), skipped, model, language, calibrated)


def _lean(phrases: PhraseModel | None, passages: Sequence[Passage]) -> float | None:
    if phrases is None or not passages:
        return None
    return phrases.lean(line for passage in passages for line in passage.plain.split("\n"))


def _flatness(
    lean: float | None, perplexity: float | None, thresholds: Thresholds | None, limits: Limits
) -> float | None:
    """The phrase model's score, moved up by low perplexity and down by high. With only one of them, that one."""
    if lean is None:
        # It ranks texts that one model read in one language. Its level has no meaning, so no limit applies to it.
        return None if perplexity is None else round(1 / (1 + math.log10(perplexity)), 6)
    if perplexity and thresholds and thresholds.typical and limits.perplexity_weight:
        lean += limits.perplexity_weight * math.log(thresholds.typical / perplexity)
    return round(to_score(lean), 6)


def _verdict(flatness: float | None, share: float | None, units: int, limits: Limits) -> tuple[bool | None, str]:
    if not units:
        return None, "There is no prose to judge."
    if flatness is None or share is None:
        return None, "There is no phrase model for this language, and perplexity was not measured."
    checks = []
    if limits.flatness is not None:
        checks.append((flatness <= limits.flatness, f"flatness is {flatness:.3f} (limit {limits.flatness:.3f})"))
    if units >= _FEWEST_FOR_SHARE or not checks:
        said = f"{share:.0%} of passages are flagged (limit {limits.flagged_share:.0%})"
        checks.append((share <= limits.flagged_share, said))
    grounds = " and ".join(said for _, said in checks)
    return all(met for met, _ in checks), f"{grounds[0].upper()}{grounds[1:]}."


def _rounded(value: float | None, digits: int) -> float | None:
    return None if value is None else round(value, digits)
