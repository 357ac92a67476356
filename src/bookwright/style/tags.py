"""Forbidden dialogue tags. The verb is only wrong where it reports speech: a kettle may still hiss."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bookwright.style.findings import Hit
from bookwright.style.rules import Rule
from bookwright.style.subject import Subject
from bookwright.style.terms import find_terms
from bookwright.text import Span
from bookwright.text.language import fold
from bookwright.text.verbs import tenses

_REACH = 80
_LONGEST_SUBJECT = 4
_BREAK = re.compile(r"[,;:!?。，]|(?<![A-Z])(?<![A-Z][a-z])(?<!Mrs)\.|\n\s*\n")
_LEAD_IN = re.compile(r"(?:[\s*_]+[\w'’-]+){0,3}[\s*_]*[,:，：][^\w\n]*\n?[^\w\n]*|\w{0,2}[:：]\W*")


def check_tags(subject: Subject, rule: Rule) -> Iterator[Hit]:
    # Any tense of the verb will do, since its place beside speech is the evidence.
    uses = find_terms(subject, rule.terms, lambda word, listed: True, tenses)
    for span in {span for spans in uses for span in spans}:
        if subject.in_scope(span.start, "narration") and _reports_speech(subject, span):
            yield Hit(*span, {})


def _reports_speech(subject: Subject, verb: Span) -> bool:
    document, language = subject.document, subject.language
    index = document.word_range(0, verb.start).stop
    if index and fold(document.words[index - 1]) in language.determiners - {"her", "leur", "la", "le"}:
        return False  # A noun: "with a hiss".
    before = subject.speech_before(verb.start)
    if before >= 0 and _follows(subject, document.dialogue[before].end, verb.start):
        return True
    if before + 1 == len(document.dialogue):
        return False
    speech = document.dialogue[before + 1].start
    return speech - verb.end < _REACH and bool(_LEAD_IN.fullmatch(document.prose, verb.end, speech))


def _follows(subject: Subject, speech_end: int, verb: int) -> bool:
    """Whether only the speaker's name stands between the speech and the verb."""
    document, language = subject.document, subject.language
    if verb - speech_end > _REACH:
        return False
    between = document.word_range(speech_end, verb)
    lead = [document.words[index] for index in between]
    first = document.word_starts[between[0]] if lead else verb
    if _BREAK.search(document.prose, first, verb) or re.search(r"\n\s*\n", document.prose[speech_end:first]):
        return False
    ending = document.prose[max(0, speech_end - 4) : first].rstrip("\"'”’“‘»«」』*_—–- \n\u00a0\u202f")
    if (lead or [document.prose[verb]])[0][0].isupper() and not ending.endswith(","):
        if ending.endswith(".") and not ending.endswith("..."):
            return False
        if lead and lead[0] != "I" and fold(lead[0]) in language.function_words:
            return False  # A new sentence: “Go!” The kettle hissed.
    allowed = language.pronouns | language.determiners | {"it", "you", "had", "other", "someone", "se", "lui"}
    others = (language.function_words - allowed) | language.speech_verbs
    return len(lead) <= _LONGEST_SUBJECT and not any(fold(word) in others for word in lead)
