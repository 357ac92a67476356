"""Speech that a dash opens and no mark closes, and tags that stand inside speech."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bookwright.text.language import Language
from bookwright.text.spans import Span
from bookwright.text.tags import starts_tag

_OPENING = re.compile(r"[*_]{0,3}(?:[—–―]|--|\\?-)\s{0,3}(?=[*_]{0,3}(?:[\w¿¡…’']|\.\.\.))")
_DASH = re.compile(r"[—–―]|--|(?<=\s)-|-(?=[\s.,;:])")
_PAUSE = re.compile(r"[,!?…]\s|\.\.\.\s")
_TAG_END = re.compile(r"[,;:!?]|(?<!\bM)(?<!\bMr)(?<!\bMrs)(?<!\bDr)\.")
#: The tag goes on: "said Ivo, turning round", "dit-elle, en riant".
_PARTICIPLE = re.compile(r"\s{1,9}(?:(?!\w*thing)[a-z]{2,20}ing|en\s(?:se\s|s['’])?\w{2,20}ant)\b")
_STOP = re.compile(r"[.,!?…]|[—–-]$")


def dash_opening(prose: str, paragraph: Span, language: Language) -> int | None:
    """Where the speech starts, if a dialogue dash opens the paragraph. A list item or an attribution is not speech."""
    match = _OPENING.match(prose, *paragraph)
    if not match:
        return None
    if "hyphen-dialogue" in language.conventions:
        return match.end()
    led_in = prose[max(0, paragraph.start - 20) : paragraph.start].rstrip().endswith((",", ":", ";"))
    if prose[match.end()].islower() and not led_in:
        return None  # The narrator picks up a broken sentence.
    bullet = match[0].strip("*_\\ ") == "-"
    if bullet and not any(starts_tag(prose, pause.end(), language) for pause in _PAUSE.finditer(prose, *paragraph)):
        return None
    return match.end() if _STOP.search(prose, *paragraph) else None


def dash_speech(prose: str, start: int, end: int, language: Language) -> Iterator[Span]:
    """The spoken parts of a paragraph. The narrator breaks in between further dashes, or else in a bare tag."""
    speaking = True
    asides = False
    opener, hugged = "", False
    for dash in _DASH.finditer(prose, start, end):
        if not speaking:
            # An aside that is typed " —so— " ends only so, and not at a dash of the narrator's own.
            if not hugged or (dash[0] == opener and not prose[dash.end() : dash.end() + 1].isalnum()):
                start, speaking = dash.end(), True
        elif (
            starts_tag(prose, dash.end(), language, quoted=False)
            or ("dash-asides" in language.conventions and prose[dash.start() - 1].isspace())
            or _opens_aside(prose, dash)
        ):
            yield Span(start, dash.start())
            speaking, asides, opener, hugged = False, True, dash[0], _opens_aside(prose, dash)
    if speaking and asides:
        yield Span(start, end)
    elif speaking:
        yield from without_tags(prose, start, end, language)


def _opens_aside(prose: str, dash: re.Match[str]) -> bool:
    """A space before and none after is how an aside is typed. A break in speech has spaces on both sides or neither."""
    return dash[0] in "—–―" and prose[dash.start() - 1].isspace() and not prose[dash.end() : dash.end() + 1].isspace()


def without_tags(prose: str, start: int, end: int, language: Language) -> Iterator[Span]:
    """The speech around tags that no mark sets off, as in « Viens, dit-elle, il est tard. »"""
    if "bare-tags" in language.conventions:
        for pause in _PAUSE.finditer(prose, start, end):
            if pause.start() >= start and starts_tag(prose, pause.end(), language, quoted=False):
                yield Span(start, pause.end())
                close = _TAG_END.search(prose, pause.end(), end)
                if close and close[0] == "," and _PARTICIPLE.match(prose, close.end(), end):
                    close = _TAG_END.search(prose, close.end(), end)
                start = close.end() if close else end
    yield Span(start, end)
