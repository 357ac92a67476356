"""Accents typed as separate characters, as some Mac programs save them, joined to their letters."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left


class Composed:
    """A text with each letter and its accents as one character, and the way back to the source's offsets."""

    def __init__(self, source: str) -> None:
        #: For each character that was dropped, the offset in `text` of the letter that took it in.
        self._joined: list[int] = []
        self.text = re.sub(r"[^\W\d_][\u0300-\u036f]+", self._join, source)

    def _join(self, match: re.Match[str]) -> str:
        letter = unicodedata.normalize("NFC", match[0])[0]
        self._joined += [match.start() - len(self._joined)] * (len(match[0]) - 1)
        return letter

    def source(self, offset: int) -> int:
        return offset + bisect_left(self._joined, offset)
