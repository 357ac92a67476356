"""Reading a book's ledger files into a Story."""

from __future__ import annotations

from bookwright.book import Book
from bookwright.book.schema import load
from bookwright.errors import BookwrightError
from bookwright.ledger.entries import Ledger
from bookwright.ledger.story import CANON, LedgerError, Story
from bookwright.text import read_text
from bookwright.text.yamlfile import parse_yaml


def load_story(book: Book) -> Story:
    paths = book.ledgers()
    if CANON in paths:
        raise BookwrightError(
            "chapter 0 is the story's opening state.", path=paths[CANON], remedy="Move its entries to bible/canon.yaml."
        )
    if book.canon_path.exists():
        paths[CANON] = book.canon_path
    try:
        ledgers = {chapter: load(Ledger, path) for chapter, path in paths.items()}
        return Story(ledgers, book.entities, book.settings.day_one)
    except LedgerError as error:
        path = paths[error.chapter]
        line = parse_yaml(read_text(path), path).line(*error.where)
        raise BookwrightError(f"{error}.", path=path, line=line, remedy="Correct it and try again.") from None
