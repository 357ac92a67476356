"""The text under check, with the lookups that several kinds of check share."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from bookwright.style.phrases import stock_phrasing
from bookwright.style.rules import Rule
from bookwright.style.waivers import Waivers
from bookwright.text import Document, Span, parse, words
from bookwright.text.language import fold, unligated

_LONGEST_QUOTE = 160
#: One part of a hyphenated compound.
PART = re.compile(r"[^-‐‑\s]+")


class Subject:
    def __init__(self, document: Document, names: Iterable[str] = (), earlier: Sequence[str] | None = None) -> None:
        self.document = document
        self.language = document.language
        self.names = list(names)
        self._earlier = earlier

    @cached_property
    def earlier(self) -> list[Subject] | None:
        """What came before this text, oldest first. None if echoes are not looked for."""
        return None if self._earlier is None else [Subject(parse(text, self.language.code)) for text in self._earlier]

    @cached_property
    def waivers(self) -> Waivers:
        return Waivers(self.document)

    @cached_property
    def score(self) -> float | None:
        return stock_phrasing(self.document)

    @cached_property
    def flat(self) -> str:
        """The prose at its own length, in lower case, with plain apostrophes and line ends only between paragraphs."""
        text = self.document.prose.replace("İ", "I").lower().replace("’", "'").replace("--", "— ")
        for gap in "\n\t*_\u00a0\u202f":
            text = text.replace(gap, " ")
        cuts = [-1, *(paragraph.end for paragraph in self.document.paragraphs[:-1]), len(text)]
        return "\n".join(text[start + 1 : end] for start, end in pairwise(cuts))

    @cached_property
    def stems(self) -> list[str]:
        stems = {word: self.language.stem(word) for word in self.places}
        return list(map(stems.__getitem__, self.document.words))

    @cached_property
    def scene_words(self) -> list[range]:
        return [self.document.word_range(*scene) for scene in self.document.scenes]

    @cached_property
    def scene_firsts(self) -> list[int]:
        return [words.start for words in self.scene_words]

    @cached_property
    def sentence_words(self) -> list[range]:
        return [self.document.word_range(*sentence) for sentence in self.document.sentences]

    @cached_property
    def sentence_firsts(self) -> list[int]:
        return [words.start for words in self.sentence_words]

    @cached_property
    def sentence_lengths(self) -> list[int]:
        return list(map(len, self.sentence_words))

    @cached_property
    def sentence_spoken(self) -> list[bool]:
        """Whether each sentence holds any speech."""
        dialogue = self.document.dialogue
        lasts = ((self.speech_before(end - 1), start) for start, end in self.document.sentences)
        return [index >= 0 and dialogue[index].end > start for index, start in lasts]

    @cached_property
    def openings(self) -> frozenset[int]:
        """The offset of each sentence's first word."""
        return frozenset(self.document.word_starts[words.start] for words in self.sentence_words if words)

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Each word as written, and its indexes. Work done once a spelling is what keeps a novel fast."""
        places = defaultdict(list)
        for index, word in enumerate(self.document.words):
            places[word].append(index)
        return dict(places)

    @cached_property
    def folded_places(self) -> dict[str, list[int]]:
        """The same whatever the case or apostrophe. The indexes are in no order."""
        places: dict[str, list[int]] = defaultdict(list)
        for word, indexes in self.places.items():
            places[fold(word)] += indexes
        return dict(places)

    @cached_property
    def spellings(self) -> dict[str, list[tuple[str, int]]]:
        """For each stem, the spellings that have it and at what offset, which is above 0 inside a compound."""
        return self._spellings_by(self.language.stem)

    @cached_property
    def form_spellings(self) -> dict[str, list[tuple[str, int]]]:
        """The same for each form, as a table of verbs spells it."""
        return self._spellings_by(lambda part: unligated(self.language.bare(part)))

    def _spellings_by(self, key: Callable[[str], str]) -> dict[str, list[tuple[str, int]]]:
        spellings = defaultdict(list)
        for word in self.places:
            for part, offset in [(word, 0)] if word.isalpha() else ((m[0], m.start()) for m in PART.finditer(word)):
                spellings[key(part)].append((word, offset))
        return dict(spellings)

    @cached_property
    def content_words(self) -> frozenset[str]:
        """The spellings that are neither names nor words that prose cannot help repeating."""
        return frozenset(word for word in self.places if word not in self.name_words and not self.is_plain(word))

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

    def counts(self, offset: int, rule: Rule) -> bool:
        """Whether the rule applies here. What does not count is not held against its neighbours either."""
        return self.in_scope(offset, rule.scope) and not self.waivers.covers(rule.name, offset)

    def narrowed(self, rule: Rule) -> Document:
        """The document with all blanked that the rule does not apply to, at the same offsets."""
        prose, blanks = self.document.prose, list(self.waivers.spans(rule.name))
        if rule.scope in ("narration", "dialogue"):
            cuts = [0, *(offset for speech in self.document.dialogue for offset in speech[:2]), len(prose)]
            blanks += [Span(*pair) for pair in pairwise(cuts)][rule.scope == "narration" :: 2]
        if not blanks:
            return self.document
        characters = list(prose)
        for start, end in blanks:
            characters[start:end] = " " * (end - start)
        return parse("".join(characters), self.language.code)

    def quote(self, start: int, end: int) -> str:
        """A stretch of the prose on one line, for a message."""
        text = " ".join(re.sub(r"[*_\x00-\x08\x0e-\x1f]", "", self.document.prose[start:end]).split())
        return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE].rstrip() + "…"
