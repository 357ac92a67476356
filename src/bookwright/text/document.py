"""A parsed text. Each view of it is worked out on first use, so a caller pays only for what it asks."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

from bookwright.text.detection import detect
from bookwright.text.dialogue import find_dialogue
from bookwright.text.language import Language, get_language
from bookwright.text.markup import mask_and_divide
from bookwright.text.paragraphs import find_paragraphs
from bookwright.text.sentences import find_sentences
from bookwright.text.spans import Span, Speech
from bookwright.text.tokens import tokenize


class Document:
    """All offsets count characters of `text`, exactly as it was given."""

    def __init__(self, text: str, language: str | None = None) -> None:
        self.text = text
        #: `text` at the same length, with headings, comments and other markup blanked.
        self.prose, self._divisions = mask_and_divide(text)
        self.language: Language = get_language(language or detect(self.prose))

    @cached_property
    def scenes(self) -> list[Span]:
        """The stretches between headings and scene breaks that hold any words."""
        cuts = pairwise([0, *self._divisions, len(self.text)])
        return [Span(start, end) for start, end in cuts if self.word_range(start, end)]

    @cached_property
    def paragraphs(self) -> list[Span]:
        return self._restored(self._composed[1].paragraphs) if self._composed else find_paragraphs(self.prose)

    @cached_property
    def sentences(self) -> list[Span]:
        if self._composed:
            return self._restored(self._composed[1].sentences)
        return find_sentences(self.prose, self.paragraphs, self.language)

    @cached_property
    def dialogue(self) -> list[Speech]:
        if self._composed:
            source, twin = self._composed
            return [Speech(source(start), source(end), style, source(at)) for start, end, style, at in twin.dialogue]
        return find_dialogue(self.prose, self.paragraphs, self.language)

    @cached_property
    def _composed(self) -> tuple[Callable[[int], int], Document] | None:
        """If accents stand apart from their letters, which hides words from patterns: a twin in which they do not."""
        if self.prose.isascii() or unicodedata.is_normalized("NFC", self.prose):
            return None
        from bookwright.text.composing import Composed

        composed, twin = Composed(self.prose), Document("", self.language.code)
        twin.prose, twin._composed = composed.text, None
        return composed.source, twin

    def _restored(self, spans: list[Span]) -> list[Span]:
        assert self._composed
        source = self._composed[0]
        return [Span(source(start), source(end)) for start, end in spans]

    @cached_property
    def _tokens(self) -> tuple[list[str], list[int]]:
        return tokenize(self.prose)

    @property
    def words(self) -> list[str]:
        return self._tokens[0]

    @property
    def word_starts(self) -> list[int]:
        """The offset of each of `words`."""
        return self._tokens[1]

    @property
    def word_count(self) -> int:
        return len(self.words)

    @cached_property
    def dialogue_words(self) -> int:
        return sum(len(self.word_range(speech.start, speech.end)) for speech in self.dialogue)

    def word_range(self, start: int, end: int) -> range:
        """The indexes of the words that begin between two offsets."""
        starts = self.word_starts
        return range(bisect_left(starts, start), bisect_left(starts, end))

    def word_span(self, first: int, last: int) -> Span:
        """The stretch from one word to another, both included, by index."""
        return Span(self.word_starts[first], self.word_starts[last] + len(self.words[last]))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1, as an editor shows them."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", self.text))]


def parse(text: str, language: str | None = None) -> Document:
    """Read a text as prose. With no language code, the language is detected."""
    return Document(text, language)
