"""Changing several files as one step.

The whole change is first saved as a journal. Once that exists the change has happened: whoever next takes the
book's lock finishes it. The journal is in records/ because .work/ may be deleted at any time.
"""

from __future__ import annotations

import hashlib
import json
from itertools import count
from pathlib import Path

from bookwright.book.atomic import write_atomic
from bookwright.errors import BookwrightError
from bookwright.text import read_text

JOURNAL = Path("records") / ".unfinished-change.json"


def _digest(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def unused_path(path: Path, label: str) -> Path:
    """A free name beside `path`."""
    names = (path.with_name(f"{path.stem}.{label}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


class Transaction:
    """Collects writes, and makes them in the order given. The caller holds the book's lock."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._texts: dict[Path, str | None] = {}
        self._before: dict[Path, str | None] = {}

    def watch(self, path: Path) -> None:
        """Note a file's present state: if the author changes it before the commit, theirs is kept."""
        if path not in self._before:
            self._before[path] = _digest(path)

    def write(self, path: Path, text: str | None) -> None:
        """Replace a file, or with None delete it."""
        self.watch(path)
        self._texts[path] = text

    def read(self, path: Path) -> str:
        """A file as it will be after the commit; empty if there is none."""
        self.watch(path)
        if path in self._texts:
            return self._texts[path] or ""
        return read_text(path) if path.is_file() else ""

    def will_exist(self, path: Path) -> bool:
        return self._texts[path] is not None if path in self._texts else path.is_file()

    def append(self, path: Path, text: str, *, header: str = "") -> None:
        existing = self.read(path) or header
        self.write(path, existing + ("" if existing.endswith("\n") or not existing else "\n") + text)

    def commit(self) -> None:
        changes = [
            {"path": path.relative_to(self._root).as_posix(), "before": self._before[path], "text": text}
            for path, text in self._texts.items()
            if self._before[path] != (None if text is None else hashlib.sha256(text.encode("utf-8")).hexdigest())
        ]
        self._texts, self._before = {}, {}
        if changes:
            write_atomic(self._root / JOURNAL, json.dumps(changes))
            recover(self._root)


def recover(root: Path) -> None:
    """Carry out the journal, if there is one. Doing so twice is harmless."""
    journal = root / JOURNAL
    if not journal.exists():
        return
    for path, before, text in _read_journal(root, journal):
        now = _digest(path)
        if text is None:
            if now == before:
                path.unlink(missing_ok=True)
        elif now in (before, None):
            write_atomic(path, text)
        elif now != hashlib.sha256(text.encode("utf-8")).hexdigest():
            write_atomic(unused_path(path, "bookwright"), text)  # Edited by hand meanwhile: keep both.
    journal.unlink()


def _read_journal(root: Path, journal: Path) -> list[tuple[Path, str | None, str | None]]:
    try:
        changes = [(Path(each["path"]), each["before"], each["text"]) for each in json.loads(journal.read_bytes())]
        if any(path.anchor or ".." in path.parts for path, _, _ in changes):
            raise ValueError("a path outside the book")
    except (ValueError, KeyError, TypeError):
        raise BookwrightError(
            "this note of an unfinished change is damaged.",
            path=journal,
            remedy="Move it out of the book and run `bookwright status`. Your drafts are in .work/.",
        ) from None
    return [(root / path, before, text) for path, before, text in changes]
