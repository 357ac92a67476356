"""The engine's three verbs: `next_step`, `submit` and `decide`. Each is one transaction under the book's lock."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from bookwright.book import Book
from bookwright.book.transaction import Transaction
from bookwright.errors import BookwrightError
from bookwright.ledger import state_folder
from bookwright.ledger.loading import load_story
from bookwright.workflow import choices, decisions, draft, hand_edits, readiness, tasks
from bookwright.workflow.answers import Refusal
from bookwright.workflow.desk import Desk
from bookwright.workflow.report import write_report
from bookwright.workflow.run import Run, RunFolder

MAX_NOTE = 4_000


@dataclass(frozen=True)
class Wishes:
    """What the author asked for with "write chapter N". They are remembered until the chapter is accepted."""

    note: str = ""
    quick: bool | None = None
    approve_plan: bool = False
    approve_chapter: bool = False
    #: Begin again from a new plan, or with `redraft` from the plan as it stands.
    restart: bool = False
    redraft: bool = False


@dataclass(frozen=True)
class DueTask:
    id: str
    agent: str
    model: str
    job: str
    scene: int | None
    brief: Path
    output: Path
    #: Whether this very call issued it. One that is not new may be with a role already.
    new: bool


@dataclass
class Step:
    """Where a chapter stands after a call."""

    chapter: int
    tasks: list[DueTask] = field(default_factory=list)
    decisions: list[decisions.Decision] = field(default_factory=list)
    accepted: bool = False
    draft: Path | None = None
    news: list[str] = field(default_factory=list)
    #: Why the answer that was submitted was refused.
    refused: list[str] = field(default_factory=list)


class Engine:
    """`progress` hears of slow work. With `offline`, no model is downloaded."""

    def __init__(self, root: Path, progress: Callable[[str], None] | None = None, *, offline: bool = False) -> None:
        self._root, self._progress, self._offline = root, progress, offline

    def next_step(self, chapter: int | None = None, wishes: Wishes | None = None) -> Step:
        """Start or go on with a chapter, by default the first that is not written."""
        book, wishes = Book(self._root), wishes or Wishes()
        with book.locked():
            repair_state(book)
            chapter = readiness.first_unwritten(book) if chapter is None else chapter
            readiness.require_writable(book, chapter)
            run = RunFolder(book, chapter).load()
            desk = self._desk(book, run or Run(chapter=chapter, quick=book.settings.mode == "quick"))
            known = len(desk.run.tasks)
            if desk.run.accepted:  # The author has since moved the chapter out, to have it written afresh.
                desk.run.notes, desk.run.quick = [], book.settings.mode == "quick"
            if desk.run.accepted or wishes.restart or wishes.redraft:
                choices.restart(desk, keep_plan=not wishes.restart)
            _grant(desk, wishes)
            for warning in readiness.warnings(book, desk.story, chapter):
                desk.warn(warning)
            _catch_up(desk)
            # An answer that a role finished before a crash is taken, not asked for again. One that does not pass
            # may still be being written, so only `submit` counts it as refused.
            for task in [task for task in desk.run.tasks if desk.folder.output(task).is_file()]:
                if task.state == "open" and desk.changes.will_exist(desk.folder.output(task)):
                    with contextlib.suppress(Refusal):
                        tasks.hand_in(desk, task)
                        tasks.advance(desk)
            return _finish(desk, known)

    def submit(self, task_id: str) -> Step:
        """Take a task's answer file. Submitting a finished task again changes nothing."""
        book = Book(self._root)
        with book.locked():
            run = RunFolder(book, tasks.chapter_of(task_id)).load()
            task = next((task for task in run.tasks if task.id == task_id), None) if run else None
            if run is None or task is None:
                raise tasks.unknown(task_id)
            desk, known, refused = self._desk(book, run), len(run.tasks), []
            if not run.accepted:
                readiness.require_writable(book, run.chapter)
                _catch_up(desk)
            if task.state == "done":
                desk.news.append(f"{task_id} was already handed in.")
            elif task.state == "dropped":
                refused = ["This task is out of date: the text, the plan or the rules changed after it was set."]
            else:
                try:
                    tasks.hand_in(desk, task)
                except Refusal as refusal:
                    tasks.refuse(desk, task, refusal)
                    refused = refusal.reasons
                tasks.advance(desk)
            step = _finish(desk, known)
            step.refused = refused
            return step

    def decide(self, decision_id: str, choice: str, note: str = "", scene: int | None = None) -> Step:
        book, note = Book(self._root), _checked(note)
        with book.locked():
            chapter = readiness.first_unwritten(book)
            run = RunFolder(book, chapter).load()
            decision = _chosen(decisions.waiting(book), decision_id, choice)
            if run is None or decision.kind == "sheet":
                changes = Transaction(book.root)
                news = choices.settle_sheet(book, changes, decision, choice)
                choices.record(book, changes, decision, choice, note)
                changes.commit()
                return Step(chapter, decisions=decisions.waiting(book), news=[news])
            desk, known = self._desk(book, run), len(run.tasks)
            if choice != "restart":
                _catch_up(desk)
                if not decisions.still_waits(run, decision):
                    desk.news.append(f"Your changes have overtaken {decision.id}, so nothing was decided.")
                    return _finish(desk, known)
            choices.settle(desk, decision, choice, note, scene)
            choices.record(book, desk.changes, decision, choice, note)
            tasks.advance(desk)
            return _finish(desk, known)

    def _desk(self, book: Book, run: Run) -> Desk:
        return Desk(book, run, self._progress, offline=self._offline)


