"""What the checker needs of the book around a file: its language, its names and the chapters that come before.

Loading a `Book` validates all of it and takes as long as checking a chapter. So a book whose few relevant values are
plainly written is read directly, and any other goes to `Book`, which alone knows the defaults and words the errors.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

from bookwright.book.locate import MARKER
from bookwright.text import read_text, split_front_matter
from bookwright.text.yamlfile import parse_yaml

_SHEETS = ("characters", "places", "items", "groups")
_CHAPTER = re.compile(r"chapter[-_ ]?([0-9]{1,5})\.md", re.IGNORECASE)


class Surroundings(NamedTuple):
    language: str
    names: list[str]
    #: In reading order.
    chapters: list[Path]


def read_surroundings(root: Path) -> Surroundings:
    files = (root / "story" / "chapters").glob("*")
    numbered = sorted((int(match[1]), path) for path in files if (match := _CHAPTER.fullmatch(path.name)))
    chapters = [path for _, path in numbered]
    settings, names = parse_yaml(read_text(root / MARKER), root / MARKER).data, _names(root)
    language: Any = settings.get("language") if isinstance(settings, dict) and settings.get("format") == "1" else None
    if all(isinstance(value, str) and value.strip() for value in (language, *names)):
        return Surroundings(language, names, chapters)
    from bookwright.book import Book

    book = Book(root)
    return Surroundings(book.settings.language, book.names(), chapters)


def _names(root: Path) -> list[Any]:
    """Each sheet's name and aliases as they stand, which may be missing or not text."""
    names = []
    for path in (path for kind in _SHEETS for path in sorted((root / "bible" / kind).glob("*"))):
        if path.suffix.lower() == ".md" and not path.name.startswith((".", "~")):
            head = parse_yaml(split_front_matter(read_text(path))[0] or "", path, first_line=2).data
            head = head if isinstance(head, dict) else {}
            aliases = head.get("aliases") or []
            names += [head.get("name"), *(aliases if isinstance(aliases, list) else [aliases])]
    return names
