"""The nine ways to rework a flat passage."""

from __future__ import annotations

from functools import cache

from bookwright.book.schema import Strict, Text, load
from bookwright.resources import TEMPLATES


class Technique(Strict):
    how: Text
    before: Text
    after: Text


class _Techniques(Strict):
    techniques: dict[str, Technique]


@cache
def techniques() -> dict[str, Technique]:
    return load(_Techniques, TEMPLATES / "techniques.yaml").techniques


def is_technique(name: str) -> bool:
    """Whether a model's label names one of them, perhaps among others."""
    plain = name.casefold().replace("é", "e").replace("ised", "ized").replace("_", " ")
    return any(known.replace("é", "e") in plain for known in techniques())
