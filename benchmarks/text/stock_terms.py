"""How often each English stock pattern occurs in the training part, per million words. Usage: stock_terms.py CORPUS"""

from __future__ import annotations

import sys
from pathlib import Path

from passages import human, machine

from bookwright.style.patterns import find_pattern, stock_data
from bookwright.style.subject import Subject
from bookwright.text import parse


def main(corpus: Path) -> None:
    people, models = (
        Subject(parse("\n\n".join(passage.text for passage in source(corpus, held_out=False)), "en"))
        for source in (human, machine)
    )
    for rule in ("not_x_but_y", "stock_image", "stock_word"):
        print(f"{rule}: models, people")
        for entry in stock_data(people.language)[rule]:
            for pattern in entry.split("|") if " " not in entry else [entry]:
                rates = (1e6 * len(list(find_pattern(s, pattern))) / s.document.word_count for s in (models, people))
                print(*(f"{rate:4.0f}" for rate in rates), pattern)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
