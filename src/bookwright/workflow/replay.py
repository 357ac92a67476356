"""Replaying the recorded answers for the example's chapter 4 through the real engine."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

from bookwright.book import Book
from bookwright.errors import BookwrightError
from bookwright.resources import RECORDINGS
from bookwright.workflow.engine import Engine
from bookwright.workflow.run import RunFolder

CHAPTER = 4


def recording(task_id: str) -> Path:
    """Recordings are named after their tasks, which the engine numbers the same way each time."""
    found = sorted(RECORDINGS.glob(f"{task_id}.*"))
    if not found:
        raise BookwrightError(
            f"the engine asked for {task_id}, which was not recorded.", path=RECORDINGS, remedy="Reinstall Bookwright."
        )
    return found[0]


def replay(root: Path, progress: Callable[[str], None] | None = None) -> Iterator[str]:
    """Write the chapter in a copy of the example, and tell what happens."""
    engine = Engine(root, progress, offline=True)
    step = engine.next_step(CHAPTER)
    while step.tasks:
        task = step.tasks[0]
        task.output.write_bytes(recording(task.id).read_bytes())
        step = engine.submit(task.id)
        yield from (f"Refused: {reason}" for reason in step.refused)
        yield from step.news
        if any(each.job == "revise" and each.new for each in step.tasks):
            yield from _findings(root)
    if not step.accepted:
        raise BookwrightError(
            "the replay stopped before the chapter was accepted.", path=root, remedy="See `bookwright log`."
        )
    yield from _checks(root)


def _findings(root: Path) -> Iterator[str]:
    run = RunFolder(Book(root), CHAPTER).load()
    for finding in run.pending if run else []:
        yield f"    > {' '.join(finding.quote.split())}"
        yield f"    {finding.why}"


def _checks(root: Path) -> Iterator[str]:
    run = RunFolder(Book(root), CHAPTER).load()
    for name, check in (run.cleared or {}).items() if run else ():
        yield f"    {name}: {check.result}" + (f" ({check.detail})" if check.detail else "")
