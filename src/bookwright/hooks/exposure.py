"""What Claude Code itself adds to a role's brief when the book's settings are not in force. No hook can remove it."""

from __future__ import annotations

import json
import os
from pathlib import Path

from bookwright.book import Book
from bookwright.hooks.protocol import Json
from bookwright.workflow.new_book import SETTINGS


def warning(event: Json, book: Book) -> str:
    """Words for the author, once in a conversation. The caller holds the lock."""
    opened = Path(os.environ.get("CLAUDE_PROJECT_DIR") or event["cwd"]).resolve()
    cautions = []
    if any((folder / ".git").exists() for folder in (opened, *opened.parents)) and not _hides_git(opened):
        remedy = "Run `bookwright doctor`" if opened == book.root else f"Open Claude Code in {book.root}"
        cautions.append(f"Claude Code shows the writer your latest git commit messages. {remedy} to keep them out.")
    if event.get("permission_mode") == "auto":
        cautions.append(
            "In auto mode Claude Code shows the writer what you type here, secrets too. Shift+Tab changes the mode."
        )
    if not cautions:
        return ""
    words = f"Bookwright: {' '.join(cautions)}"
    said, record = book.work / "last-warning", f"{event.get('session_id')} {words}".encode("utf-8", "replace")
    if said.is_file() and said.read_bytes() == record:
        return ""
    said.write_bytes(record)
    return words


def _hides_git(folder: Path) -> bool:
    """Claude Code reads a project's settings only in the very folder where it was opened."""
    try:
        return json.loads((folder / SETTINGS).read_bytes())["includeGitInstructions"] is False
    except (OSError, ValueError, KeyError, TypeError):
        return False
