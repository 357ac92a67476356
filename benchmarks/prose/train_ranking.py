"""Fit the model that ranks units for rewriting, and write templates/perplexity/ranking.json. Needs scikit-learn.

Usage: python benchmarks/prose/train_ranking.py CORPUS

Reads the training set only. The figures printed are cross-validated by paragraph.
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import numpy as np
import rewrites
import train_phrases
from sklearn.linear_model import Ridge

from bookwright.perplexity.ranking import RANKING_FILE, describe
from bookwright.perplexity.units import find_passages
from bookwright.style.phrases import stock_phrases
from bookwright.text import parse

PATTERNS = {
    "abstract_nouns": r"\B(?:ness|tion|sion|ity|ment|ence|ance|ude|dom|ship)s?\b",
    "of": r"\bof\b",
    "that": r"\bthat\b",
    "and": r"\band\b",
    "commas": ",",
    "trailing_participles": r", \w+ing\b",
    "appositives": r"(?:, |—)an? \w",
    "likenesses": r"\b(?:like an?|as if|as though|seem(?:s|ed|ing)?)\b",
    "adverbs": r"ly\b",
    "names": r"(?<=[a-z,] )[A-Z][a-z]",
    "pronouns": r"(?i)\b(?:i|he|she|they|we|you)\b",
    "long_words": r"\b\w{8,}",
}
PENALTY = 500
FOLDS = 8
#: How far all but wording moves a unit. Drafts alone ask for twice this, which drowns an author's wording.
SPREAD = 3.0


def fit(table: np.ndarray, shares: np.ndarray) -> tuple[np.ndarray, float]:
    """Weights on the phrase model's scale: wording comes first and counts 1, and the rest adds nothing on average."""
    spread = table.std(axis=0)
    weights = Ridge(PENALTY).fit(table / spread, shares).coef_ / spread
    weights *= SPREAD / (table[:, 1:] @ weights[1:]).std()
    weights[0] = 1
    return weights, float(-weights[1:] @ table[:, 1:].mean(axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    passages, edits = train_phrases.training_set(parser.parse_args().corpus)
    phrases = train_phrases.fit(passages, [])  # The shipped one has seen these edits, and would flatter itself.
    rows, shares, groups, lengths, wording = [], [], [], [], []
    for index, edit in enumerate(edits):
        document = parse(edit.draft, "en")
        units = find_passages(document)
        leans = [phrases.lean(unit.plain.split("\n")) for unit in units]
        stock = [len(stock_phrases(document, unit.words, start=unit.start, end=unit.end)) for unit in units]
        rows += describe(document, units, leans, stock, PATTERNS)
        shares += [rewrites.share_rewritten(edit.draft[unit.start : unit.end], edit.edited) for unit in units]
        wording += leans
        groups += [index] * len(units)
        lengths += [unit.words for unit in units]
    table = np.array([list(row.values()) for row in rows], float)
    share, group = np.array(shares), np.array(groups)

    def scored(scores: np.ndarray) -> rewrites.Scored:
        return [list(zip(scores[group == at].tolist(), share[group == at] > 0.5, strict=True)) for at in set(groups)]

    unseen = np.zeros(len(rows))
    for fold in range(FOLDS):
        left_out = group % FOLDS == fold
        weights, bias = fit(table[~left_out], share[~left_out])
        unseen[left_out] = table[left_out] @ weights + bias
    print(f"{len(rows)} units\nlength alone: {rewrites.summary(scored(np.array(lengths)))}")
    print(f"phrase score alone: {rewrites.summary(scored(np.array(wording)))}")
    print(f"ranking: {rewrites.summary(scored(unseen), scored(np.array(wording)))}")
    weights, bias = fit(table, share)
    model = {
        "patterns": PATTERNS,
        "weights": {name: round(float(weight), 2) for name, weight in zip(rows[0], weights, strict=True)},
        "bias": round(bias, 2),
    }
    content = json.dumps({"en": model}, indent=2, ensure_ascii=False)
    RANKING_FILE.write_text(content + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
