"""Sentences that march in step: of one length, with one opening word, or with too little variety over a stretch."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, groupby
from math import sqrt

from bookwright.style.findings import Hit
from bookwright.style.rules import Rule
from bookwright.style.subject import Subject

#: Sentences are of one length if the longest is within a word of the shortest, or within this share of it.
_ALIKE = 0.2


def check_lengths(subject: Subject, rule: Rule) -> Iterator[Hit]:
    limit = int(rule.limits["limit"])
    for stretch in _stretches(subject, rule):
        lengths = subject.sentence_lengths[stretch.start : stretch.stop]
        first = 0
        while first + limit < len(lengths):
            low = high = lengths[first]
            end = first + 1
            while end < len(lengths):
                least, most = min(low, lengths[end]), max(high, lengths[end])
                if most - least > max(1, least * _ALIKE):
                    break
                low, high, end = least, most, end + 1
            if end - first > limit:
                yield _hit(subject, stretch[first:end], length=low if low == high else f"{low} to {high}")
            first = end if end - first > limit else first + 1


def check_openers(subject: Subject, rule: Rule) -> Iterator[Hit]:
    words, firsts = subject.document.words, subject.sentence_words
    for stretch in _stretches(subject, rule):
        if len(stretch) > rule.limits["limit"]:
            for _, group in groupby(stretch, key=lambda index: words[firsts[index].start].lower()):
                if len(run := list(group)) > rule.limits["limit"]:
                    yield _hit(subject, range(run[0], run[-1] + 1), opener=words[firsts[run[0]].start])


def check_burstiness(subject: Subject, rule: Rule) -> Iterator[Hit]:
    """Windows whose lengths deviate too little for their mean. A share, so terse and ample styles are judged alike."""
    size = max(2, int(rule.limits["window"]))
    for stretch in _stretches(subject, rule):
        lengths = subject.sentence_lengths[stretch.start : stretch.stop]
        sums, squares = [0, *accumulate(lengths)], [0, *accumulate(length * length for length in lengths)]
        first = 0
        while first + size <= len(lengths):
            total = sums[first + size] - sums[first]
            variation = sqrt(size * (squares[first + size] - squares[first]) - total * total) / total
            if variation < rule.limits["min"]:
                least = f"{rule.limits['min']:.0%}"
                yield _hit(subject, stretch[first : first + size], variation=f"{int(variation * 100)}%", min=least)
                first += size - 1
            first += 1


def _stretches(subject: Subject, rule: Rule) -> Iterator[range]:
    """Unbroken runs of the sentences that the rule applies to. A scene's end breaks one, and so may speech."""
    sentences = subject.document.sentences
    breaks = set(subject.scene_firsts)
    waivable = bool(subject.waivers.spans(rule.name))
    first = 0
    for index, (spoken, words) in enumerate(zip(subject.sentence_spoken, subject.sentence_words, strict=True)):
        if (
            not words
            or rule.scope == ("narration" if spoken else "dialogue")
            or (waivable and subject.waivers.covers(rule.name, sentences[index].start))
        ):
            if index > first:
                yield range(first, index)
            first = index + 1
        elif words.start in breaks:
            yield range(first, index)
            first = index
    yield range(first, len(sentences))


def _hit(subject: Subject, run: range, **details: object) -> Hit:
    sentences = subject.document.sentences
    return Hit(sentences[run[0]].start, sentences[run[-1]].end, {"count": len(run), **details})
