"""How well the shipped phrase model and gate do on authors, prompts and edits that neither has seen.

Usage: python benchmarks/prose/gate_accuracy.py CORPUS [--sample N] [--beside FILE...]

Without perplexity every held-out passage is judged. With it, an even sample of N a side is, as it is slow.
"""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from statistics import median, quantiles

import corpus
import rewrites

from bookwright.perplexity import Assessment, assess
from bookwright.style.phrases import stock_phrases, stock_phrasing
from bookwright.text import parse


def judge(text: str, use_model: bool) -> Assessment:
    result = assess(text, language="en", use_model=use_model)
    if use_model and result.perplexity_skipped:
        raise SystemExit(f"Perplexity was skipped. {result.perplexity_skipped}")
    return result


def kind(passage: corpus.Passage) -> str:
    if passage.model:
        return "Claude" if passage.model.startswith("claude") else "other models"
    return "living authors" if passage.group in corpus.CONTEMPORARY else "classics"


def by_kind(passages: list[corpus.Passage], values: list) -> dict[str, list]:
    kinds: dict[str, list] = {}
    for passage, value in zip(passages, values, strict=True):
        kinds.setdefault(kind(passage), []).append(value)
    return dict(sorted(kinds.items()))


def separation(name: str, passages: list[corpus.Passage], scores: list[float]) -> None:
    kinds = by_kind(passages, scores)
    models, living, classics = kinds["Claude"] + kinds["other models"], kinds["living authors"], kinds["classics"]
    print(f"  AUROC of {name}: {corpus.auroc(models, living + classics):.4f}")
    print(f"    models against living authors alone: {corpus.auroc(models, living):.4f}")
    print(f"    living authors against classics, which is era and genre: {corpus.auroc(living, classics):.4f}")
    for label, own in kinds.items():
        low, *_, high = quantiles(own, n=10)
        print(f"    {label} ({len(own)}): median {median(own):.2f}, 10th to 90th percentile {low:.2f} to {high:.2f}")


def share(label: str, flags: list[bool]) -> None:
    print(f"  {label}: {sum(flags)} of {len(flags)} ({sum(flags) / len(flags):.1%})")


def wording(passages: list[corpus.Passage]) -> None:
    documents = [parse(passage.text, "en") for passage in passages]
    scores = [stock_phrasing(document) for document in documents]
    separation("stock_phrasing", passages, scores)
    retyped = [stock_phrasing(parse(_retyped(passage.text), "en")) for passage in passages]
    print(f"  most that retyping moves a score: {max(abs(a - b) for a, b in zip(scores, retyped, strict=True)):.4f}")
    named = [1000 * len(stock_phrases(document, len(document.text))) / document.word_count for document in documents]
    for label, own in by_kind(passages, named).items():
        print(f"  phrases named in 1,000 words, {label}: {sum(own) / len(own):.1f}")


def verdicts(passages: list[corpus.Passage], use_model: bool) -> None:
    results = [judge(passage.text, use_model) for passage in passages]
    for label, failed in by_kind(passages, [not result.passed for result in results]).items():
        share(f"fail, {label}", failed)
    separation("flatness", passages, [result.metrics["flatness"] for result in results])


def editing(edits: list[corpus.Edit], use_model: bool) -> None:
    pairs = [(judge(edit.draft, use_model), judge(edit.edited, use_model)) for edit in edits]
    share("prefers the edit", [after.metrics["flatness"] < before.metrics["flatness"] for before, after in pairs])
    drafts = [
        [(unit, rewrites.share_rewritten(unit.text, edit.edited) > 0.5) for unit in draft.units]
        for (draft, _), edit in zip(pairs, edits, strict=True)
    ]
    share("units rewritten", [changed for draft in drafts for _, changed in draft])

    def scored(score) -> rewrites.Scored:
        return [[(score(unit), changed) for unit, changed in draft] for draft in drafts]

    phrases = scored(lambda unit: stock_phrasing(parse(unit.text, "en")))
    print(f"  AUROC for finding them: {rewrites.summary(scored(lambda unit: unit.flatness), phrases)}")
    print(f"    by the phrase score alone: {rewrites.summary(phrases)}")
    print(f"    by length alone: {rewrites.summary(scored(lambda unit: len(unit.text.split())))}")


def beside(files: list[Path], use_model: bool) -> None:
    for file in files:
        text = file.read_text(encoding="utf-8")
        result = judge(text, use_model)
        print(f"  {file.name}: stock_phrasing {stock_phrasing(parse(text, 'en')):.2f}. {result.reason}")


def _retyped(text: str) -> str:
    """Straight marks for curly ones and the reverse, and spaced hyphens for dashes."""
    return re.sub("—|--", " - ", text).translate(str.maketrans("“”‘’\"'", "\"\"''”’"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sample", type=int, default=40, metavar="N", help="0 leaves perplexity out")
    parser.add_argument("--beside", type=Path, nargs="+", default=[], metavar="FILE", help="chapters to compare")
    options = parser.parse_args()
    human, machine, edits = (
        load(options.corpus, held_out=True) for load in (corpus.human, corpus.machine, corpus.edits)
    )
    print("The phrase model")
    wording(human + machine)
    sample = corpus.spread(human, options.sample) + corpus.spread(machine, options.sample)
    for use_model, passages in ((False, human + machine), (True, sample)):
        if passages:
            print("With perplexity" if use_model else "Without perplexity")
            editing(edits, use_model)
            beside(options.beside, use_model)
            verdicts(passages, use_model)


if __name__ == "__main__":
    main()
