"""What the checkout asks to have installed. Python 3.10 has no TOML reader, so the lists are found by pattern."""

import re

from bookwright.errors import BookwrightError
from bookwright.resources import ROOT

PYPROJECT = ROOT / "pyproject.toml"
CONSTRAINTS = ROOT / "constraints.txt"
_STRING = "\"[^\"]*\"|'[^']*'"


def required(name: str) -> list[str]:
    """The list with this name in pyproject.toml: `dependencies`, or an extra."""
    pattern = rf"^{name} = \[((?:[\s,]|{_STRING}|#.*\n)*)\]"
    found = re.search(pattern, PYPROJECT.read_text(encoding="utf-8"), re.MULTILINE)
    if not found:
        raise BookwrightError(f"The list `{name}` is missing.", path=PYPROJECT, remedy="Install Bookwright again.")
    return [item[1:-1] for item in re.findall(f"({_STRING})|#.*", found[1]) if item]


def pins() -> list[str]:
    lines = CONSTRAINTS.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
