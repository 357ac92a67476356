"""`bookwright demo`"""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from bookwright.book import Book
from bookwright.cli.boundary import print_json, progress
from bookwright.cli.options import JsonOption
from bookwright.workflow import new_book, replay
from bookwright.workflow.records import load_record

_NOTICE = (
    "This is a replay. The roles' answers were recorded, so no model is called and no key is needed.\n"
    "The engine and its gates are running for real, on a scratch copy of the example book.\n"
)


def demo(
    into: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to put the copy. By default, a temporary folder.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Replay the writing of the example's chapter 4. It needs no key and costs nothing."""
    say = progress if as_json else print
    root = (into or Path(tempfile.mkdtemp(prefix="bookwright-demo-"))).resolve()
    say(_NOTICE)
    new_book.create(root, example=True)
    for line in replay.replay(root, progress):
        say(line)
    book = Book(root)
    if as_json:
        verdict = load_record(book, replay.CHAPTER).verdict
        print_json({"replay": True, "book": str(root), "chapter": replay.CHAPTER, "verdict": verdict})
        return
    print(f"\nRead the chapter: {book.chapter_path(replay.CHAPTER)}")
    print(f"Who knows what:   {root / 'state' / 'current' / 'knowledge.md'}")
    print(f"Its checks:       {book.record_path(replay.CHAPTER)}")
