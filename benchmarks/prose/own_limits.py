"""What `bookwright calibrate` does to the verdicts: set on the start of a novel, tried on the rest of it.

Usage: python benchmarks/prose/own_limits.py CORPUS [--words N] [--sample N] [--authors NAME...]

Without --sample, perplexity is left out and every passage is judged. With it, an even sample of N a side is.
"""

from __future__ import annotations

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import corpus

from bookwright import style
from bookwright.perplexity import DEFAULT_MODEL, Calibration, assess
from bookwright.perplexity.calibration_file import compose
from bookwright.perplexity.fitting import fit

#: It has no phrase model, so it is judged only with --sample.
FRENCH = "flaubert"


def failing(passages: list[corpus.Passage], language: str, own: Calibration | None, use_model: bool) -> int:
    results = [assess(each.text, language=language, calibration=own, use_model=use_model) for each in passages]
    if use_model and (skipped := next(filter(None, (result.perplexity_skipped for result in results)), None)):
        raise SystemExit(f"Perplexity was skipped. {skipped}")
    return sum(result.passed is False for result in results)


def warned(given: list[str], rest: list[corpus.Passage], own: Calibration) -> str:
    """Warnings fail nothing, so for the style checker the measure is how many passages get one."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "calibration.yaml"
        path.write_text(compose(style.calibrate(given, own.language), own, 0), encoding="utf-8")
        both = style.load_rules(None), style.load_rules(None, path)
    reports = ([style.check(each.text, rules, language=own.language) for each in rest] for rules in both)
    default, calibrated = (sum(any(f.severity == "warning" for f in r.findings) for r in side) for side in reports)
    return f"{default}, {calibrated} of {len(rest)}"


def french(root: Path) -> tuple[list[corpus.Passage], list[corpus.Passage]]:
    """Madame Bovary, and the French novel that Claude wrote for the Claude Book project."""
    chapters = sorted((root / "claude-book-project" / "story" / "chapters").glob("*.md"))
    sides = ([root / "human" / "fr" / "madame_bovary.txt"], chapters)
    bodies = ([part for file in files for part in corpus._body(file)] for files in sides)
    human, machine = ([corpus.Passage(FRENCH, "\n\n".join(run)) for run in corpus.runs(body, 1000)] for body in bodies)
    return human, machine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--words", type=int, default=20_000, metavar="N", help="how much to calibrate on")
    parser.add_argument("--sample", type=int, default=0, metavar="N")
    parser.add_argument("--authors", nargs="+", default=[*sorted(corpus.HELD_OUT_AUTHORS), "doctorow", "necromancer"])
    options = parser.parse_args()
    authors = corpus.by_group([p for held in (True, False) for p in corpus.human(options.corpus, held_out=held)])
    pieces = corpus.machine(options.corpus, held_out=True)
    print("Each pair is with the defaults, then calibrated.")
    print("| Author | Flatness limit | Their other passages that fail | Model pieces that fail | Passages warned |")
    for author in options.authors:
        language = "fr" if author == FRENCH else "en"
        passages, machine = french(options.corpus) if author == FRENCH else (authors[author], pieces)
        given, rest = passages[: options.words // 1000], passages[options.words // 1000 :]
        own = fit([each.text for each in given], language, DEFAULT_MODEL if options.sample else None).calibration
        cells = []
        for side in (rest, machine):
            side = corpus.spread(side, options.sample or len(side))
            default, calibrated = (failing(side, language, limits, bool(options.sample)) for limits in (None, own))
            cells.append(f"{default}, {calibrated} of {len(side)}")
        cells.append(warned([each.text for each in given], rest, own))
        trained = " (in training)" * (language == "en" and author not in corpus.HELD_OUT_AUTHORS)
        print(f"| {author}{trained} | {own.limits['flatness']} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
