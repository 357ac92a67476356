"""Whether a chapter may be written now, and what the author should know before it is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count

from bookwright.book import Book
from bookwright.errors import BookwrightError
from bookwright.text import read_text
from bookwright.workflow.earlier import CHAPTERS_BACK
from bookwright.workflow.markdown import blank_comments
from bookwright.workflow.records import is_edited

_PLACEHOLDER = re.compile(r"\[\s*(?:todo|tbd|fill in|placeholder)\b[^\]]*\]|(?-i:\b(?:TODO|TBD)\b)", re.IGNORECASE)


def first_unwritten(book: Book) -> int:
    written = book.chapters()
    return next(number for number in count(1) if number not in written)


def require_writable(book: Book, chapter: int) -> None:
    first, ledger = first_unwritten(book), book.ledgers().get(chapter)
    if chapter < 1:
        raise BookwrightError("Chapters are numbered from 1.", remedy=f"The next to write is chapter {first}.")
    afresh = ""
    if chapter >= max(book.ledgers(), default=0):  # Later ledgers would be left resting on facts that are gone.
        afresh = " To write it afresh, first move its text and its ledger in timeline/ out of the book."
    if existing := book.chapters().get(chapter):
        raise BookwrightError(
            f"chapter {chapter} already exists, and Bookwright never overwrites a chapter.",
            path=existing,
            remedy=f"You can edit it by hand. The next to write is chapter {first}.{afresh}",
        )
    if chapter > first:
        raise BookwrightError(
            f"chapter {first} is missing, so chapter {chapter} has nothing to follow on from.",
            path=book.chapter_path(first),
            remedy=f"Write chapter {first} first, or save your own text under this name.",
        )
    if ledger:
        raise BookwrightError(
            f"chapter {chapter} has a ledger but no text.",
            path=ledger,
            remedy=f"Put {book.relative(book.chapter_path(chapter))} back.{afresh}",
        )
    if problem := unfilled_order(book):
        raise problem


def unfilled_order(book: Book) -> BookwrightError | None:
    text = blank_comments(book.read(book.order_path))
    found = list(_PLACEHOLDER.finditer(text))
    if not found:
        return None
    return BookwrightError(
        f"the book order still holds placeholders: {found[0].group()[:60]} is the first of {len(found)}.",
        path=book.order_path,
        line=text.count("\n", 0, found[0].start()) + 1,
        remedy="Replace each with your own words, or delete it, and ask again.",
    )


def warnings(book: Book, chapter: int) -> Iterator[str]:
    settings, ledgers = book.settings, book.ledgers()
    if settings.model_for("cold-reader") == settings.model_for("writer"):
        yield "The cold reader uses the writer's model, and models go easy on their own prose. Change one in book.yaml."
    earlier = {number: path for number, path in book.chapters().items() if number < chapter}
    if unread := [number for number in earlier if number not in ledgers]:
        yield f"{chapters_in_words(unread)}: no ledger in timeline/, so the roles do not know who learned what there."
    recent = list(earlier.items())[-CHAPTERS_BACK:]
    if edited := [number for number, path in recent if is_edited(book, number, read_text(path))]:
        yield stale_warning(edited)


def stale_warning(edited: list[int]) -> str:
    return (
        f"{chapters_in_words(edited)}: edited since the ledger was made. If the story changed, correct it in timeline/."
    )


def chapters_in_words(numbers: list[int]) -> str:
    more = f" and {len(numbers) - 10} more" if len(numbers) > 10 else ""
    return f"Chapter{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:10]))}{more}"
