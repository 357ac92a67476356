"""The forms of a verb, from `templates/languages/verbs/`. A stemmer connects too few of them outside English."""

from __future__ import annotations

from functools import cache
from typing import Any

from bookwright.text.language import LANGUAGES, Language, fold, load_data, unligated

#: With less before a regular ending, "mer" would be a verb, and "ma" one of its forms.
_SHORTEST_ROOT = 2


@cache
def conjugated(infinitive: str, language: Language) -> frozenset[str]:
    """The forms of a verb, folded and unligated. None if the word is no infinitive, or the language has no table."""
    data = _data(language)
    verb = _plain(infinitive, language)
    if (
        verb in data.get("not_verbs", "").split()
        or verb in language.function_words
        and verb not in data.get("verbs", ())
    ):
        return frozenset()
    for ending, patterns in _table(language).items():
        if f"^{verb}".endswith(ending):
            head = verb.removesuffix(ending.lstrip("^"))
            if data["verbs"].get(ending, "").startswith("+") and len(head) < _SHORTEST_ROOT:
                break
            forms = {verb, *(pattern.replace("~", head) for pattern in patterns)}
            return frozenset(forms - language.function_words if head else forms)
    return frozenset()


@cache
def tenses(word: str, language: Language) -> frozenset[str]:
    """The forms of every verb that this may be a form of: "rief" gives "ruft"."""
    form = _plain(word, language)
    infinitives = {
        form.removesuffix(pattern[1:]) + ending.lstrip("^")
        for ending, patterns in _table(language).items()
        for pattern in patterns
        if pattern[0] == "~" and form.endswith(pattern[1:])
    }
    verbs = (conjugated(infinitive, language) for infinitive in infinitives)
    return conjugated(word, language) or frozenset().union(*(forms for forms in verbs if form in forms))


def _plain(word: str, language: Language) -> str:
    """Without a reflexive pronoun: "s’écrier", "quejarse"."""
    plain = unligated(fold(word)).removeprefix("s'")
    reflexive: str = _data(language).get("reflexive", "")
    return plain.removesuffix(reflexive) if plain.endswith(f"r{reflexive}") else plain


@cache
def _data(language: Language) -> dict[str, Any]:
    path = LANGUAGES / "verbs" / f"{language.code}.yaml"
    return load_data(path) if language.known and path.is_file() else {}


@cache
def _table(language: Language) -> dict[str, list[str]]:
    """For each ending of an infinitive, longest first, its forms. In them "~" is what stood before that ending."""
    data = _data(language)
    table: dict[str, list[str]] = {}
    for ending in sorted(data.get("verbs", ()), key=len, reverse=True):
        patterns = table[unligated(ending)] = []
        for entry in unligated(data["verbs"][ending]).split():
            root, _, name = entry.partition("+")
            tails = data["endings"][name].split() if name else [""]
            patterns += [("" if "~" in root else "~") + root + tail.strip("-") for tail in tails]
    return table
