"""The share of training passages that each limit flags, people's then models'. Usage: limits.py CORPUS

The defaults flag about 3% of people's between them, which leaves room under 5% for other authors.
The phrase model was fitted to these passages and flatters them, so `stock_phrasing` has a margin beyond that.
"""

from __future__ import annotations

import sys
from pathlib import Path

from passages import human, machine

from bookwright.style import load_rules
from bookwright.style.checker import hits
from bookwright.style.subject import Subject
from bookwright.text import parse

TRIED = {"limit": range(1, 12), "max": (0.3, 0.4, 0.45, 0.5, 0.55, 0.6), "min": (0.35, 0.3, 0.25, 0.22, 0.2)}


def main(corpus: Path) -> None:
    sides = [[Subject(parse(p.text, "en")) for p in source(corpus, held_out=False)] for source in (human, machine)]
    for rule in load_rules(None).values():
        if key := rule.calibrated:
            print(rule.name, key)
            flagged = sides
            for value in TRIED[key]:
                tried = rule._replace(limits={**rule.limits, key: value})
                flagged = [[subject for subject in side if any(hits(subject, tried))] for side in flagged]
                shares = (f"{len(some) / len(side):.1%}" for some, side in zip(flagged, sides, strict=True))
                print(f"  {value}:", *shares, end=";")
            print()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
