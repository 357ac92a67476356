"""A language's rules, read from `templates/languages/`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from bookwright.resources import TEMPLATES

LANGUAGES = TEMPLATES / "languages"
UNDETERMINED = "und"

_PLAIN = str.maketrans({"’": "'", "ʼ": "'", "‐": "-", "‑": "-", **dict.fromkeys("*_\u00ad\r\n ")})


def fold(word: str) -> str:
    """A word in lower case, with one kind of apostrophe and hyphen, and no emphasis marks or line break inside."""
    if word.isascii() and word.isalpha():
        return word.lower()
    return unicodedata.normalize("NFC", word.translate(_PLAIN).lower())


def unligated(word: str) -> str:
    """A folded word with one spelling of what keyboards and countries spell in two: "cœur", "Straße"."""
    return word if word.isascii() else word.replace("œ", "oe").replace("æ", "ae").replace("ß", "ss")


def load_data(path: Path) -> dict[str, Any]:
    """One of the package's own data files, with every scalar as text."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    data: dict[str, Any] = yaml.load(path.read_text(encoding="utf-8"), loader)
    return data


class Language:
    """Word lists and conventions. A language with no data file has empty lists and `known` false."""

    def __init__(self, code: str, data: dict[str, Any]) -> None:
        def listed(key: str) -> frozenset[str]:
            return frozenset(data.get(key, "").split())

        self.code = code
        self.known = bool(data)
        self.name: str = data.get("name", code)
        self.function_words = listed("function_words")
        self.titles = listed("titles")
        self.honorifics = listed("honorifics")
        self.abbreviations = listed("abbreviations")
        self.elisions = listed("elisions")
        self.speech_verbs = listed("speech_verbs")
        self.unnoticed = listed("unnoticed")
        self.pronouns = listed("pronouns")
        self.determiners = listed("determiners")
        self.conventions = listed("conventions") if data else frozenset({"dash-asides"})
        self._algorithm: str | None = data.get("stemmer")
        self._clitics = re.compile(data.get("clitics", "'s$"))
        self._forms = {form: forms.split()[0] for forms in data.get("irregular", ()) for form in forms.split()}
        self._base_endings = listed("base_endings")
        self._inflections = listed("inflections")
        self._stems: dict[str, str] = {}

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def bare(self, word: str) -> str:
        """The folded word without a possessive or an elided article: "Ivo’s" gives "ivo", "l’île" gives "île"."""
        folded = fold(word)
        if "'" not in folded:
            return folded
        return self._clitics.sub("", folded) or folded

    def stem(self, word: str) -> str:
        """What the forms of a word have in common. It need not be a word itself."""
        stem = self._stems.get(word)
        if stem is None:
            bare = self.bare(word)
            bare = unligated(self._forms.get(bare, bare))
            stem = self._stems[word] = self._stemmer(bare) if len(bare) < 60 else bare
        return stem

    def is_form_of(self, word: str, base: str) -> bool:
        """Whether a word is `base` or an inflection of it. A shared stem is too loose: "sudden" is not "suddenly"."""
        form, wanted = unligated(self.bare(word)), unligated(fold(base))
        if wanted in (form, unligated(fold(word)), self._forms.get(form)):
            return True
        roots = {wanted, wanted + wanted[-1], *(wanted.removesuffix(ending) for ending in self._base_endings)}
        return self.stem(word) == self.stem(base) and any(
            form.startswith(root) and form[len(root) :] in self._inflections for root in roots
        )

    def rank(self, word: str) -> int | None:
        """The place of the word's stem among the commonest in fiction, from 1. None if it is rarer, or unmeasured."""
        return self._ranks.get(self.stem(word))

    @property
    def ranked(self) -> bool:
        """Whether this language has a frequency list, so that a rank of None means a rare word."""
        return bool(self._ranks)

    @cached_property
    def _stemmer(self) -> Callable[[str], str]:
        if self._algorithm is None:
            return str
        stem_word: Callable[[str], str] = import_module("snowballstemmer").stemmer(self._algorithm).stemWord
        return stem_word

    @cached_property
    def _ranks(self) -> dict[str, int]:
        path = LANGUAGES / f"{self.code}.ranks.txt"
        if not self.known or not path.is_file():
            return {}
        return {stem: rank for rank, stem in enumerate(path.read_text(encoding="utf-8").split(), 1)}


def get_language(code: str) -> Language:
    """The language for a code such as "en", "en-GB" or "fr_CA", or for its English name."""
    primary = re.split(r"[-_]", code.strip().lower())[0]
    return _load(primary if primary.isascii() and primary.isalpha() and len(primary) < 20 else UNDETERMINED)


@cache
def _load(code: str) -> Language:
    files = {path.stem for path in LANGUAGES.glob("??.yaml")}
    if code in files:
        return Language(code, load_data(LANGUAGES / f"{code}.yaml"))
    if len(code) > 3:
        for language in map(_load, sorted(files)):
            if language.name.lower() == code:
                return language
    return Language(code, {})
