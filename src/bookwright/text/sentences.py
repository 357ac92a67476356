"""Sentence boundaries. A line of dialogue and its tag are one sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bookwright.text.language import Language, fold
from bookwright.text.spans import Span, trimmed
from bookwright.text.tags import starts_tag

# It starts with a single class of characters, which the search skips to far faster than to alternatives.
_END = re.compile(
    r"(?P<stop>[.!?…。！？—–-](?:(?<![—–-])(?:[.!?…。！？]|[ \u00a0]\.(?!\w))*|(?=[”\"’'»«“]\s)))"
    r"(?P<closers>(?:[\"'”’“‘»«›‹)\]*_」』）]|\s[»›](?!\w)){0,12})"
)
_NEXT_WORD = re.compile(r"[\W_]{0,40}([^\W_]{1,40})")
_LAST_WORD = re.compile(r"(?<![\w°.'’])[\w°.]+$")
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]")
_ITEM = re.compile(r"(?<!\S)(?:[•⁃] ?)?(\d{1,3}|[a-z])(\.\)|[.)])(?=\s)")
_LETTER = re.compile(r"[^\W_]")
_ADDRESS = re.compile(r"[@/\\]|www\.")


def find_sentences(prose: str, paragraphs: list[Span], language: Language) -> list[Span]:
    sentences = []
    for paragraph in paragraphs:
        for start, body, limit in _items(prose, paragraph):
            for end in [*_boundaries(prose, body, limit, language), limit]:
                if _LETTER.search(prose, start, end):
                    sentences.append(trimmed(prose, start, end))
                    start = end
    return sentences


def _items(prose: str, paragraph: Span) -> Iterator[tuple[int, int, int]]:
    """Each item of a numbered list as (start, end of its number, end). Any other paragraph is a single item."""
    item = _ITEM.match(prose, *paragraph)
    if not item:
        yield paragraph.start, paragraph.start, paragraph.end
        return
    for following in _ITEM.finditer(prose, item.end(), paragraph.end):
        successor = str(int(item[1]) + 1) if item[1].isdigit() else chr(ord(item[1]) + 1)
        if following.groups() == (successor, item[2]):
            yield item.start(), item.end(), following.start()
            item = following
    yield item.start(), item.end(), paragraph.end


def _boundaries(prose: str, start: int, limit: int, language: Language) -> Iterator[int]:
    for match in _END.finditer(prose, start, limit):
        end = match.end()
        following = _NEXT_WORD.match(prose, end, limit)
        if not following or following[1][0].islower():
            continue
        stop, closers = match["stop"], match["closers"].strip("*_")
        if stop[-1] in "。！？" or (following[1][0] >= "\u3005" and stop[-1] in "!?"):
            end = match.end("stop") if closers[:1] in ("“", "‘") else end - closers.endswith("“")
            if not (closers and stop != "。" and starts_tag(prose, end, language)):
                yield end
        elif not prose[end].isspace():
            if stop == "." and _runs_on(prose, match, following[1], language) or prose[end] in "—-" and closers:
                yield end
        elif closers and stop != ".":
            if closers[0] != "]" and not starts_tag(prose, end, language):
                yield end
        elif stop == ".":
            if closers or not _is_abbreviation(prose, match.start(), following[1], language):
                yield end
        elif stop.replace(" ", "") in ("...", "…"):
            if following[1] != "I":  # A capital proves nothing here, and trailing off is the likelier reading.
                yield end
        elif not starts_tag(prose, end, language, quoted=False) or prose[start] not in "—–―-":
            yield end


def _runs_on(prose: str, match: re.Match[str], following: str, language: Language) -> bool:
    """Whether this is a full stop whose space was left out, and not part of an address or an abbreviation."""
    at = match.start()
    return (
        prose.startswith(following, at + 1)
        and len(following) > 1
        and following.istitle()
        and following.isalpha()
        and prose[at - 1 : at].isalnum()
        and not _ADDRESS.search(prose[max(0, at - 60) : at].split()[-1] + prose[at : at + 60].split()[0])
        and not _is_abbreviation(prose, at, following, language)
    )


def _is_abbreviation(prose: str, dot: int, following: str, language: Language) -> bool:
    """Whether the dot only shortens a word. One that may also end a sentence does so before "The", "She" and such."""
    lead = prose[max(0, dot - 24) : dot]
    match = _LAST_WORD.search(lead)
    if not match:
        return False
    word = match[0].strip("_")
    last = word.rpartition(".")[2]
    if last.istitle() and last.lower() in language.titles:
        return True
    if word == "I" and not lead[: match.start()].rstrip().rpartition(" ")[2].istitle():
        return False
    if word.lower() in ("no", "nos", "n°", "p", "pp") and following[0].isdigit():
        return True
    shortened = (
        word.lower() in language.abbreviations
        or (len(word) == 1 and word.isalpha() and (word.isupper() or word not in language.function_words))
        or _DOTTED.fullmatch(word)
        or ("ordinal-dots" in language.conventions and word.isdigit() and len(word) < 3)
    )
    initial = len(following) == 1 and prose[dot + 1 : dot + 8].lstrip().startswith(f"{following}.")
    return bool(shortened) and (initial or fold(following) not in language.function_words)
