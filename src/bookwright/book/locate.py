"""Finding the book that a file or folder belongs to."""

from __future__ import annotations

from pathlib import Path

from bookwright.errors import BookwrightError

MARKER = "book.yaml"


def find_book(start: Path) -> Path | None:
    """The nearest folder at or above `start` that holds a book."""
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if (folder / MARKER).is_file()), None)


def require_book(given: Path | None) -> Path:
    """The book named with --book, or else the one around the working folder."""
    if given is not None and (given / MARKER).is_file():
        return given.resolve()
    if given is None and (found := find_book(Path.cwd())):
        return found
    raise BookwrightError(
        f"there is no book here (no {MARKER}).",
        path=given or Path.cwd(),
        remedy="Open your book's folder, name it with --book, or make one with `bookwright init FOLDER`.",
    )
