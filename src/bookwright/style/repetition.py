"""Too many uses too close together: of any word, or of a listed one."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice
from operator import sub

from bookwright.style.findings import Hit
from bookwright.style.rules import Rule
from bookwright.style.subject import Subject
from bookwright.style.terms import find_terms
from bookwright.text import Span

_LINES_SHOWN = 6
#: In a script with no spaces, this many characters in a row stand in for a word. Fewer would mostly be names.
_UNSPACED_RUN = 4


def check_repetition(subject: Subject, rule: Rule) -> Iterator[Hit]:
    if not subject.language.known:
        return  # With no list of function words, every article would be a finding.
    unspaced = "unspaced" in subject.language.conventions
    for indexes in _runs(subject) if unspaced else _stems(subject):
        indexes.sort()
        if _has_burst(indexes, rule):
            indexes = [index for index in indexes if not _is_title(subject, index)]
            yield from _bursts(subject, rule, indexes, _UNSPACED_RUN if unspaced else 1)


def check_density(subject: Subject, rule: Rule) -> Iterator[Hit]:
    for spans in find_terms(subject, rule.terms, subject.language.is_form_of):
        uses = [(subject.document.word_range(0, span.start).stop, span) for span in spans]
        yield from _crowded(subject, rule, uses)


def _stems(subject: Subject) -> list[list[int]]:
    language = subject.language
    unnoticed = {language.stem(verb) for verb in language.unnoticed}
    groups: dict[str, list[int]] = defaultdict(list)
    for word, indexes in subject.places.items():
        if len(word) > 1 and word in subject.content_words:
            groups[language.stem(word)] += indexes
    return [indexes for stem, indexes in groups.items() if stem not in unnoticed]


def _runs(subject: Subject) -> list[list[int]]:
    document, language = subject.document, subject.language
    prose, starts = document.prose, document.word_starts
    groups = defaultdict(list)
    for index in range(len(starts) - _UNSPACED_RUN + 1):
        run = prose[starts[index] : starts[index + _UNSPACED_RUN - 1] + 1].replace("\n", "")
        if len(run) == _UNSPACED_RUN and run[-1] not in language.speech_verbs:
            groups[run].append(index)
    kept: list[list[int]] = []
    covered: set[int] = set()
    for run, indexes in groups.items():
        if len(indexes) > 1 and not any(name in run or run in name for name in subject.names):
            if sum(map(subject.is_plain, run)) * 2 <= _UNSPACED_RUN and indexes[0] - 1 not in covered:
                kept.append(indexes)
            covered.add(indexes[0])  # The next run along is the same phrase again.
    return kept


def _is_title(subject: Subject, index: int) -> bool:
    """Whether the word is part of the name after it. Its capital alone proves nothing: "Suddenly Tom ran"."""
    document = subject.document
    word = document.words[index]
    if not word[0].isupper() or word.lower() not in subject.language.honorifics or index + 1 == document.word_count:
        return False
    name = document.words[index + 1]
    gap = document.prose[document.word_starts[index] + len(word) : document.word_starts[index + 1]]
    return name[0].isupper() and not gap.strip("*_").strip()


def _has_burst(indexes: list[int], rule: Rule) -> bool:
    """A quick test that spares most words the full one."""
    limit = int(rule.limits["limit"])
    return len(indexes) > limit and min(map(sub, indexes[limit:], indexes)) < rule.limits["window"]


def _bursts(subject: Subject, rule: Rule, indexes: list[int], size: int) -> Iterator[Hit]:
    """A word's first burst in each scene. A scene about a horse need not be told so on every page."""
    for _, group in groupby(indexes, key=partial(bisect_right, subject.scene_firsts)):
        if _has_burst(in_scene := list(group), rule):
            uses = [(at, subject.document.word_span(at, at + size - 1)) for at in in_scene]
            yield from islice(_crowded(subject, rule, uses), 1)


def _crowded(subject: Subject, rule: Rule, uses: list[tuple[int, Span]]) -> Iterator[Hit]:
    """One hit for each window that is over the limit, at the first use too many. `uses` are (word index, span)."""
    limit, window = int(rule.limits["limit"]), rule.limits["window"]
    uses = [use for use in uses if subject.counts(use[1].start, rule)]
    first = 0
    while first + limit < len(uses):
        end = first + limit
        while end < len(uses) and uses[end][0] - uses[first][0] < window:
            end += 1
        if end == first + limit:
            first += 1
            continue
        lines = list(dict.fromkeys(subject.document.position(span.start)[0] for _, span in uses[first:end]))
        shown = ", ".join(map(str, lines[:_LINES_SHOWN])) + (" and on" if len(lines) > _LINES_SHOWN else "")
        yield Hit(
            *uses[first + limit][1],
            {
                "count": end - first,
                "words": uses[end - 1][0] - uses[first][0] + 1,
                "lines": f"lines {shown}" if len(lines) > 1 else f"line {shown}",
            },
        )
        first = end
