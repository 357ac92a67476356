"""What the phrase model sees of a text: words and pairs of words, with no names and no typography."""

from __future__ import annotations

import re
from collections.abc import Iterator

#: Stands before a sentence's first word, so that how sentences open counts too.
OPENING = "^"
_TOKEN = re.compile(r"[^\W\d_]+(?:['’ʼ][^\W\d_]+)*|[.!?…]|\d+")
_STOPS = frozenset(".!?…")


def features(paragraph: str) -> Iterator[tuple[str, str, int, int]]:
    """For each word: the word, the pair that it ends, and its start and end.

    A name or a number gives an empty word and is in no pair. A capital inside a sentence marks a name; one that opens
    a sentence is harmless, as training keeps no word that is mostly capitalised. Pairs run across commas, dashes and
    quotation marks, so a house style changes nothing.
    """
    previous = OPENING
    for match in _TOKEN.finditer(paragraph):
        token = match.group()
        if token in _STOPS:
            previous = OPENING
            continue
        word = token.lower()
        if not word.isalpha():
            word = "" if word.isdigit() else word.replace("’", "'").replace("ʼ", "'")
        if token[0].isupper() and previous != OPENING and word != "i" and not word.startswith("i'"):
            word = ""
        yield word, f"{previous} {word}" if previous and word else "", match.start(), match.end()
        previous = word