def repair_state(book: Book) -> None:
    """Rebuild state/ if it is missing, behind or unlinked. The caller holds the lock."""
    if not state_folder.is_current(book):
        state_folder.rebuild(book, load_story(book))


def _checked(note: str) -> str:
    if len(note) > MAX_NOTE:
        raise BookwrightError(
            f"The note is over {MAX_NOTE:,} characters.", remedy="Put the long part in story/plan.md."
        )
    return note.strip().encode("utf-8", "replace").decode("utf-8")


def _grant(desk: Desk, wishes: Wishes) -> None:
    run, note = desk.run, _checked(wishes.note)
    if note and note not in run.notes:
        run.notes.append(note)
        desk.log("wish", f"The author asked: {note}")
        if run.cleared is not None:
            desk.news.append(
                "The checks are over, so your note is only recorded. To have it followed, revise or restart."
            )
        elif desk.changes.will_exist(desk.book.plan_path(desk.chapter)):
            desk.news.append(
                "The scenes are already planned. Your note counts from here on; --restart plans them again."
            )
        else:
            desk.news.append("Your note goes to the planner and the writer, and the continuity review checks it.")
    if wishes.quick is not None and run.cleared is None:
        run.quick = wishes.quick
    run.approve_plan |= wishes.approve_plan
    run.approve_chapter |= wishes.approve_chapter


def _catch_up(desk: Desk) -> None:
    hand_edits.adopt(desk)
    tasks.advance(desk)


def _chosen(waiting: list[decisions.Decision], decision_id: str, choice: str) -> decisions.Decision:
    decision = next((each for each in waiting if each.id == decision_id), None)
    if decision is None:
        remedy = f"These wait: {', '.join(each.id for each in waiting)}." if waiting else "Nothing waits on you."
        raise BookwrightError(f"There is no decision '{decision_id}'.", remedy=remedy)
    if choice not in decision.choices:
        raise BookwrightError(
            f"'{choice}' does not settle {decision_id}.", remedy=f"Choose {' or '.join(decision.choices)}."
        )
    return decision


def _finish(desk: Desk, known: int) -> Step:
    """Commit, and say what is due. `known` is the number of tasks that there were before this call."""
    book, run, folder = desk.book, desk.run, desk.folder
    if not run.accepted:
        draft.publish(desk)
        write_report(desk)
    desk.commit()
    if run.accepted:
        state_folder.rebuild(book, desk.story)
    due = [
        DueTask(
            task.id,
            task.role,
            desk.settings.model_for(task.role),
            task.job,
            task.scene or None,
            folder.brief(task),
            folder.output(task),
            index >= known,
        )
        for index, task in enumerate(run.tasks)
        if task.state == "open" and not task.stuck
    ]
    waiting = decisions.waiting(book)
    return Step(
        run.chapter, due, waiting, run.accepted, folder.draft if run.scenes and not run.accepted else None, desk.news
    )
