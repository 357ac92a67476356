"""A book's files on disk: loading, locking, atomic writes and the format version."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bookwright.book.folder import Book

__all__ = ["Book"]


def __getattr__(name: str) -> Any:
    # Loaded on demand: the hooks and the checker import `locate` and must start quickly.
    if name == "Book":
        from bookwright.book.folder import Book

        return Book
    raise AttributeError(name)
