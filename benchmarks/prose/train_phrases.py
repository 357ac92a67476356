"""Train the English phrase model, and write templates/phrases/en.json. Needs scikit-learn.

Usage: python benchmarks/prose/train_phrases.py CORPUS

Nothing here reads the held-out authors, prompts or edits. The figures printed are cross-validated inside the training
set, and the limits come from them, since a model flatters the passages that it was fitted to.
"""

from __future__ import annotations

import argparse
import json
import math
import re
from collections import Counter, defaultdict
from pathlib import Path

import corpus
import numpy as np
from corpus import Edit, Passage
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from stock_list import MANNER, stock_list

from bookwright.resources import TEMPLATES
from bookwright.style.phrases.features import OPENING, pairs, words
from bookwright.style.phrases.model import PhraseModel
from bookwright.text.language import get_language

WINDOW_WORDS = 150
DAMPING_WORDS = 15
MINIMUM_GROUPS = 5
SMOOTHING = 1.5
PROMPT_DAMPING = 0.5
SPREAD_POWER = 0.25
INVERSE_PENALTY = 100.0
EDIT_WEIGHT = 20.0
EDIT_STRETCH = 3.0
#: Two of the training authors are living. Without more weight, any modern word would count as a model's.
CONTEMPORARY_WEIGHT = 4.0
SPELLING_RULES = (
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w\w[tb])re(?=s?$)", "er"),
    (r"(?<=\w{3})is(?=e|ing|ation)", "iz"),
    (r"(?<=\w{3}e)ll(?=ed|ing|er)", "l"),
    (r"(?<=ward)s$", ""),
    (r"^grey", "gray"),
)
FOLDS = (
    ("necromancer", "austen", "london"),
    ("doctorow", "christie", "carroll"),
    ("hemingway", "stoker"),
    ("joyce", "twain", "buchan"),
)


def rates(paragraphs: list[str]) -> dict[str, float]:
    found = [word for paragraph in paragraphs for word in words(paragraph)]
    size = len(found) - found.count(OPENING) + DAMPING_WORDS
    counts = Counter([*found, *pairs(found)])
    return {key: count / size for key, count in counts.items() if key and key == key.strip() and key[-1] != OPENING}


def names(passages: list[Passage]) -> set[str]:
    """Words that are seldom in lower case inside a sentence."""
    inside = Counter(word for passage in passages for word in re.findall(r"(?<=[a-z,] )[^\W\d_]+", passage.text))
    return {word.lower() for word, count in inside.items() if word.istitle() and count > inside[word.lower()]} - {"i"}


def spellings(passages: list[Passage]) -> set[str]:
    """Words that Britain and America spell differently. They tell where a writer lives, and nothing of the prose."""
    seen = {word for passage in passages for word in re.findall("[a-z]+", passage.text)}
    twins = set()
    for british, american in SPELLING_RULES:
        for word in seen:
            if (other := re.sub(british, american, word)) != word and other in seen:
                twins |= {word, other}
    return twins


def subjects(passages: list[Passage]) -> set[str]:
    """Words that fewer than half of the authors use, which mostly belong to a subject, a genre or a decade.

    The grammar's own words stay, and so do those known to be a manner. "Chapter" comes from the books' headings.
    """
    used = {
        group: {word for passage in own for word in words(passage.text)}
        for group, own in corpus.by_group(passages).items()
    }
    authors = {passage.group for passage in passages if not passage.model}
    counts = Counter(word for author in authors for word in used[author])
    kept = {*get_language("en").function_words, *" ".join(MANNER).split()}
    return {word for word in set().union(*used.values()) - kept if counts[word] < len(authors) / 2} | {"chapter"}


def passage_weights(passages: list[Passage]) -> list[float]:
    """A few prompts gave much of the models' prose, so a prompt's pieces count for less the more there are."""
    sizes = Counter(passage.group for passage in passages)
    return [
        sizes[p.group] ** -PROMPT_DAMPING if p.model else CONTEMPORARY_WEIGHT if p.group in corpus.CONTEMPORARY else 1.0
        for p in passages
    ]


def vocabulary(passages: list[Passage]) -> dict[str, float]:
    """Features that many authors or prompts share, each with a scale: the larger, the more weight it may take.

    The scale grows with how lopsided a feature is, and with how many authors or prompts on its side use it. A habit
    turns up whatever the story is about; a subject does not.
    """
    groups: dict[bool, dict[str, set[str]]] = {False: defaultdict(set), True: defaultdict(set)}
    seen: dict[bool, dict[str, float]] = {False: defaultdict(float), True: defaultdict(float)}
    for passage, weight in zip(passages, passage_weights(passages), strict=True):
        side = passage.model is not None
        for key in rates(passage.text.split("\n\n")):
            groups[side][key].add(passage.group)
            seen[side][key] += weight
    banned, topical = names(passages) | spellings(passages), subjects(passages)
    balance = sum(seen[True].values()) / sum(seen[False].values())
    everyone = {side: len({p.group for p in passages if (p.model is not None) == side}) for side in groups}
    scales = {}
    for key in sorted({*seen[True], *seen[False]}):
        if len(groups[True][key]) + len(groups[False][key]) < MINIMUM_GROUPS:
            continue
        if not any(word in topical or word.partition("'")[0] in banned for word in key.split()):
            tilt = math.log((seen[True][key] + SMOOTHING) / (seen[False][key] * balance + SMOOTHING))
            scales[key] = (abs(tilt) + 0.1) * (len(groups[tilt > 0][key]) / everyone[tilt > 0]) ** SPREAD_POWER
    return scales


def fit(passages: list[Passage], edits: list[Edit]) -> PhraseModel:
    """One logistic regression with two kinds of row: who wrote this window, and which of these two is the draft."""
    scales = vocabulary(passages)

    def row(paragraphs: list[str]) -> dict[str, float]:
        return {key: rate * scales[key] * 10 for key, rate in rates(paragraphs).items() if key in scales}

    rows, labels, weights = [], [], []
    for passage, passage_weight in zip(passages, passage_weights(passages), strict=True):
        for window in corpus.runs(passage.text.split("\n\n"), WINDOW_WORDS):
            rows.append(row(window) | {"": 1.0})
            labels.append(passage.model is not None)
            weights.append(passage_weight)
    label, weight = np.array(labels), np.array(weights)
    for side in (label, ~label):
        weight[side] *= label.sum() / weight[side].sum()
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
    content["stock"] = stock_list(passages)
    (TEMPLATES / "phrases" / "en.json").write_text(
        json.dumps(content, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8", newline="\n"
    )


if __name__ == "__main__":
    main()
