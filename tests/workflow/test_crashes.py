"""Killed at any step, or run twice at once."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.command import COMMAND, ENVIRONMENT
from support.scripted import Cast, finding, make_book

from bookwright.workflow.engine import Engine
from bookwright.workflow.status import book_status


class Killed(BaseException):
    pass


def outcome(root):
    """Every file that matters, and the calls in the log."""
    files = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for folder in ("story", "timeline", "state", "records")
        for path in (root / folder).rglob("*")
        if path.is_file() and "log" not in path.parts[-2]
    }
    log = (root / "records/log/chapter-01.jsonl").read_text(encoding="utf-8")
    return files, log.count('"event": "call"'), (root / "state/current/situation.md").read_bytes()


def cast_of(root):
    idea = lambda scene: scene + "<ideas>A twin.</ideas>"  # noqa: E731
    return Cast(root, {"continuity-linter": [{"findings": [finding()]}], "draft": [idea]})


def killing(monkeypatch, fatal):
    """Count every rename and delete, and die before each one whose number `fatal` picks."""
    steps = []
    for name in ("replace", "unlink"):
        real = getattr(Path, name)

        def step(path, *arguments, _real=real, **options):
            if path.exists():
                steps.append(path)
                if fatal(len(steps)):
                    raise Killed
            return _real(path, *arguments, **options)

        monkeypatch.setattr(Path, name, step)
    return steps


@pytest.mark.parametrize("first", range(1, 17))
def test_killed_at_every_write_the_chapter_comes_out_the_same(tmp_path, monkeypatch, first):
    clean = cast_of(make_book(tmp_path / "clean"))
    clean.write(1)
    cast = cast_of(make_book(tmp_path / "killed"))
    kills = 0
    with monkeypatch.context() as patch:
        killing(patch, lambda number: number % 16 == first % 16)
        for _ in range(100):
            try:
                status = book_status(cast.root)
                made = [
                    bool(list(cast.root.glob(f"{part}/chapter-01.*")))
                    for part in ("story/chapters", "timeline", "records/chapters")
                ]
                assert made == [status.chapters == 1] * 3, "a half-accepted chapter"
                if status.chapters:
                    break
                cast.write(1)
            except Killed:
                kills += 1
    assert kills >= 5
    assert [task.id for task, _ in cast.shown] == [task.id for task, _ in clean.shown], "a finished role was repeated"
    assert outcome(cast.root) == outcome(clean.root)


def test_an_acceptance_that_was_cut_short_survives_the_loss_of_the_work_folder(book, monkeypatch):
    cast = Cast(book)
    [task] = cast.write(until="state").tasks
    with monkeypatch.context() as patch, pytest.raises(Killed):
        killing(patch, lambda number: number == 3)
        cast.play(task)
    assert not (book / "story/chapters/chapter-01.md").exists()
    shutil.rmtree(book / ".work")
    assert book_status(book).chapters == 1 and (book / "state/current/situation.md").exists()


def test_an_answer_that_is_still_being_written_is_not_held_against_its_role(book):
    [task] = Engine(book).next_step().tasks
    task.output.write_text('{"title": "Hal', encoding="utf-8")
    for _ in range(3):
        assert Engine(book).next_step().tasks[0].id == task.id
    assert task.output.exists()


def test_processes_racing_on_one_book_take_each_answer_once(book):
    cast = Cast(book)
    step = cast.write(until="review")
    while not book_status(book).chapters:
        for task in step.tasks:
            task.output.write_text(cast.answer(task.id), encoding="utf-8")
        calls = [["submit", task.id] for task in step.tasks * 2] + [["status"]]
        racing = [
            subprocess.Popen([*COMMAND, *call], cwd=book, env=ENVIRONMENT, stdout=subprocess.DEVNULL) for call in calls
        ]
        assert [process.wait() for process in racing] == [0] * len(calls)
        step = Engine(book).next_step()
    assert outcome(book)[1] == 9


DIES = """
import os, pathlib, sys
left, replace = int(sys.argv.pop(1)), pathlib.Path.replace
def dying(*arguments):
    global left
    left -= 1
    return replace(*arguments) if left else os._exit(9)
pathlib.Path.replace = dying
from bookwright.cli.main import main
main()
"""


@pytest.mark.parametrize("renames", [1, 2, 4, 7, 9])
def test_a_process_that_dies_holding_the_lock_in_mid_acceptance(book, renames):
    cast = Cast(book)
    [task] = cast.write(until="state").tasks
    task.output.write_text(cast.answer(task.id), encoding="utf-8")
    dying = subprocess.run([sys.executable, "-c", DIES, str(renames), "submit", task.id], cwd=book, env=ENVIRONMENT)
    assert dying.returncode == 9
    if not book_status(book).chapters:
        assert not list(book.glob("timeline/*.yaml")) and Engine(book).next_step(1).accepted
    assert outcome(book)[1] == 9 and b"after chapter 1" in outcome(book)[2] and not list(book.rglob("*.partial"))
