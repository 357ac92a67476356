"""Which units an editor would change first: a linear model, fitted to the units that professionals rewrote.

Wording ranks drafts well and units badly, because an editor also goes by what a sentence does: it sums up, turns
abstract or closes its paragraph. A unit's length is left out. This only ranks: no flag or verdict depends on it.
"""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence, Sized
from functools import cache
from itertools import groupby
from statistics import fmean
from typing import TypedDict

from bookwright.perplexity.units import Passage
from bookwright.resources import TEMPLATES
from bookwright.text import Document

RANKING_FILE = TEMPLATES / "perplexity" / "ranking.json"
#: Units on either side whose wording counts as a unit's surroundings.
_AROUND = 3
#: The editors' paragraphs were long. A short one has no build-up for its last unit to close.
_LONG_PARAGRAPH = 3


class _Model(TypedDict):
    #: Regular expressions, each counted by the word.
    patterns: dict[str, str]
    weights: dict[str, float]
    bias: float


def ranked_leans(
    document: Document, passages: Sequence[Passage], leans: Mapping[int, float], stock: Sequence[Sized]
) -> Mapping[int, float]:
    """The phrase model's leans, by the unit's index, each moved by how likely an editor is to rewrite that unit.

    `stock` holds each unit's stock phrases. Where no model fits the language, the leans come back as they are.
    """
    model = _models().get(document.language.code)
    if model is None:
        return leans
    units, counts = [passages[index] for index in leans], [len(stock[index]) for index in leans]
    rows = describe(document, units, list(leans.values()), counts, model["patterns"])
    return {
        index: model["bias"] + sum(weight * row[name] for name, weight in model["weights"].items())
        for index, row in zip(leans, rows, strict=True)
    }


def describe(
    document: Document,
    passages: Sequence[Passage],
    leans: Sequence[float],
    stock: Sequence[int],
    patterns: Mapping[str, str],
) -> list[dict[str, float]]:
    """What the model sees of each unit.

    Half of `wording` is the unit's own by rule. Models' drafts alone would give nearly all to the surroundings, and
    then one stock sentence among an author's good ones would not stand out.
    """
    rows = []
    for at, (passage, (place, count)) in enumerate(zip(passages, _places(document, passages), strict=True)):
        long = count >= _LONG_PARAGRAPH
        counts = {name: len(re.findall(pattern, passage.plain)) for name, pattern in patterns.items()}
        rows.append(
            {
                "wording": (leans[at] + fmean(leans[max(at - _AROUND, 0) : at + _AROUND + 1])) / 2,
                "place": place / (count - 1) if long else 0.5,
                "opens": long and place == 0,
                "closes": long and place == count - 1,
                "stock": stock[at] / passage.words,
                **{name: found / passage.words for name, found in counts.items()},
            }
        )
    return rows


def _places(document: Document, passages: Sequence[Passage]) -> list[tuple[int, int]]:
    """Each unit's place among those that end in its paragraph, and how many they are."""
    starts = [paragraph.start for paragraph in document.paragraphs]
    sizes = (len(list(same)) for _, same in groupby(bisect_right(starts, passage.end - 1) for passage in passages))
    return [(place, size) for size in sizes for place in range(size)]


@cache
def _models() -> dict[str, _Model]:
    models: dict[str, _Model] = json.loads(RANKING_FILE.read_text(encoding="utf-8"))
    return models
