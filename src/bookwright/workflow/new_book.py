"""Making a book's folder from the skeleton or the example. No file that exists is touched."""

from __future__ import annotations

import json
from pathlib import Path

from bookwright.book import Book
from bookwright.book.locate import MARKER
from bookwright.errors import BookwrightError
from bookwright.ledger import state_folder
from bookwright.ledger.loading import load_story
from bookwright.resources import EXAMPLE_PARTS, ROOT, TEMPLATES
from bookwright.text import read_text

SETTINGS = Path(".claude") / "settings.json"
_OURS = TEMPLATES / "claude-settings.json"
_FOLDERS = (
    "bible/characters",
    "bible/places",
    "bible/items",
    "bible/groups",
    "story/chapters",
    "story/plans",
    "timeline",
)


def create(root: Path, *, example: bool = False) -> tuple[list[str], list[str]]:
    """Return the files made, and those left alone because they were there. In a book, only the settings are added."""
    if root.exists() and not root.is_dir():
        raise BookwrightError("this is a file, not a folder.", path=root, remedy="Choose another name.")
    is_book = (root / MARKER).exists()
    story = _example() if example else _skeleton(root.resolve().name)
    kept = [name for name in story if (root / name).exists()]
    if example and (kept or any(root.glob("story/chapters/*"))):
        raise BookwrightError(
            "this folder already holds a book's files, and the example would be mixed in with them.",
            path=root,
            remedy="Name a new folder.",
        )
    extras = {SETTINGS.as_posix(): _OURS.read_bytes(), ".gitignore": b".work/\n"}
    kept += [name for name in extras if (root / name).exists()]
    files = {name: data for name, data in ({} if is_book else story).items() | extras.items() if name not in kept}
    for name in sorted(files, key=lambda name: name == MARKER):  # The marker last: with it, the folder is a book.
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        with (root / name).open("xb") as file:
            file.write(files[name])
    if not is_book:
        for folder in _FOLDERS:
            (root / folder).mkdir(parents=True, exist_ok=True)
        book = Book(root)
        if not (root / "state").exists() and (example or not (root / "timeline" / "history.md").exists()):
            with book.locked():
                state_folder.rebuild(book, load_story(book))
    return sorted(files), sorted(kept)


def missing_settings(root: Path) -> BookwrightError | None:
    """What the book's Claude Code settings lack, if anything."""
    path = root / SETTINGS
    if not path.exists():
        return BookwrightError(
            "this book has no Claude Code settings, so every step will ask for permission.",
            path=path,
            remedy="Run `bookwright init .` in the book to add them.",
        )
    ours = json.loads(read_text(_OURS))
    try:
        theirs = json.loads(read_text(path))
        complete = set(ours["permissions"]["allow"]) <= set(theirs.get("permissions", {}).get("allow", []))
        complete &= "defaultMode" in theirs["permissions"]
        complete &= (
            theirs.get("includeGitInstructions") is False and ours["env"].items() <= theirs.get("env", {}).items()
        )
    except (ValueError, AttributeError, KeyError, TypeError):
        complete = False
    remedy = f"Add this to the file: {json.dumps(ours)}"
    return None if complete else BookwrightError("these settings lack what Bookwright needs.", path=path, remedy=remedy)


def _example() -> dict[str, bytes]:
    paths = (path for part in EXAMPLE_PARTS for path in (ROOT / part, *sorted((ROOT / part).rglob("*"))))
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths if path.is_file()}


def _skeleton(folder_name: str) -> dict[str, bytes]:
    skeleton = TEMPLATES / "book"
    files = {path.relative_to(skeleton).as_posix(): path.read_bytes() for path in skeleton.rglob("*") if path.is_file()}
    title = json.dumps(
        " ".join(folder_name.replace("-", " ").replace("_", " ").split()).title() or "Untitled", ensure_ascii=False
    )
    files[MARKER] = files[MARKER].replace(b"title: Untitled", f"title: {title}".encode("utf-8", "replace"))
    return files
