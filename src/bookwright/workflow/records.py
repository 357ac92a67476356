"""records/chapters/: each accepted chapter's checks and fingerprint."""

from __future__ import annotations

from pydantic import ConfigDict

from bookwright.book import Book
from bookwright.book.schema import Strict, load
from bookwright.text import read_text, split_scenes
from bookwright.text.folding import fingerprint
from bookwright.workflow.markdown import uncommented
from bookwright.workflow.run import Finding


class Record(Strict):
    """The part of a record that is read back. The rest is for the author."""

    model_config = ConfigDict(extra="ignore")

    fingerprint: str = ""
    verdict: str = ""
    findings: list[Finding] = []


def prose_fingerprint(text: str) -> str:
    """A new title or comment changes nothing in the story, so neither counts as an edit."""
    return fingerprint(" § ".join(map(uncommented, split_scenes(text))))


def load_record(book: Book, chapter: int) -> Record:
    path = book.record_path(chapter)
    return load(Record, path) if path.exists() else Record()


def is_edited(book: Book, chapter: int, text: str) -> bool:
    recorded = load_record(book, chapter).fingerprint
    return bool(recorded) and recorded != prose_fingerprint(text)


def edited_chapters(book: Book) -> list[int]:
    """The chapters whose prose has changed since their ledger was made."""
    return [number for number, path in book.chapters().items() if is_edited(book, number, read_text(path))]


def watched(book: Book, chapter: int) -> list[Finding]:
    """What the reviewers of the chapter before asked to have looked at again."""
    return [finding for finding in load_record(book, chapter - 1).findings if finding.severity == "watch"]
