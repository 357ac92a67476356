"""Rebuilding state/ and timeline/history.md, to the same bytes every time."""

from __future__ import annotations

import contextlib
import re
import shutil
from collections import defaultdict
from pathlib import Path

from bookwright.book import Book
from bookwright.book.atomic import write_atomic
from bookwright.book.folder import chapter_name
from bookwright.ledger.snapshot import NOTICE, PAGES, Snapshot, scene_line, section, stance_line, told
from bookwright.ledger.story import CANON, NEVER, PlacedStance, Story


def rebuild(book: Book, story: Story) -> Path:
    """Write every snapshot and the history, and return the latest snapshot. The caller holds the lock."""
    state = book.root / "state"
    stances: dict[int, list[PlacedStance]] = defaultdict(list)
    for stance in story.stances:
        stances[stance.chapter].append(stance)
    chapters = sorted({CANON, *story.ledgers})
    for chapter in chapters:
        for name, page in Snapshot(story, chapter, stances[chapter]).pages().items():
            write_atomic(state / chapter_name(chapter) / name, page, durable=False)
    wanted = set(map(chapter_name, chapters))
    for folder in state.iterdir():
        if re.fullmatch(r"chapter-\d+", folder.name) and folder.name not in wanted:
            _clear(folder)
    write_atomic(book.root / "timeline" / "history.md", _history(story, stances), durable=False)
    latest = state / chapter_name(chapters[-1])
    _point_current(latest)
    return latest


def is_current(book: Book) -> bool:
    """Whether state/current shows the latest chapter. It is moved last, so it also tells of a rebuild cut short."""
    latest = book.root / "state" / chapter_name(max(book.ledgers(), default=CANON))
    try:
        return all((latest.parent / "current" / page).read_bytes() == (latest / page).read_bytes() for page in PAGES)
    except OSError:
        return False


def _history(story: Story, stances: dict[int, list[PlacedStance]]) -> str:
    page = f"{NOTICE}# The story so far\n"
    for chapter, ledger in story.ledgers.items():
        page += "\n## Before the story\n" if chapter == CANON else f"\n## Chapter {chapter}\n"
        page += f"\n{ledger.summary.strip()}\n" if ledger.summary else ""
        page += section("Scenes", (scene_line(story, scene.id) for scene in ledger.scenes), 3)
        page += section("Facts", (told(fact) + (f" ({fact.at})" if fact.at else "") for fact in ledger.facts), 3)
        page += section("Who knows", (stance_line(story, stance, NEVER) for stance in stances[chapter]), 3)
    return page


def _clear(folder: Path) -> None:
    """Remove our pages, and the folder unless the author keeps something else in it."""
    for page in PAGES:
        (folder / page).unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        folder.rmdir()


def _point_current(latest: Path) -> None:
    """Make state/current a relative link, or a copy where links cannot be made."""
    current = latest.with_name("current")
    if current.is_symlink() and current.readlink() == Path(latest.name):
        return
    if current.is_dir() and not current.is_symlink():
        _clear(current)
    else:
        current.unlink(missing_ok=True)  # A wrong link, or one that a sync folder turned into a text file.
    try:
        current.symlink_to(latest.name, target_is_directory=True)
    except (OSError, NotImplementedError):
        shutil.copytree(latest, current, dirs_exist_ok=True)
