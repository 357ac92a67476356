"""Phrases and openings that earlier scenes have used. A hit points into the new text and tells nothing of the old."""

from __future__ import annotations

from collections.abc import Iterator
from math import log2

from bookwright.style.findings import Hit
from bookwright.style.rules import Rule
from bookwright.style.subject import Subject
from bookwright.text import Document, parse

#: A word tells as many bits as the logarithm of its rank. "For the first time" falls short of this, and
#: "a muscle jumped in his jaw" does not.
_TELLING = 26.0
_RARE_RANK = 8192
#: Stands in for every word's rank in a language with no frequency list.
_MIDDLING_RANK = 256
#: Characters to a word, in a script with no spaces.
_UNSPACED = 2


def check_echoes(subject: Subject, rule: Rule) -> Iterator[Hit]:
    document = subject.document
    size = _size(subject, rule)
    seen = {gram for earlier in _earlier(subject) for _, gram in _grams(earlier, size)}
    if not seen:
        return
    runs: list[list[int]] = []
    for index, gram in _grams(document, size):
        if gram in seen:
            if runs and runs[-1][1] == index + size - 2:
                runs[-1][1] += 1
            else:
                runs.append([index, index + size - 1])
    for first, last in runs:
        span = document.word_span(first, last)
        if _bits(subject, document.words[first : last + 1]) >= _TELLING and subject.in_scope(span.start, rule.scope):
            yield Hit(*span, {})


def check_opening(subject: Subject, rule: Rule) -> Iterator[Hit]:
    """The first words, if an earlier scene starts with them too. A name and little words alone are no echo."""
    document = subject.document
    stem = subject.language.stem
    shared = 0
    for earlier in _earlier(subject):
        pairs = list(zip(document.words[:30], earlier.words, strict=False))
        shared = max(shared, next((at for at, (a, b) in enumerate(pairs) if stem(a) != stem(b)), len(pairs)))
    if shared >= _size(subject, rule) and _bits(subject, document.words[:shared]):
        yield Hit(*document.word_span(0, shared - 1), {})


def _size(subject: Subject, rule: Rule) -> int:
    return int(rule.limits["min_words"]) * (_UNSPACED if "unspaced" in subject.language.conventions else 1)


def _earlier(subject: Subject) -> Iterator[Document]:
    return (parse(text, subject.language.code) for text in subject.earlier)


def _grams(document: Document, size: int) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each run of `size` stems within one sentence, with its first word's index."""
    stems = [document.language.stem(word) for word in document.words]
    for sentence in document.sentences:
        indexes = document.word_range(*sentence)
        for index in range(indexes.start, indexes.stop - size + 1):
            yield index, tuple(stems[index : index + size])


def _bits(subject: Subject, words: list[str]) -> float:
    language = subject.language
    unlisted = _RARE_RANK if language.ranked else _MIDDLING_RANK
    if "unspaced" in language.conventions:
        phrase = "".join(words)
        for name in subject.names:
            phrase = phrase.replace(name, "")
        words = list(phrase)
    telling = {language.stem(w): w for w in words if w not in subject.name_words and not subject.is_plain(w)}
    return sum(log2(language.rank(word) or unlisted) for word in telling.values())
