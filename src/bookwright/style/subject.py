"""The text under check, with the lookups that several kinds of check share."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from bookwright.text import Document, words

_LONGEST_QUOTE = 160


class Subject:
    def __init__(self, document: Document, names: Iterable[str] = (), earlier: Sequence[str] = ()) -> None:
        self.document = document
        self.language = document.language
        self.earlier = earlier
        self.names = list(names)

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Each word as written, and its indexes. Work done once a spelling is what keeps a novel fast."""
        places = defaultdict(list)
        for index, word in enumerate(self.document.words):
            places[word].append(index)
        return dict(places)

    @cached_property
    def given_names(self) -> frozenset[str]:
        """The capitalised words of the book's names, folded: "the Old Mill" gives "old" and "mill"."""
        parts = (part for name in self.names for part in words(name) if not part.islower())
        return frozenset(map(self.language.bare, parts))

    @cached_property
    def name_words(self) -> frozenset[str]:
        """The spellings that are names: given ones, and what the text itself treats as one."""
        lower = {self.language.bare(word) for word in self.places if word.islower()}
        capitalised = [word for word in self.places if word != word.lower()]
        names = {self.language.bare(word) for word in capitalised if self._is_name(word, lower)} | self.given_names
        return frozenset(word for word in capitalised if self.language.bare(word) in names)

    def _is_name(self, word: str, lower: set[str]) -> bool:
        document, language, places = self.document, self.language, self.places[word]
        bare = language.bare(word)
        if bare in language.function_words:
            return False
        if "capital-nouns" in language.conventions:
            leads = (document.words[max(0, index - 2) : index] for index in places)
            after_article = sum(any(lead.lower() in language.determiners for lead in pair) for pair in leads)
            return bare not in lower and after_article * 3 < len(places)
        if bare not in lower and language.rank(word) is None:
            return True
        starts = (document.word_starts[index] for index in places)
        before = (document.prose[max(0, start - 3) : start].rstrip()[-1:] for start in starts)
        return not word.isupper() and any(char.islower() or char == "," for char in before)

    def is_plain(self, word: str) -> bool:
        """Whether this is a word that prose cannot help repeating."""
        language = self.language
        bare = language.bare(word)
        return bare in language.function_words or bare in language.titles or bare.isdigit()

    @cached_property
    def _speech_starts(self) -> list[int]:
        return [speech.start for speech in self.document.dialogue]

    def speech_before(self, offset: int) -> int:
        """The index of the last speech that starts at or before an offset, or -1."""
        return bisect_right(self._speech_starts, offset) - 1

    def in_scope(self, offset: int, scope: str | None) -> bool:
        if scope in (None, "all"):
            return True
        index = self.speech_before(offset)
        return (index >= 0 and offset < self.document.dialogue[index].end) == (scope == "dialogue")

    def quote(self, start: int, end: int) -> str:
        """A stretch of the prose on one line, for a message."""
        text = " ".join(re.sub(r"[*_\x00-\x08\x0e-\x1f]", "", self.document.prose[start:end]).split())
        return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE].rstrip() + "…"
