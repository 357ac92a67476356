"""Dialogue tags: the "said Ivo" that belongs to the narrator, even in the middle of a spoken sentence."""

from __future__ import annotations

import re

from bookwright.text.language import Language, fold

_CLAUSE = re.compile(r"[\s*_]{0,12}((?:[^\W_]|['’ \n-]|(?<=\b[A-Z][a-z])\.|(?<=\bMrs)\.|(?<=\bM)\.){1,80})")
_INVERTED = re.compile(r"(?:a|it|ut|int|ai|is|ais|èrent|irent|aient)(?:-t)?-(?:il|elle|ils|elles|je)$")
_LONGEST_SUBJECT = 3


def starts_tag(prose: str, position: int, language: Language, *, quoted: bool = True) -> bool:
    """Whether a tag begins here. With no closing quote before it, only the narrator's own verb forms can show that."""
    clause = _CLAUSE.match(prose, position)
    if not clause:
        return False
    if "unspaced" in language.conventions:
        return prose[clause.end() : clause.end() + 1] != "：" and clause[1].endswith(tuple(language.speech_verbs))
    for index, word in enumerate(clause[1].split()[: _LONGEST_SUBJECT + 1]):
        bare = language.bare(word)
        if word[0].islower() and bare.split("-")[0] in language.speech_verbs:
            return True
        if "inverted-tags" in language.conventions and not quoted:
            if word[0].islower() and _INVERTED.search(bare) and not prose.startswith(("?", " ?"), clause.end()):
                return True
            if word not in ("se", "lui", "leur", "me"):
                return False
        elif not _is_subject(word, index, language, quoted):
            return False
    return False


def _is_subject(word: str, index: int, language: Language, quoted: bool) -> bool:
    folded = fold(word)
    if folded in language.pronouns:
        return index == 0 and (quoted if word == "I" else word.islower())
    return word[0].isupper() and folded not in language.function_words
