"""Reading records/log/: one JSON line for each thing that happened to a chapter."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from bookwright.book import Book
from bookwright.book.folder import numbered_files
from bookwright.errors import BookwrightError
from bookwright.text import read_text


def read_log(root: Path, chapter: int | None) -> list[dict[str, Any]]:
    book = Book(root)
    with book.locked():
        logs = numbered_files(book.records / "log", ".jsonl")
        path = logs.get(max(logs, default=0) if chapter is None else chapter)
        lines = read_text(path).split("\n") if path else []
    events = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                events.append(dict(json.loads(line)))
            except (ValueError, TypeError):
                raise BookwrightError(
                    "this line of the log is damaged.", path=path, line=number, remedy="Delete it."
                ) from None
    return events
