"""The roles' own files: their instructions and the cold reader's rubric."""

from __future__ import annotations

from functools import cache

from pydantic import Field

from bookwright.book import Book
from bookwright.book.schema import Strict, Text, load
from bookwright.book.settings import Role
from bookwright.resources import AGENTS, TEMPLATES
from bookwright.text import read_text


class Criterion(Strict):
    question: Text
    low: Text
    middle: Text
    high: Text


class Rubric(Strict):
    criteria: dict[str, Criterion] = Field(min_length=1)


@cache
def instructions(role: Role) -> str:
    return read_text(AGENTS / f"{role}.md")


def rubric(book: Book) -> dict[str, Criterion]:
    """The book's own rubric if it has one, else ours."""
    own = book.root / "bible" / "rubric.yaml"
    return load(Rubric, own if own.exists() else TEMPLATES / "rubric.yaml").criteria
