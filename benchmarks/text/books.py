"""The published books of a corpus folder, without Project Gutenberg's boilerplate."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from bookwright.text import read_text

_START = re.compile(r"^\*\*\* ?START OF.*$", re.M)
_END = re.compile(r"^(?:\*\*\* ?END OF|End of (?:the )?Project Gutenberg)", re.M)


def books(corpus: Path) -> Iterator[tuple[str, str, str]]:
    """Each book's name, language and text. A folder of chapters is one book."""
    for path in sorted((corpus / "human").glob("*/*")):
        text = "\n\n".join(map(read_text, sorted(path.iterdir()) if path.is_dir() else [path]))
        language = path.parent.name if len(path.parent.name) == 2 else "en"
        yield path.stem, language, _END.split(_START.split(text)[-1])[0]
