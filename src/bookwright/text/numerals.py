"""Numbers as authors write them: digits, Roman numerals, Chinese numerals, and words in four languages."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

#: For each language: the words for 1, 2, 3…; for 20, 30, 40…; for 100 and 1,000; and those that only join.
_WORDS = {
    "en": (
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
        "eighteen nineteen",
        "twenty thirty forty fifty sixty seventy eighty ninety",
        "hundred thousand",
        "and",
    ),
    "fr": (
        "un|une|premier deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
        "vingt trente quarante cinquante soixante septante quatrevingts|quatrevingt nonante",
        "cent|cents mille",
        "et",
    ),
    "de": (
        "eins|ein zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn "
        "sechzehn siebzehn",
        "zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig",
        "hundert tausend",
        "und",
    ),
    "es": (
        "uno|primero dos tres cuatro cinco seis siete ocho nueve diez|dieci once doce trece catorce quince",
        "veinte|veinti treinta cuarenta cincuenta sesenta setenta ochenta noventa",
        "cien|ciento|cientos mil",
        "y",
    ),
    "zh": ("一 二|两 三 四 五 六 七 八 九 十", "", "百 千", "零|〇"),
}
_IN_TEXT = re.compile(r"\d+(?:[.,:]\d+)*|[零〇一二两三四五六七八九十百千]+|[^\W\d_\u3400-\u9fff]+(?:-[^\W\d_]+)*")
_ROMAN = re.compile(r"c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
_LETTERS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}


def parse_number(text: str) -> int | None:
    """The number that the whole of `text` spells, in any of these ways, or None."""
    plain = _plain(text)
    if not plain or len(plain) > 60:
        return None
    if plain.isdecimal():
        return int(plain)
    if _ROMAN.fullmatch(plain):
        values = [_LETTERS[letter] for letter in plain]
        return sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))
    return next(filter(None, (_spelled(plain, language) for language in _WORDS)), None)


def numbers_in(text: str, language: str) -> set[str]:
    """The numbers of a passage, in digits however they are written. "One" is left out: it is mostly a pronoun."""
    found = set()
    for token in _IN_TEXT.findall(text):
        if token[0].isdigit():
            found.add(re.sub(r",(?=\d{3})", "", token))
        elif language in _WORDS:
            whole = _spelled(_plain(token), language)
            parts = [whole] if whole else [_spelled(_plain(part), language) for part in token.split("-")]
            found.update(str(part) for part in parts if part and part > 1)
    return found


def _plain(text: str) -> str:
    return re.sub(r"[\s\-\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


@cache
def _values(language: str) -> dict[str, int]:
    return {
        word: first + step * index
        for row, first, step in zip(_WORDS[language], (1, 20, 100, 0), (1, 10, 900, 0), strict=True)
        for index, words in enumerate(row.split())
        for word in words.split("|")
    }


def _spelled(plain: str, language: str) -> int | None:
    values = _values(language)
    pieces = re.findall("|".join(sorted(values, key=len, reverse=True)), plain)
    if not pieces or "".join(pieces) != plain or not values[pieces[-1]]:
        return None
    total = group = 0
    for piece in pieces:
        if values[piece] >= 100 or piece == "十":
            total, group = total + (group or 1) * values[piece], 0
        else:
            group += values[piece]
    return total + group
