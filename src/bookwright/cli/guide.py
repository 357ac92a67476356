"""`bookwright guide`"""

from __future__ import annotations

from bookwright.resources import TEMPLATES
from bookwright.text import read_text


def guide() -> None:
    """Print the craft guide that the writer and the style linter work from."""
    print(read_text(TEMPLATES / "craft.md"))
