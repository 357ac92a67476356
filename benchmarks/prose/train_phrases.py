"""Train the English phrase model, and write templates/phrases/en.json. Needs scikit-learn.

Usage: python benchmarks/prose/train_phrases.py CORPUS

Nothing here reads the held-out authors, prompts or edits. The figures printed are cross-validated inside the training
set, and the limits come from them, since a model flatters the passages that it was fitted to.
"""

from __future__ import annotations

import argparse
import json
import re
from collections import Counter, defaultdict
from pathlib import Path

import corpus
import numpy as np
from corpus import Edit, Passage
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bookwright.resources import TEMPLATES
from bookwright.style.phrases.features import features
from bookwright.style.phrases.model import PhraseModel

WINDOW_WORDS = 150
DAMPING_WORDS = 15
MINIMUM_GROUPS = 5
KEPT_FEATURES = 20_000
INVERSE_PENALTY = 50.0
EDIT_WEIGHT = 10.0
EDIT_STRETCH = 3.0
#: Two of the training authors are living. Without more weight, any modern word would count as a model's.
CONTEMPORARY_WEIGHT = 4.0
FOLDS = (
    ("necromancer", "austen", "london"),
    ("doctorow", "christie", "carroll"),
    ("hemingway", "stoker"),
    ("joyce", "twain", "buchan"),
)


def rates(paragraphs: list[str]) -> dict[str, float]:
    found = [feature for paragraph in paragraphs for feature in features(paragraph)]
    counts = Counter(key for word, pair, _, _ in found for key in (word, pair) if key)
    return {key: count / (len(found) + DAMPING_WORDS) for key, count in counts.items()}


def names(passages: list[Passage]) -> set[str]:
    """Words that are seldom in lower case inside a sentence."""
    inside = Counter(word for passage in passages for word in re.findall(r"(?<=[a-z,] )[^\W\d_]+", passage.text))
    return {word.lower() for word, count in inside.items() if word.istitle() and count > inside[word.lower()]} - {"i"}


def vocabulary(passages: list[Passage]) -> dict[str, float]:
    """Features that many authors or prompts share, each scaled by how lopsided and how rare it is.

    Counting a feature once for each passage keeps one story's subject from passing for a habit.
    """
    groups: dict[str, set[str]] = defaultdict(set)
    seen = {False: Counter[str](), True: Counter[str]()}
    for passage in passages:
        weight = CONTEMPORARY_WEIGHT if passage.group in corpus.CONTEMPORARY else 1
        for key in rates(passage.text.split("\n\n")):
            groups[key].add(passage.group)
            seen[passage.model is not None][key] += weight
    banned = names(passages)
    shared = [
        key
        for key, found in groups.items()
        if len(found) >= MINIMUM_GROUPS and not any(word.partition("'")[0] in banned for word in key.split())
    ]
    balance = sum(seen[True].values()) / sum(seen[False].values())
    scales = {}
    for key in shared:
        machine, human = seen[True][key], seen[False][key] * balance
        scales[key] = abs(np.log((machine + 2) / (human + 2))) + 0.1
    evidence = {key: scales[key] * (seen[True][key] + seen[False][key] * balance) ** 0.5 for key in shared}
    return {key: scales[key] for key in sorted(shared, key=lambda key: (-evidence[key], key))[:KEPT_FEATURES]}


def fit(passages: list[Passage], edits: list[Edit]) -> PhraseModel:
    """One logistic regression with two kinds of row: who wrote this window, and which of these two is the draft."""
    scales = vocabulary(passages)

    def row(paragraphs: list[str]) -> dict[str, float]:
        return {key: rate * scales[key] * 10 for key, rate in rates(paragraphs).items() if key in scales}

    rows, labels, weights = [], [], []
    for passage in passages:
        for window in corpus.runs(passage.text.split("\n\n"), WINDOW_WORDS):
            rows.append(row(window) | {"": 1.0})
            labels.append(passage.model is not None)
            weights.append(CONTEMPORARY_WEIGHT if passage.group in corpus.CONTEMPORARY else 1.0)
    label, weight = np.array(labels), np.array(weights)
    weight[~label] *= weight[label].sum() / weight[~label].sum()
    for edit in edits:
        draft, edited = row(edit.draft.split("\n")), row(edit.edited.split("\n"))
        rows.append({key: EDIT_STRETCH * (draft.get(key, 0) - edited.get(key, 0)) for key in draft | edited})
    vectorizer = DictVectorizer()
    regression = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=1000).fit(
        vectorizer.fit_transform(rows), [*label, *[True] * len(edits)], [*weight, *[EDIT_WEIGHT] * len(edits)]
    )
    fitted = dict(zip(vectorizer.feature_names_, regression.coef_[0], strict=True))
    bias = fitted.pop("")
    rounded = {key: round(value * scales[key] * 10) for key, value in fitted.items()}
    return PhraseModel({key: value for key, value in rounded.items() if value}, round(float(bias), 3), DAMPING_WORDS)


def folds(passages: list[Passage], edits: list[Edit]) -> list[tuple[PhraseModel, list[Passage], list[Edit]]]:
    """For each fold: a model, and the passages and edits that it has not seen."""
    prompts = sorted({passage.group for passage in passages if passage.model})
    result = []
    for index, authors in enumerate(FOLDS):
        unseen = {*authors, *prompts[index :: len(FOLDS)]}
        left_out = edits[index :: len(FOLDS)]
        model = fit([p for p in passages if p.group not in unseen], [edit for edit in edits if edit not in left_out])
        result.append((model, [passage for passage in passages if passage.group in unseen], left_out))
    return result


def training_set(root: Path) -> tuple[list[Passage], list[Edit]]:
    return corpus.human(root, held_out=False) + corpus.machine(root, held_out=False), corpus.edits(root, held_out=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    passages, edits = training_set(parser.parse_args().corpus)
    authors: dict[str, list[float]] = defaultdict(list)
    machine, preferred = [], []
    for model, unseen, unseen_edits in folds(passages, edits):
        for passage in unseen:
            (machine if passage.model else authors[passage.group]).append(model.lean(passage.text.split("\n\n")))
        preferred += [model.lean(e.edited.split("\n")) < model.lean(e.draft.split("\n")) for e in unseen_edits]
    print(f"AUROC {corpus.auroc(machine, sum(authors.values(), [])):.4f}; prefers the edit {np.mean(preferred):.0%}")
    for name, leans in [*authors.items(), ("models", machine)]:
        print(f"{name:12} 10th, 50th, 90th percentile: {np.percentile(leans, [10, 50, 90]).round(2)}")
    model = fit(passages, edits)
    content = {"bias": model.bias, "damping_words": model.damping_words, "weights": dict(sorted(model.weights.items()))}
    (TEMPLATES / "phrases" / "en.json").write_text(
        json.dumps(content, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8", newline="\n"
    )


if __name__ == "__main__":
    main()
