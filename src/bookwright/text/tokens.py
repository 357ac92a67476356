"""What a word is.

A dash separates words and is not one. A contraction, a hyphenated compound and a number such as 1,000 are one each,
and so is each Chinese or Japanese character.
"""

from __future__ import annotations

import re
from functools import cache
from itertools import accumulate, islice

from bookwright.text.markup import mask

_IDEOGRAPHS = r"\u3005-\u3007\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
#: Accents typed as separate characters, and the vowel signs of Hebrew, Arabic and Indian scripts: `\w` omits them.
_COMBINING = r"\u0300-\u036f\u05b0-\u05bd\u064b-\u0652\u0900-\u0963\u0981-\u0dff"
_PIECE = 20_000
#: No word runs across one of these.
_CUT = re.compile(r"[a-z.,] |[。\n]\n|。")


def word_pattern(prose: str) -> re.Pattern[str]:
    """The pattern of a word in this prose. The one for ideographs is slow to compile, so only they pay for it."""
    return _compile(not prose.isascii() and bool(re.search(r"[^\x00-\u3004]", prose)))


@cache
def _compile(ideographs: bool) -> re.Pattern[str]:
    letter = rf"[^\W_{_IDEOGRAPHS}]" if ideographs else r"[^\W_]"
    joint = (
        rf"[{_COMBINING}]+|[*_]{{0,9}}['’\-‐‑\u00ad][*_]{{0,9}}(?={letter})|[*_]{{1,9}}(?={letter})"
        r"|(?<=\d)[.,:](?=\d)|(?<=\b[A-Za-z])\.(?=[A-Za-z]\.)|- ?\n(?=[a-zà-ÿ])"
    )
    # Most words are plain letters before a space or a comma, and that is far quicker to test first.
    word = rf"[a-zA-Z]+(?=[ ,;!?\n])|{letter}+(?:(?! )(?:{joint}){letter}*)*"
    return re.compile(rf"({word}|[{_IDEOGRAPHS}])" if ideographs else f"({word})")


def tokenize(prose: str) -> tuple[list[str], list[int]]:
    """The words and their offsets. Splitting keeps the loop out of Python, and a piece at a time keeps memory low."""
    split = word_pattern(prose).split
    found: list[str] = []
    starts: list[int] = []
    shared: dict[str, str] = {}  # A novel has few different words: keep one copy of each.
    start = 0
    while start < len(prose):
        cut = _CUT.search(prose, start + _PIECE)
        end = cut.end() if cut else len(prose)
        parts = split(prose[start:end])
        found += map(shared.setdefault, parts[1::2], parts[1::2])
        starts += islice(accumulate(map(len, parts), initial=start), 1, len(parts), 2)
        start = end
    return found, starts


def words(text: str) -> list[str]:
    """The words of the prose, as written. Headings, front matter and comments are left out."""
    prose = mask(text)
    return [text[match.start() : match.end()] for match in word_pattern(prose).finditer(prose)]


def count_words(text: str) -> int:
    prose = mask(text)
    return len(word_pattern(prose).findall(prose))
