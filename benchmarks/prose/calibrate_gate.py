"""Set the gate's English limits for the default model, in templates/perplexity/thresholds.json. Needs scikit-learn.

Usage: python benchmarks/prose/calibrate_gate.py CORPUS

Reads the training set only. Every passage is judged by a phrase model that has not seen its author or prompt.
"""

from __future__ import annotations

import argparse
import json
import math
import sys
from pathlib import Path

import corpus
import numpy as np
import train_phrases

from bookwright.perplexity import DEFAULT_MODEL, criteria
from bookwright.perplexity.measure import measure
from bookwright.perplexity.thresholds import THRESHOLDS_FILE, geometric_mean
from bookwright.perplexity.units import find_passages
from bookwright.style.phrases.model import PhraseModel, to_score
from bookwright.text import parse

#: The share of human units, in percent, that a criterion for single units may flag.
UNIT_PERCENT = 2
#: The share of human passages in which a criterion for windows may fire. One window alone can fail a short passage.
PASSAGE_PERCENT = 1
KEPT_SEPARATION = 0.9
WEIGHTS = (0.0, 0.5, 1.0, 2.0, 3.0, 4.0)

Fold = tuple[PhraseModel, list[corpus.Passage], list[corpus.Edit]]


def sample(root: Path) -> list[corpus.Passage]:
    authors = corpus.by_group(corpus.human(root, held_out=False))
    return [p for name, own in authors.items() for p in corpus.spread(own, 16 if name in corpus.CONTEMPORARY else 6)]


def scored(text: str) -> tuple[list[float], float]:
    """The units' perplexities, and the whole text's."""
    passages = find_passages(parse(text, "en"))
    found = measure([p.plain for p in passages], DEFAULT_MODEL, cache=True, download=True, progress=_say)
    values, words = zip(*((v, p.words) for v, p in zip(found, passages, strict=True) if v), strict=True)
    return list(values), geometric_mean(values, words)


def perplexity_thresholds(root: Path) -> dict[str, float]:
    """For windows and runs: the value at which each passage would first fire, then a low percentile of those."""
    results = [scored(passage.text) for passage in sample(root)]
    texts = [values for values, _ in results if len(values) >= criteria.WINDOW_UNITS]
    dense = math.floor(criteria.DENSE_SHARE * criteria.WINDOW_UNITS)
    onsets = {
        "low_variance": [min(map(criteria.deviation, criteria.windows(values))) for values in texts],
        "adjacent_low": [min(map(max, criteria.windows(values, criteria.RUN_UNITS))) for values in texts],
        "low_density": [min(sorted(window)[dense] for window in criteria.windows(values)) for values in texts],
    }
    thresholds = {
        "low_perplexity": np.percentile([value for values, _ in results for value in values], UNIT_PERCENT),
        **{cause: np.percentile(values, PASSAGE_PERCENT) for cause, values in onsets.items()},
        "typical": np.median([overall for _, overall in results]),
    }
    return {name: round(float(value), 1) for name, value in thresholds.items()}


def perplexity_weight(root: Path, folds: list[Fold]) -> float:
    """Perplexity follows editing but blurs people and models. So: the most weight that still keeps those apart."""
    living = [passage for passage in sample(root) if passage.group in corpus.CONTEMPORARY]
    chosen = {*living, *corpus.spread(corpus.machine(root, held_out=False), 48)}
    human, machine, gaps = [], [], []
    for model, passages, edits in folds:

        def signals(text: str, model: PhraseModel = model) -> np.ndarray:
            return np.array([model.lean(text.split("\n")), -math.log(scored(text)[1])])

        for passage in chosen.intersection(passages):
            (machine if passage.model else human).append(signals(passage.text))
        gaps += [signals(edit.draft) - signals(edit.edited) for edit in edits]
    apart = {}
    for weight in WEIGHTS:
        people, models, gap = (np.array(rows) @ (1, weight) for rows in (human, machine, gaps))
        apart[weight] = (models.mean() - people.mean()) / math.sqrt((models.var() + people.var()) / 2)
        _say(f"weight {weight}: prefers the edit {(gap > 0).mean():.0%}; {apart[weight]:.2f} deviations apart")
    return max(weight for weight in WEIGHTS if apart[weight] >= KEPT_SEPARATION * apart[0])


def phrase_limits(folds: list[Fold]) -> dict[str, float]:
    """Set by the living authors, who stand nearest to the models and are most like those who will use the gate."""
    human, machine, units, rhythms = [], [], [], []
    for model, passages, _ in folds:
        for passage in passages:
            lean = model.lean(passage.text.split("\n\n"))
            if passage.model:
                machine.append(lean)
                continue
            found = find_passages(parse(passage.text, "en"))
            if windows := criteria.windows([unit.sentence_lengths for unit in found]):
                rhythms.append(min(criteria.deviation(sum(window, ())) for window in windows))
            if passage.group in corpus.CONTEMPORARY:
                human.append(lean)
                units += [model.lean(unit.plain.split("\n")) for unit in found]
    # The targets are 10% of people's passages failed and 20% of models' passed. Halfway leaves room on both sides.
    lean = (np.percentile(human, 90) + np.percentile(machine, 20)) / 2
    _say(f"over the limit: {np.mean(human > lean):.1%} of living authors', {np.mean(machine > lean):.1%} of models'")
    return {
        "flatness": round(to_score(lean), 3),
        "unit_stock_phrasing": round(to_score(np.percentile(units, 100 - UNIT_PERCENT)), 3),
        "even_rhythm": round(float(np.percentile(rhythms, PASSAGE_PERCENT)), 1),
    }


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    root = parser.parse_args().corpus
    folds = train_phrases.folds(*train_phrases.training_set(root))
    data = json.loads(THRESHOLDS_FILE.read_text(encoding="utf-8"))
    data["calibrated"][DEFAULT_MODEL] = {"en": perplexity_thresholds(root)}
    data["limits"]["en"] |= phrase_limits(folds) | {"perplexity_weight": perplexity_weight(root, folds)}
    THRESHOLDS_FILE.write_text(json.dumps(data, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
