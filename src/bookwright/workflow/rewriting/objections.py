"""What code can say against a rewrite. It cannot tell that the meaning is kept, or that the prose is better."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from bookwright import style
from bookwright.style.phrases import stock_phrases, stock_phrasing
from bookwright.text import Language, count_words, parse, words
from bookwright.text.folding import fold
from bookwright.text.numerals import numbers_in
from bookwright.workflow.markdown import comments, widen

MOST_GROWTH = 1.2
SPARE_WORDS = 4

_STRUCTURE = re.compile(r"^ {0,3}(?:#|```|(?:[-*_] ?){3,}$)", re.MULTILINE)
_MID_SENTENCE = re.compile(r"(?<=[^\W\d_]|[,;])[ \n](\w+)")
_PAIRED = ("“”", "«»", "「」")


class Judge:
    """Judges rewrites of passages of one text."""

    def __init__(self, text: str, rules: style.Rules, language: Language, names: Iterable[str] = ()) -> None:
        self._text, self._rules, self._language, self._listed = text, rules, language, list(names)

    def objection(self, start: int, end: int, after: str, *, may_cut: bool = False) -> str | None:
        """Why `after` may not replace a stretch of the text. A line edit `may_cut` names and numbers."""
        before = self._text[start:end]
        if " ".join(before.split()) == " ".join(after.split()):
            return "it is the same"
        if not may_cut and not count_words(after):
            return "it is empty"
        if count_words(after) > count_words(before) * MOST_GROWTH + SPARE_WORDS:
            return f"it swells the passage from {count_words(before)} words to {count_words(after)}"
        for kind, read in (("number", self._numbers), ("name", self._names)):
            was, now = read(before), read(after)
            if added := sorted(now - was):
                return f"it brings in a {kind} that was not there ({', '.join(added)})"
            if not may_cut and (lost := sorted(was - now)):
                return f"it loses a {kind} ({', '.join(lost)})"
        if self._open_quotes(before) != self._open_quotes(after):
            return "it leaves a quote mark unmatched"
        if comments(before) != comments(after) or _STRUCTURE.findall(before) != _STRUCTURE.findall(after):
            return "it adds or changes a heading, a scene break or a comment"
        first, last = widen(self._text, start, end)
        head, rest = self._text[min(first, start) : start], self._text[end:last]
        return self._against_the_rules(head + before + rest, head + after + rest) or self._more_stock(before, after)

    def _numbers(self, text: str) -> set[str]:
        return numbers_in(text, self._language.code)

    def _names(self, text: str) -> set[str]:
        language = self._language
        if "unspaced" in language.conventions:
            return {name for name in self._listed if name in text}
        capitals = {language.bare(word) for word in words(text) if word[0].isupper()} - language.function_words
        inside = set() if "capital-nouns" in language.conventions else _capitalised_mid_sentence(text, language)
        return {word.title() for word in capitals - language.titles if word in self._known_names or word in inside}

    @cached_property
    def _known_names(self) -> set[str]:
        """The bible's names, and the words that this text capitalises where no sentence begins."""
        language = self._language
        listed = {language.bare(word) for name in self._listed for word in words(name) if word[0].isupper()}
        every = words(self._text)
        lower = {language.bare(word) for word in every if word[0].islower()}
        counts = Counter(language.bare(word) for word in every if word[0].isupper())
        recurring = {word for word, count in counts.items() if count >= 3 and language.rank(word) is None}
        inside = set() if "capital-nouns" in language.conventions else _capitalised_mid_sentence(self._text, language)
        return listed | ((recurring | inside) - lower)

    def _open_quotes(self, text: str) -> list[int]:
        if self._language.code == "de":
            return [text.count("„") - text.count("“"), text.count("»") - text.count("«"), text.count('"') % 2]
        return [
            *(text.count(opening) - text.count(closing) for opening, closing in map(tuple, _PAIRED)),
            text.count('"') % 2,
        ]

    def _against_the_rules(self, before: str, after: str) -> str | None:
        def errors(text: str) -> Counter[str]:
            found = style.check(text, self._rules, language=self._language.code, names=self._listed).findings
            return Counter(each.message for each in found if each.severity == "error")

        was, now = errors(before), errors(after)
        return f"it breaks a rule: {next(iter(now - was)).rstrip('.')}" if now.total() > was.total() else None

    def _more_stock(self, before: str, after: str) -> str | None:
        """One passage's score is noisy, so it must rise and there must be a new stock phrase to name."""
        old, new = parse(before, self._language.code), parse(after, self._language.code)
        was, now = stock_phrases(old, 100), stock_phrases(new, 100)
        added = [phrase.text for phrase in now if fold(phrase.text).lower() not in fold(before).lower()]
        heavier = sum(phrase.weight for phrase in now) > sum(phrase.weight for phrase in was)
        if added and heavier and (stock_phrasing(new) or 0) > (stock_phrasing(old) or 0):
            return f"it adds stock phrasing ({', '.join(f'“{text}”' for text in added[:3])})"
        return None


def _capitalised_mid_sentence(text: str, language: Language) -> set[str]:
    found = (word for word in _MID_SENTENCE.findall(text) if word[0].isupper() and not word.isupper())
    return set(map(language.bare, found))
