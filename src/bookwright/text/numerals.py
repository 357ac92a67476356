"""Chapter numbers as authors write them: digits, Roman numerals, Chinese numerals, and words in four languages."""

from __future__ import annotations

import re
import unicodedata

_ONE_TO_NINETEEN = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    "un|une|premier deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    "eins|ein zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn siebzehn",
    "uno|primero dos tres cuatro cinco seis siete ocho nueve diez|dieci once doce trece catorce quince",
    "一 二|两 三 四 五 六 七 八 九",
)
_TWENTY_TO_NINETY = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "vingt trente quarante cinquante soixante septante quatrevingts|quatrevingt nonante",
    "zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig",
    "veinte|veinti treinta cuarenta cincuenta sesenta setenta ochenta noventa",
)
_VALUES = {
    word: first + step * index
    for rows, first, step in ((_ONE_TO_NINETEEN, 1, 1), (_TWENTY_TO_NINETY, 20, 10))
    for row in rows
    for index, words in enumerate(row.split())
    for word in words.split("|")
} | dict.fromkeys(("and", "et", "und", "y", "零", "〇"), 0)
_TIMES = {"十": 10, "百": 100, "千": 1000} | dict.fromkeys(("hundred", "cent", "hundert", "ciento", "cien"), 100)
_PIECE = re.compile("|".join(sorted([*_VALUES, *_TIMES], key=len, reverse=True)))
_ROMAN = re.compile(r"c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
_LETTERS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}


def parse_number(text: str) -> int | None:
    """The number that the whole of `text` spells, or None."""
    plain = re.sub(r"[\s\-\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    if not plain or len(plain) > 60:
        return None
    if plain.isdecimal():
        return int(plain)
    if _ROMAN.fullmatch(plain):
        values = [_LETTERS[letter] for letter in plain]
        return sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))
    pieces = _PIECE.findall(plain)
    if "".join(pieces) != plain or _VALUES.get(pieces[-1]) == 0:
        return None
    total = group = 0
    for piece in pieces:
        if piece in _TIMES:
            total, group = total + (group or 1) * _TIMES[piece], 0
        else:
            group += _VALUES[piece]
    return total + group
