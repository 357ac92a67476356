"""The one error that is shown to an author, with no traceback."""

from __future__ import annotations

from pathlib import Path


class BookwrightError(Exception):
    """Something could not run. Says where, what is wrong and what to do about it."""

    def __init__(
        self, message: str, *, path: Path | str | None = None, line: int | None = None, remedy: str | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.path = path
        self.line = line
        self.remedy = remedy

    def __str__(self) -> str:
        place = ""
        if self.path is not None:
            place = f"{self.path}:{self.line}: " if self.line else f"{self.path}: "
        return f"{place}{self.message}" + (f" {self.remedy}" if self.remedy else "")
