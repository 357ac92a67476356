"""How well the shipped phrase model and gate do on authors, prompts and edits that neither has seen.

Usage: python benchmarks/prose/gate_accuracy.py CORPUS [--sample N]

Without perplexity every held-out passage is judged. With it, an even sample of N a side is, as it is slow.
"""

from __future__ import annotations

import argparse
from difflib import SequenceMatcher
from pathlib import Path

import corpus

from bookwright.perplexity import Assessment, assess
from bookwright.style.phrases import stock_phrasing
from bookwright.text import parse


def judge(text: str, use_model: bool) -> Assessment:
    result = assess(text, language="en", use_model=use_model)
    if use_model and result.perplexity_skipped:
        raise SystemExit(f"Perplexity was skipped. {result.perplexity_skipped}")
    return result


def rewritten(draft: Assessment, edit: corpus.Edit) -> list[bool]:
    """Whether the professional kept less than half of each unit's words, in runs of three or more."""
    edited = edit.edited.split()
    flags = []
    for unit in draft.units:
        words = unit.text.split()
        blocks = SequenceMatcher(None, words, edited, autojunk=False).get_matching_blocks()
        flags.append(sum(block.size for block in blocks if block.size >= 3) < len(words) / 2)
    return flags


def report(
    human: list[corpus.Passage], machine: list[corpus.Passage], edits: list[corpus.Edit], use_model: bool
) -> None:
    print("With perplexity" if use_model else "Without perplexity")
    people, models = ([judge(passage.text, use_model) for passage in side] for side in (human, machine))

    def share(label: str, flags: list[bool]) -> None:
        print(f"  {label}: {sum(flags)} of {len(flags)} ({sum(flags) / len(flags):.1%})")

    share("human passages that fail", [not result.passed for result in people])
    for author in corpus.by_group(human):
        share(f"  {author}", [not result.passed for result, p in zip(people, human, strict=True) if p.group == author])
    share("model pieces that fail", [not result.passed for result in models])
    flatness = ([result.metrics["flatness"] for result in side] for side in (models, people))
    print(f"  AUROC of flatness: {corpus.auroc(*flatness):.4f}")
    pairs = [(judge(edit.draft, use_model), judge(edit.edited, use_model)) for edit in edits]
    share("prefers the edit", [after.metrics["flatness"] < before.metrics["flatness"] for before, after in pairs])
    units = {True: [], False: []}
    for (draft, _), edit in zip(pairs, edits, strict=True):
        for unit, changed in zip(draft.units, rewritten(draft, edit), strict=True):
            units[changed].append(unit.flatness)
    counts = f"{len(units[True])} of {len(units[True]) + len(units[False])}"
    print(f"  AUROC for finding the rewritten units ({counts}): {corpus.auroc(units[True], units[False]):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sample", type=int, default=40, metavar="N", help="0 leaves perplexity out")
    options = parser.parse_args()
    human, machine, edits = (
        load(options.corpus, held_out=True) for load in (corpus.human, corpus.machine, corpus.edits)
    )
    scores = ([stock_phrasing(parse(passage.text, "en")) for passage in side] for side in (machine, human))
    print(f"AUROC of stock_phrasing: {corpus.auroc(*scores):.4f}")
    report(human, machine, edits, use_model=False)
    if options.sample:
        report(corpus.spread(human, options.sample), corpus.spread(machine, options.sample), edits, use_model=True)


if __name__ == "__main__":
    main()
