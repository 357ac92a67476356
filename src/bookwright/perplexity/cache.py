"""Perplexities already measured, by model and passage, so that an edit costs only the passages it changed."""

from __future__ import annotations

import hashlib
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from bookwright.perplexity.models import home


class ScoreCache:
    """Holds hashes and numbers, never prose. A cache that cannot be read or written only costs time."""

    def __init__(self, model_file: Path) -> None:
        status = model_file.stat()
        self._model = f"{model_file.resolve()}\n{status.st_size}\n{status.st_mtime_ns}\n"
        self._path = home() / "perplexity-scores-1.sqlite"

    def read(self, passages: Iterable[str]) -> dict[str, float | None]:
        found: dict[str, float | None] = {}
        with suppress(sqlite3.Error, OSError), closing(self._connect()) as database:
            for passage in passages:
                row = database.execute("SELECT perplexity FROM scores WHERE key = ?", (self._key(passage),)).fetchone()
                if row:
                    found[passage] = row[0]
        return found

    def write(self, scores: Mapping[str, float | None]) -> None:
        rows = [(self._key(passage), score) for passage, score in scores.items()]
        with suppress(sqlite3.Error, OSError), closing(self._connect()) as database, database:
            database.executemany("INSERT OR REPLACE INTO scores VALUES (?, ?)", rows)

    def _key(self, passage: str) -> bytes:
        return hashlib.sha256((self._model + passage).encode("utf-8", errors="replace")).digest()

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path)
        try:
            database.execute("CREATE TABLE IF NOT EXISTS scores (key BLOB PRIMARY KEY, perplexity REAL) WITHOUT ROWID")
        except sqlite3.DatabaseError as error:
            database.close()
            if not isinstance(error, sqlite3.OperationalError):  # Damaged, not merely busy: the next use starts anew.
                self._path.unlink(missing_ok=True)
            raise
        return database
