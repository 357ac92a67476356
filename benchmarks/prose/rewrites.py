"""Which units a professional rewrote, and how well a score finds them."""

from __future__ import annotations

import random
from collections.abc import Sequence
from difflib import SequenceMatcher

import corpus

#: For each paragraph, each unit's score and whether it was rewritten.
Scored = Sequence[Sequence[tuple[float, bool]]]
RESAMPLES = 1000


def share_rewritten(unit: str, edited: str) -> float:
    """The share of a unit's words that the edit does not keep in a run of three or more. Over half is "rewritten"."""
    words = unit.split()
    blocks = SequenceMatcher(None, words, edited.split(), autojunk=False).get_matching_blocks()
    return 1 - sum(block.size for block in blocks if block.size >= 3) / len(words)


def auroc(paragraphs: Scored) -> float:
    return corpus.auroc(*_sides([unit for paragraph in paragraphs for unit in paragraph]))


def auroc_within(paragraphs: Scored) -> float:
    """Compares only units of one paragraph, so that knowing which drafts are bad earns nothing."""
    sides = [(high, low) for high, low in map(_sides, paragraphs) if high and low]
    pairs = [len(high) * len(low) for high, low in sides]
    return sum(corpus.auroc(*side) * count for side, count in zip(sides, pairs, strict=True)) / sum(pairs)


def summary(paragraphs: Scored, baseline: Scored | None = None) -> str:
    """With 95% intervals, from resampling whole paragraphs."""
    draw = random.Random(0)
    samples = [draw.choices(range(len(paragraphs)), k=len(paragraphs)) for _ in range(RESAMPLES)]
    found = [auroc([paragraphs[at] for at in sample]) for sample in samples]
    said = f"{auroc(paragraphs):.3f} {_interval(found)}; within a paragraph {auroc_within(paragraphs):.3f}"
    if baseline:
        gains = [own - auroc([baseline[at] for at in sample]) for own, sample in zip(found, samples, strict=True)]
        said += f"; gain on the phrase score {auroc(paragraphs) - auroc(baseline):+.3f} {_interval(gains)}"
    return said


def _sides(units: Sequence[tuple[float, bool]]) -> tuple[list[float], list[float]]:
    return [score for score, changed in units if changed], [score for score, changed in units if not changed]


def _interval(values: list[float]) -> str:
    ordered = sorted(values)
    return f"({ordered[len(values) // 40]:.3f} to {ordered[-1 - len(values) // 40]:.3f})"
