"""How dialogue is marked, and how much of it there is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from bookwright.style.findings import Hit
from bookwright.style.rules import QUOTE_STYLES, Rule
from bookwright.style.subject import Subject
from bookwright.text import Document

#: Marks that are wrong anywhere in a book that uses only the other kind, not just where speech opens.
_STRAYS = {"curly": ("straight", r'"(?<!\d")'), "straight": ("curly", "[“”]")}


def dialogue_ratio(document: Document) -> float:
    return document.dialogue_words / document.word_count if document.word_count else 0.0


def check_ratio(subject: Subject, rule: Rule) -> Iterator[Hit]:
    ratio, low, high = dialogue_ratio(subject.document), rule.limits["min"], rule.limits["max"]
    if not low <= ratio <= high:
        first = subject.document.word_span(0, 0)
        yield Hit(*first, {"found": f"{ratio:.1%}", "min": f"{low:.0%}", "max": f"{high:.0%}"})


def check_quotes(subject: Subject, rule: Rule) -> Iterator[Hit]:
    """Speech in a style other than the book's or, if the book sets none, other than most of this text's."""
    document = subject.document
    speeches = {speech.mark: speech for speech in document.dialogue}
    expected = list(rule.terms) or [style for style, _ in Counter(s.style for s in speeches.values()).most_common(1)]
    if not expected:
        return
    details = {
        "authority": "this book" if rule.terms else "most of this text",
        "expected": " or ".join(QUOTE_STYLES[style] for style in expected),
    }
    if not rule.terms and (expected == ["dashes"] or "hyphen-dialogue" in subject.language.conventions):
        # Books with dialogue dashes keep quotation marks as well, for thoughts and to open an exchange.
        marks = Counter(speech.style for speech in speeches.values() if speech.style != "dashes")
        expected = ["dashes", *(style for style, _ in marks.most_common(1))]
    wrong = [speech for speech in speeches.values() if speech.style not in expected]
    for speech in wrong:
        yield Hit(speech.mark, speech.end, {**details, "found": QUOTE_STYLES[speech.style]})
    if len(expected) == 1 and expected[0] in _STRAYS:
        style, pattern = _STRAYS[expected[0]]
        reported = -1
        for match in re.finditer(pattern, document.prose):
            near = subject.speech_before(match.start())
            if match.start() in speeches or (near >= 0 and document.dialogue[near].style == style):
                continue
            if reported < 0 or match.start() - reported > 60:  # One finding for the two marks of a pair.
                reported = match.start()
                yield Hit(*match.span(), {**details, "found": QUOTE_STYLES[style]})
