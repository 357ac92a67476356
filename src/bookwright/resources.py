"""Where the agents, the templates and the example book are: the checkout's root, or a wheel's copy of it."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent.parent
AGENTS = ROOT / "agents"
TEMPLATES = ROOT / "templates"
RECORDINGS = TEMPLATES / "demo"

#: The files and folders at the root that make up the example book. Its `state/` is rebuilt, not copied.
EXAMPLE_PARTS = ("book.yaml", "book-order.md", "bible", "story", "timeline", "records")
