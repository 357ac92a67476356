"""Write templates/languages/CODE.ranks.txt, the commonest stems of fiction. Usage: build_ranks.py CORPUS"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from math import sqrt
from pathlib import Path

from books import books

from bookwright.style.subject import Subject
from bookwright.text import parse
from bookwright.text.language import LANGUAGES

SIZE = 6000


def stem_counts(text: str, code: str) -> Counter[str]:
    """A book's stems, names left out. Where only names take capitals, that is every capitalised word."""
    document = parse(text, code)
    language = document.language
    names = Subject(document).name_words if "capital-nouns" in language.conventions else None
    counts: Counter[str] = Counter()
    for word, count in Counter(document.words).items():
        bare = language.bare(word)
        is_name = word != word.lower() if names is None else word in names
        if bare in language.function_words or (not is_name and bare.replace("-", "").isalpha()):
            counts[language.stem(word)] += count
    return counts


def main(corpus: Path) -> None:
    shelves = defaultdict(list)
    for _, code, text in books(corpus):
        shelves[code].append(stem_counts(text, code))
    for code, shelf in shelves.items():
        # Summing roots favours a word that many books use over one that a single book is about.
        scores: dict[str, float] = defaultdict(float)
        for counts in shelf:
            total = counts.total()
            for stem, count in counts.items():
                scores[stem] += sqrt(count / total)
        # One use, or one book among many, says nothing of how common a word is.
        evidence = sum(shelf, Counter()) if len(shelf) < 3 else Counter(stem for counts in shelf for stem in counts)
        stems = sorted((stem for stem in scores if evidence[stem] > 1), key=lambda stem: (-scores[stem], stem))[:SIZE]
        (LANGUAGES / f"{code}.ranks.txt").write_text("\n".join(stems) + "\n", encoding="utf-8", newline="\n")
        print(f"{code}: {len(stems)} stems from {len(shelf)} books")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
