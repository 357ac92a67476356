"""Turning orders into tasks on disk, and taking their answers."""

from __future__ import annotations

import re

from bookwright.errors import BookwrightError
from bookwright.workflow import pipeline
from bookwright.workflow.answers import MAX_BYTES, Refusal, read_answer
from bookwright.workflow.briefs.budget import estimate_tokens, templates
from bookwright.workflow.desk import Desk
from bookwright.workflow.run import Order, Task

TASK_ID = re.compile(r"\bch([0-9]{1,5})-[0-9]+-[a-z]+(?:-[a-z]+)?\b")
_REASONS_BYTES = 2_200


def chapter_of(task_id: str) -> int:
    if match := TASK_ID.fullmatch(task_id):
        return int(match[1])
    raise unknown(task_id)


def unknown(task_id: str) -> BookwrightError:
    return BookwrightError(f"There is no task '{task_id[:80]}'.", remedy="Run `bookwright next` to see what is due.")


def advance(desk: Desk) -> None:
    """Make the open tasks match what the pipeline wants now."""
    run = desk.run
    waiting = run.waiting
    still_wanted = []
    for order in pipeline.orders(desk):
        same = (task for task in run.tasks if task.state == "open" and _is_for(task, order))
        task = next(same, None) or _issue(desk, order)
        desk.changes.write(desk.folder.brief(task), order.brief + _delivery(desk, task))
        still_wanted.append(task.id)
    for task in run.tasks:
        if task.state == "open" and task.id not in still_wanted:
            task.state = "dropped"
    if run.waiting and run.waiting != waiting:
        desk.log("waiting", f"Waiting for the author's decision: {run.waiting}.")


def hand_in(desk: Desk, task: Task) -> None:
    """Take a task's answer, or raise a Refusal."""
    answer = read_answer(desk.folder.output(task))
    position = len(desk.news)
    outcome = pipeline.TAKERS[task.job](desk, task, answer)
    task.state = "done"
    task.attempts += 1
    desk.news.insert(position, outcome)
    _log_call(desk, task, "call", outcome, answer)


def refuse(desk: Desk, task: Task, refusal: Refusal) -> None:
    """Count a refusal, and move the answer aside: it is kept, and the next attempt starts from no file."""
    task.refusals.append(refusal.reasons)
    task.attempts += 1
    output = desk.folder.output(task)
    answer = ""
    if output.is_file():
        with output.open("rb") as file:
            answer = file.read(MAX_BYTES).decode("utf-8", "replace")
        desk.changes.write(desk.folder.refused(task), answer)
        desk.changes.write(output, None)
    _log_call(desk, task, "refused", f"Refused the {task.role}'s answer. {' '.join(refusal.reasons)}", answer)


def _is_for(task: Task, order: Order) -> bool:
    return (task.role, task.job, task.scene, task.key) == (order.role, order.job, order.scene, order.key)


def _issue(desk: Desk, order: Order) -> Task:
    name = order.role if order.job == "review" else order.job
    task = Task(
        id=f"ch{desk.chapter}-{len(desk.run.tasks) + 1}-{name}",
        role=order.role,
        job=order.job,
        scene=order.scene,
        key=order.key,
    )
    desk.run.tasks.append(task)
    desk.folder.output(task).parent.mkdir(parents=True, exist_ok=True)
    desk.changes.write(desk.folder.output(task), None)  # Left by a run whose progress file was deleted.
    return task


def _delivery(desk: Desk, task: Task) -> str:
    """The end of a brief. It is no part of what a verdict is bound to, so a book can be moved in mid-chapter."""
    reasons, room = [], _REASONS_BYTES
    for reason in task.refusals[-1] if task.refusals else []:
        room -= len(reason.encode("utf-8"))
        if room >= 0:
            reasons.append(reason)
    refused = desk.folder.refused(task)
    return (
        templates()
        .get_template("briefs/delivery.md.j2")
        .render(
            output=desk.folder.output(task),
            reasons=reasons,
            refused=refused if reasons and desk.changes.will_exist(refused) else None,
        )
    )


def _log_call(desk: Desk, task: Task, event: str, text: str, answer: str) -> None:
    desk.log(
        event,
        text,
        task=task.id,
        role=task.role,
        model=desk.settings.model_for(task.role),
        estimated_brief_tokens=estimate_tokens(desk.changes.read(desk.folder.brief(task))),
        estimated_answer_tokens=estimate_tokens(answer),
    )
