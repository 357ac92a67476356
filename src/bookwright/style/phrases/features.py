"""What the phrase model sees of a text: words and pairs of words, with no names and no typography."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

#: Stands before a sentence's first word, so that how sentences open counts too.
OPENING = "^"
STOPS = ".!?…"
_TOKEN = re.compile(rf"[^\W\d_]+(?:'[^\W\d_]+)*|[{STOPS}]|\d+")
#: Curly apostrophes, and the invisible characters that word processors leave inside words.
_LEVELLED = (("’", "'"), ("ʼ", "'"), ("\u00ad", ""), ("\u200b", ""), ("\ufeff", ""))


def words(paragraph: str) -> list[str]:
    """The words in lower case, with `OPENING` at the start and at each stop, and an empty word for a name or a number.

    A capital inside a sentence marks a name; one that opens a sentence is harmless, as training keeps no word that is
    mostly capitalised. Commas, dashes and quotation marks are not seen, so a house style changes nothing.
    """
    tokens = [".", *_TOKEN.findall(levelled(paragraph))]
    found = list(map(_inside, tokens))
    at = 0
    for _ in range(found.count(OPENING)):  # Only the openings are visited in Python, which a novel makes worth while.
        at = found.index(OPENING, at) + 1
        if at < len(found) and not found[at] and not tokens[at].isdigit():
            found[at] = tokens[at].lower()
    return found


def pairs(found: Sequence[str]) -> Iterator[str]:
    """Neighbours. A pair that holds an empty word, or ends at a stop, has no weight."""
    return map(" ".join, zip(found, found[1:], strict=False))


def levelled(text: str) -> str:
    """The same characters however the text was typed: an accent is part of its letter."""
    if text.isascii():
        return text
    for typed, plain in _LEVELLED:
        text = text.replace(typed, plain)
    return unicodedata.normalize("NFC", text)


def is_name(token: str) -> bool:
    """Whether a word is one, if it does not open a sentence."""
    return token[0].isupper() and token.partition("'")[0] != "I"


@lru_cache(maxsize=2**16)
def _inside(token: str) -> str:
    if token in STOPS:
        return OPENING
    return "" if token.isdigit() or is_name(token) else token.lower()
