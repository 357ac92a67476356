"""The wording that findings may name: what `manner_en.txt` lists and the training set's counts support.

Counts alone cannot tell a habit from a subject: the models' stories use "cosmic" as widely as "profound".
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import corpus

from bookwright.style.phrases.features import words

LINES = (Path(__file__).parent / "manner_en.txt").read_text(encoding="utf-8").splitlines()
MANNER = [line for line in LINES if not line.startswith("#")]
MINIMUM_PROMPTS = 5
MINIMUM_OVERUSE = 3.0


def stock_list(passages: list[corpus.Passage]) -> dict[str, int]:
    """Models must use a phrase three times as often as the living authors do, and as the classics do.

    A piece counts once however often it repeats the phrase. The weight grows with the overuse and with the prompts.
    """
    sizes: Counter[str] = Counter()
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    prompts = defaultdict(set)
    for passage in passages:
        side = "models" if passage.model else "living" if passage.group in corpus.CONTEMPORARY else "classics"
        sizes[side] += len(passage.text.split())
        for phrase, count in _counts(passage.text).items():
            uses[side][phrase] += 1 if passage.model else count
            if passage.model:
                prompts[phrase].add(passage.group)
    weights = {}
    for phrase in MANNER:
        human = max((uses[side][phrase] + 0.5) / sizes[side] for side in ("living", "classics"))
        overuse = uses["models"][phrase] / sizes["models"] / human
        if overuse >= MINIMUM_OVERUSE and len(prompts[phrase]) >= MINIMUM_PROMPTS:
            weights[phrase] = round(5 * math.log(overuse) * math.sqrt(len(prompts[phrase])))
    return weights


@cache
def _counts(text: str) -> dict[str, int]:
    plain = " ".join(word for paragraph in text.split("\n") for word in words(paragraph)) + " "
    return {phrase: count for phrase in MANNER if (count := plain.count(f" {phrase} "))}
