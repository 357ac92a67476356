"""The perplexity gate as a book has set it up."""

from __future__ import annotations

from collections.abc import Callable

from bookwright import perplexity
from bookwright.book import Book
from bookwright.style import load_rules


def assess(
    book: Book | None, text: str, progress: Callable[[str], None] | None, *, download: bool = True
) -> perplexity.Assessment:
    if book is None:
        return perplexity.assess(text, progress=progress, download=download)
    return perplexity.assess(
        text,
        language=book.settings.language,
        model=book.perplexity_model(),
        forbidden_words=load_rules(book.style_path)["forbidden_word"].terms,
        calibration=perplexity.load_calibration(book.root / perplexity.CALIBRATION),
        use_model=book.settings.gates.perplexity != "off",
        download=download,
        progress=progress,
    )
