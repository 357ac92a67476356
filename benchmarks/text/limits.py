"""The share of training passages that each limit flags, people's then models'. Usage: limits.py CORPUS

The defaults flag about 3% of people's between them, and `stock_phrasing` may have the other 2%. The phrase model
flatters the passages that it was fitted to, so that limit comes from cross-validation, which needs scikit-learn.
"""

from __future__ import annotations

import sys
from pathlib import Path

from passages import human, machine
from train_phrases import folds, training_set

from bookwright.style import load_rules
from bookwright.style.checker import hits
from bookwright.style.phrases.model import to_score
from bookwright.style.subject import Subject
from bookwright.text import parse

TRIED = {"limit": range(1, 12), "min": (0.35, 0.3, 0.25, 0.22, 0.2)}


def main(corpus: Path) -> None:
    sides = [[Subject(parse(p.text, "en")) for p in source(corpus, held_out=False)] for source in (human, machine)]
    for rule in load_rules(None).values():
        if (key := rule.calibrated) in TRIED:
            print(rule.name, key)
            flagged = sides
            for value in TRIED[key]:
                tried = rule._replace(limits={**rule.limits, key: value})
                flagged = [[subject for subject in side if any(hits(subject, tried))] for side in flagged]
                shares = (f"{len(some) / len(side):.1%}" for some, side in zip(flagged, sides, strict=True))
                print(f"  {value}:", *shares, end=";")
            print()


def phrasing(corpus: Path) -> None:
    scores: tuple[list[float], list[float]] = [], []
    for model, unseen, _ in folds(*training_set(corpus)):
        for passage in unseen:
            scores[passage.model is not None].append(to_score(model.lean(passage.text.split("\n\n"))))
    print("stock_phrasing max")
    for value in range(50, 72, 2):
        shares = (f"{sum(score > value / 100 for score in side) / len(side):.1%}" for side in scores)
        print(f"  0.{value}:", *shares, end=";")
    print()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
    phrasing(Path(sys.argv[1]))
