"""Phrases, images and openings that the last few scenes have used, whether they are in this text or came before it.

A hit points into the new text and tells nothing of the old.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import compress
from math import log2

from bookwright.style.findings import Hit
from bookwright.style.patterns import find_patterns
from bookwright.style.rules import Rule
from bookwright.style.subject import Subject

#: A word tells as many bits as the logarithm of its rank. "For the first time" falls short of this, and
#: "a muscle jumped in his jaw" does not.
_TELLING = 26.0
#: Less is needed of what a thing is likened to: "like a wasp" is enough, and "like a child" is not.
_TELLING_IMAGE = 10.5
_RARE_RANK = 8192
#: Stands in for every word's rank in a language with no frequency list.
_MIDDLING_RANK = 256
#: Characters to a word, in a script with no spaces.
_UNSPACED = 2
_OPENING_WORDS = 30
_VEHICLE = re.compile(r"[\w' -]{0,80}")
_VEHICLE_WORDS = 3


def check_echoes(subject: Subject, rule: Rule) -> Iterator[Hit]:
    size = _size(subject, rule)
    recent: deque[set[tuple[str, ...]]] = deque(maxlen=int(rule.limits["scenes"]))
    for source, scene in _scenes(subject, rule):
        stems = source.stems[scene.start : scene.stop]
        grams = list(zip(*(stems[shift:] for shift in range(min(size, len(stems) + 1))), strict=False))
        own = set(grams)
        if source is subject and (shared := set().union(*(own & earlier for earlier in recent))):
            for first, last in _runs(subject, list(compress(scene, map(shared.__contains__, grams))), size):
                if _bits(subject, subject.document.words[first : last + 1]) >= _TELLING:
                    yield from _hit(subject, rule, first, last)
        recent.append(own)


def check_images(subject: Subject, rule: Rule) -> Iterator[Hit]:
    """A comparison to the same thing, however the rest is worded."""
    recent: deque[set[str]] = deque(maxlen=int(rule.limits["scenes"]))
    images: dict[Subject, deque[tuple[int, range]]] = {}
    for source, scene in _scenes(subject, rule):
        if source not in images:
            images[source] = deque(_images(source))
        own: set[str] = set()
        while images[source] and images[source][0][0] < scene.stop:
            first, vehicle = images[source].popleft()
            stems = source.stems
            own.update(stems[at] for at in vehicle)
            again = ([source.document.words[at] for at in vehicle if stems[at] in earlier] for earlier in recent)
            if source is subject and any(
                len(words) * 2 >= len(vehicle) and _bits(subject, words) >= _TELLING_IMAGE for words in again
            ):
                yield from _hit(subject, rule, first, vehicle[-1])
        recent.append(own)


def check_opening(subject: Subject, rule: Rule) -> Iterator[Hit]:
    """The first words, if an earlier scene starts with them too. A name and little words alone are no echo."""
    recent: deque[list[str]] = deque(maxlen=int(rule.limits["scenes"]))
    for source, scene in _scenes(subject, rule):
        words = [source.document.words[at] for at in scene[:_OPENING_WORDS]]
        stems = [subject.language.stem(word) for word in words]
        shared = max((_common_start(stems, earlier) for earlier in recent), default=0)
        if source is subject and shared >= _size(subject, rule) and _bits(subject, words[:shared]):
            yield Hit(*subject.document.word_span(scene.start, scene.start + shared - 1), {})
        recent.append(stems)


def _hit(subject: Subject, rule: Rule, first: int, last: int) -> Iterator[Hit]:
    span = subject.document.word_span(first, last)
    if subject.in_scope(span.start, rule.scope):
        yield Hit(*span, {})


def _common_start(one: list[str], other: list[str]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((at for at, (a, b) in enumerate(pairs) if a != b), len(pairs))


def _size(subject: Subject, rule: Rule) -> int:
    return int(rule.limits["min_words"]) * (_UNSPACED if "unspaced" in subject.language.conventions else 1)


def _scenes(subject: Subject, rule: Rule) -> list[tuple[Subject, range]]:
    """The last scenes before the text and then its own, as ranges of words. None if there is nothing to compare."""
    if subject.earlier is None:
        return []
    before = [(source, scene) for source in subject.earlier for scene in source.scene_words]
    scenes = before[-int(rule.limits["scenes"]) :] + [(subject, scene) for scene in subject.scene_words]
    return scenes if len(scenes) > 1 else []


def _runs(subject: Subject, firsts: list[int], size: int) -> list[list[int]]:
    """Overlapping runs of `size` words joined into phrases, each within a sentence."""
    sentences = subject.sentence_words
    starts = subject.sentence_firsts
    runs: list[list[int]] = []
    for first in firsts:
        last = first + size - 1
        if last in sentences[bisect_right(starts, first) - 1]:
            if runs and runs[-1][1] == last - 1:
                runs[-1][1] = last
            else:
                runs.append([first, last])
    return runs


def _images(subject: Subject) -> Iterator[tuple[int, range]]:
    """Each comparison's first word, and the words of what it likens something to."""
    document = subject.document
    most = _VEHICLE_WORDS * (_UNSPACED if "unspaced" in subject.language.conventions else 1)
    for start, end in find_patterns(subject, "comparisons"):
        clause = _VEHICLE.match(subject.flat, end)
        words = document.word_range(end, clause.end() if clause else end)[:most]
        plain = (at for at in words[1:] if subject.is_plain(document.words[at]))
        if vehicle := range(words.start, next(plain, words.stop)):
            yield document.word_range(start, end).start, vehicle


def _bits(subject: Subject, words: list[str]) -> float:
    language = subject.language
    if subject.content_words.isdisjoint(words):
        return 0
    unlisted = _RARE_RANK if language.ranked else _MIDDLING_RANK
    if "unspaced" in language.conventions:
        phrase = "".join(words)
        for name in subject.names:
            phrase = phrase.replace(name, "")
        words = list(phrase)
    telling = {language.stem(word): word for word in words if word in subject.content_words}
    return sum(log2(language.rank(word) or unlisted) for word in telling.values())
