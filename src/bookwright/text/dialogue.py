"""What is spoken: quotations and dash speech, less the quoted words that nobody says."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from bookwright.text.dashes import dash_opening, dash_speech, without_tags
from bookwright.text.language import Language, fold
from bookwright.text.quotes import OPENERS, Mark, find_closer, find_marks, opens, pair
from bookwright.text.spans import Span, Speech, trimmed

_LETTER = re.compile(r"[^\W_]")
_WORD_BEFORE = re.compile(r"(?<![^\W_])([^\W_]+)[\s*_]*\Z")
_LONGEST_MENTION = 5
#: How many paragraphs with no marks at all a speech may run through, if a closing mark then ends it.
_LONGEST_RUN = 8


def find_dialogue(prose: str, paragraphs: list[Span], language: Language) -> list[Speech]:
    found: list[Speech] = []
    marks = [find_marks(prose, *paragraph) for paragraph in paragraphs]
    unclosed: Mark | None = None

    def add(spans: Iterable[Span], style: str, mark: int) -> None:
        found.extend(Speech(*trimmed(prose, *span), style, mark) for span in spans if _LETTER.search(prose, *span))

    for index, (start, end) in enumerate(paragraphs):
        own = marks[index]
        if (spoken := dash_opening(prose, paragraphs[index], language)) is not None:
            add(dash_speech(prose, spoken, end, language), "dashes", start)
            unclosed = None
            continue
        if unclosed:
            opener, unclosed = unclosed, None
            resumed = bool(own) and own[0].at == start and (opener.char, own[0].char) == ("«", "»")
            if resumed or _runs_on(prose, opener, marks[index : index + _LONGEST_RUN], language):
                closer = find_closer(prose, own, int(resumed), opener.char, language)
                stop = end if closer is None else own[closer].at
                add(_spoken(prose, start + resumed, stop, opener, language), OPENERS[opener.char][0], opener.at)
                if closer is None:
                    unclosed = opener
                    continue
                own = own[closer + 1 :]
        for opener, close in pair(prose, own, start, language):
            if close is None:
                unclosed = opener
            elif _is_mention(prose, start, opener.at, close, language):
                continue
            stop = end if close is None else close
            add(_spoken(prose, opener.at + 1, stop, opener, language), OPENERS[opener.char][0], opener.at)
    return found


def _spoken(prose: str, start: int, end: int, opener: Mark, language: Language) -> Iterator[Span]:
    if "tags-inside-quotes" in language.conventions:
        yield from without_tags(prose, start, end, language)
    else:
        yield Span(start, end)


def _runs_on(prose: str, opener: Mark, ahead: list[list[Mark]], language: Language) -> bool:
    """Whether the next quotation mark closes this speech. If it opens one, the author only forgot a closing mark."""
    style, closers = OPENERS[opener.char]
    for marks in ahead:
        for mark in marks:
            if mark.char == opener.char or mark.char in closers:
                if opens(prose, mark, mark.at if mark.before == "\n" else -1, language):
                    return False
                if style != "single" or mark.before in ",.!?…":
                    return mark.char in closers and not mark.before.isdigit()
    return False


def _is_mention(prose: str, start: int, opening: int, close: int, language: Language) -> bool:
    """Whether these are a few words quoted in the run of the narrator's sentence: a title, a nickname, irony."""
    before = _WORD_BEFORE.search(prose[max(start, opening - 30) : opening])
    if not before:
        return False
    inside = prose[opening + 1 : close].strip()
    if "unspaced" in language.conventions:
        return inside[-1:].isalnum() and not before[1].endswith(tuple(language.speech_verbs))
    return (
        len(inside.split()) <= _LONGEST_MENTION
        and not inside.endswith(("!", "?"))
        and fold(before[1]) not in language.speech_verbs - {"called", "read"}
    )
