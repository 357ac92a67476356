"""Which language a text is in, judged by its script and its commonest words."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from functools import cache

from bookwright.text.language import LANGUAGES, UNDETERMINED, load_data

_PIECES, _PIECE = 8, 1000
#: Below this share of marker words, a text of some length is in none of the listed languages.
_LEAST_SHARE, _ENOUGH_WORDS = 0.08, 30


def detect(prose: str) -> str:
    """A language code. Latin letters that give no sign of another language count as English."""
    step = max(_PIECE, len(prose) // _PIECES)  # Spread out, because a preface may be in another language.
    sample = "".join(prose[start : start + _PIECE] for start in range(0, len(prose), step)).lower()
    sample = unicodedata.normalize("NFC", sample)
    characters = Counter(sample)

    def letters(first: str, last: str) -> int:
        return sum(count for char, count in characters.items() if first <= char <= last and char.isalpha())

    latin, kana, han = letters("a", "\u024f"), letters("\u3041", "\u30ff"), letters("\u3400", "\u9fff")
    if (han + kana) * 3 > latin:
        return "ja" if kana * 10 > han else "zh"
    if letters("\u0370", "\U0010ffff") > latin:
        return UNDETERMINED
    found = Counter(re.findall(r"[^\W\d_]+", sample))
    scores = {
        code: sum(found[word] for word in markers) + sum(min(characters[sign], 2) for sign in signs)
        for code, (markers, signs) in _markers().items()
    }
    best = max(scores, key=scores.__getitem__)
    total = found.total()
    if total >= _ENOUGH_WORDS and scores[best] < total * _LEAST_SHARE:
        return UNDETERMINED if len(found) >= _ENOUGH_WORDS else "en"
    # A stray word proves little: "go" is Polish, and "die" is German.
    markers, signs = _markers()[best]
    clues = sum(word in found for word in markers) + 2 * any(sign in characters for sign in signs)
    needed = 2 if (LANGUAGES / f"{best}.yaml").is_file() else 3
    return best if clues >= needed else "en"


@cache
def _markers() -> dict[str, tuple[list[str], str]]:
    return {
        code: (entry["words"].split(), entry.get("signs", ""))
        for code, entry in load_data(LANGUAGES / "detection.yaml").items()
    }
