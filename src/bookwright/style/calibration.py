"""Limits that leave one author's habits alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from bookwright.style.checker import hits
from bookwright.style.rules import Rule, default_rules
from bookwright.style.subject import Subject
from bookwright.text import Document, parse

_PASSAGE_WORDS = 1000
#: One passage in this many may stay over a limit, so that a quoted hymn or a list does not set it.
_EXCEPTIONS = 50
#: The setting that calibration moves, and one step of it in the lenient direction.
_STEPS = {"limit": 1, "max": 0.02, "min": -0.02}


def calibrate(texts: Sequence[str], language: str | None) -> dict[str, Any]:
    """Limits under which these texts pass, in the shape of `rules:` in `bible/style.md`.

    A limit that the author reaches is loosened until they are a step inside it, since unseen chapters will go a little
    further than these. None is tightened: that a sample lacks something is no sign that the author never does it.
    """
    passages = [passage for text in texts for passage in _passages(parse(text, language))]
    limits = {}
    for rule in default_rules().values():
        if passages and rule.calibrated:
            key, step = rule.calibrated, _STEPS[rule.calibrated]
            value, over = rule.limits[key], passages
            while value > 0 and (key == "limit" or value < 1):
                over = [passage for passage in over if _trips(passage, rule, key, value - step)]
                if len(over) <= len(passages) // _EXCEPTIONS:
                    break
                value = round(value + step, 2)
            limits[rule.name] = {key: int(value) if key == "limit" else min(1.0, max(0.0, value))}
    return limits


def _trips(passage: Subject, rule: Rule, key: str, value: float) -> bool:
    return any(hits(passage, rule._replace(limits={**rule.limits, key: value})))


def _passages(document: Document) -> Iterator[Subject]:
    """Whole paragraphs, a thousand words at a time. A short remainder joins the passage before it."""
    cuts = [0]
    for paragraph in document.paragraphs:
        if (
            len(document.word_range(cuts[-1], paragraph.start)) >= _PASSAGE_WORDS
            and len(document.word_range(paragraph.start, len(document.text))) >= _PASSAGE_WORDS // 2
        ):
            cuts.append(paragraph.start)
    for start, end in zip(cuts, [*cuts[1:], len(document.text)], strict=True):
        if document.word_range(start, end):
            yield Subject(parse(document.text[start:end], document.language.code))
