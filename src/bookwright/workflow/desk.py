"""Everything that one command needs to work on one chapter, and the changes that it will commit."""

from __future__ import annotations

import datetime
import json
from collections.abc import Callable
from functools import cached_property

from bookwright.book import Book
from bookwright.book.folder import chapter_name
from bookwright.book.settings import WordRange
from bookwright.book.transaction import Transaction
from bookwright.ledger.loading import load_story
from bookwright.ledger.story import Story
from bookwright.style import Rules, load_rules
from bookwright.style.rules import listed_terms
from bookwright.text import Language, get_language
from bookwright.workflow.earlier import EarlierProse
from bookwright.workflow.outline import Outline
from bookwright.workflow.plan import ChapterPlan, as_planned
from bookwright.workflow.run import Run, RunFolder


class Desk:
    def __init__(
        self, book: Book, run: Run, progress: Callable[[str], None] | None = None, *, offline: bool = False
    ) -> None:
        self.book, self.run, self.progress, self.offline = book, run, progress, offline
        self.settings = book.settings
        self.chapter = run.chapter
        self.folder = RunFolder(book, run.chapter)
        self.changes = Transaction(book.root)
        #: What happened during this command, for the author. The orchestrator relays it, so it holds no story data.
        self.news: list[str] = []
        self._planned: tuple[ChapterPlan, Story] | None = None

    @cached_property
    def story(self) -> Story:
        return load_story(self.book)

    @cached_property
    def rules(self) -> Rules:
        return load_rules(self.book.style_path)

    @cached_property
    def terms(self) -> dict[str, tuple[str, ...]]:
        return listed_terms(self.rules)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.book.read(self.book.outline_path))

    @cached_property
    def earlier(self) -> EarlierProse:
        return EarlierProse(self.book, self.story, self.chapter)

    @cached_property
    def language(self) -> Language:
        return get_language(self.settings.language)

    @property
    def length(self) -> WordRange:
        return self.settings.length.of(self.chapter)

    @property
    def plan(self) -> ChapterPlan:
        assert self.run.plan is not None, "the chapter is not planned"
        return self.run.plan

    @property
    def planned(self) -> Story:
        if self._planned is None or self._planned[0] is not self.plan:
            self._planned = (self.plan, as_planned(self.story, self.chapter, self.plan))
        return self._planned[1]

    def log(self, event: str, text: str, **details: object) -> None:
        now = datetime.datetime.now(datetime.timezone.utc).isoformat(timespec="seconds")
        line = json.dumps(
            {"time": now, "chapter": self.chapter, "event": event, "text": text, **details}, ensure_ascii=False
        )
        self.changes.append(self.book.records / "log" / f"{chapter_name(self.chapter)}.jsonl", line + "\n")

    def announce(self, event: str, text: str) -> None:
        self.news.append(text)
        self.log(event, text)

    def warn(self, text: str, *, aloud: bool = True) -> None:
        """Tell the author something, or only log it, once for each chapter."""
        if text not in self.run.warned:
            self.run.warned.append(text)
            (self.announce if aloud else self.log)("warning", text)

    def commit(self) -> None:
        self.changes.write(self.folder.state, self.run.model_dump_json(indent=1, exclude_defaults=True))
        self.changes.commit()
