import os
import unicodedata
from pathlib import Path

import pytest
from support.hook_events import Agent, said
from support.scripted import Cast, finding, make_book

from bookwright.book import Book
from bookwright.hooks.guard import task_files
from bookwright.hooks.main import respond
from bookwright.hooks.protocol import Ticket
from bookwright.workflow.engine import Engine
from bookwright.workflow.run import RunFolder


@pytest.fixture
def revisions(book):
    """Two writers' tasks that are open side by side."""
    findings = [finding(), finding("Ivo took the key.", scene=2)]
    tasks = Cast(book, {"style-linter": [{"findings": findings}]}).write(until="revise").tasks
    assert [task.agent for task in tasks] == ["writer", "writer"]
    return tasks


@pytest.fixture(params=["by its description", "on first touch"])
def writer(request, book, revisions, tmp_path):
    description = str(Ticket(revisions[0].id, book)) if request.param == "by its description" else None
    agent = Agent(book, tmp_path, "writer", description)
    assert agent.may("Write", revisions[0].output)
    return agent


def test_a_role_reaches_its_own_files_and_no_others(book, revisions, writer):
    mine, other = revisions
    assert writer.may("Read", mine.brief)
    assert writer.may("Write", mine.output.relative_to(book))
    assert not writer.may("Write", mine.brief)
    closed = [path for path in book.rglob("*") if path not in (mine.brief, mine.output)]
    closed += [other.output, book / "story/chapters/chapter-01.md", book.parent / "elsewhere.txt", book]
    closed += [mine.output.with_suffix(".txt"), mine.output.with_name(f"{mine.output.name}\0")]
    closed += [mine.output.parent / "nowhere" / ".." / mine.output.name, mine.output / "../../../../bible/canon.yaml"]
    if os.name != "nt":
        closed += [mine.output.with_name(mine.output.name.upper()), book / "BIBLE" / "canon.yaml"]
    assert [(tool, path) for path in closed for tool in ("Read", "Write") if writer.may(tool, path)] == []


@pytest.mark.parametrize("tool", ["Bash", "Grep", "Glob", "Edit", "Agent", "WebFetch", "mcp__files__read"])
def test_other_tools_are_denied_even_on_its_own_file(revisions, writer, tool):
    assert not writer.may(tool, revisions[0].output)


def test_a_described_agent_cannot_take_its_neighbours_task_by_touching_it_first(book, revisions, tmp_path):
    agent = Agent(book, tmp_path, "writer", str(Ticket(revisions[0].id, book)))
    assert not agent.may("Read", revisions[1].brief)
    assert Agent(book, tmp_path, "writer", str(Ticket(revisions[1].id, book)), "a2").may("Read", revisions[1].brief)


def test_no_tool_without_an_open_task_of_its_role(book, revisions, tmp_path):
    task = revisions[0]
    ticket = str(Ticket(task.id, book))
    assert not Agent(book, tmp_path, "writer", "Started some other way", "a1").may("Write", task.output)
    assert not Agent(book, tmp_path, "cold-reader", ticket, "a2").may("Write", task.output)
    assert not Agent(book, tmp_path, "cold-reader", None, "a3").may("Write", task.output)
    assert not Agent(book, tmp_path, "writer", None, "../../bible/new").may("Write", task.output)
    Cast(book).play(task)
    assert not Agent(book, tmp_path, "writer", ticket, "a4").may("Write", task.output)


@pytest.mark.skipif(os.name == "nt", reason="makes links")
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_its_answer_file_may_not_be_a_link(book, revisions, writer, link):
    link(revisions[0].output, book / "bible/canon.yaml")
    assert not writer.may("Write", revisions[0].output)


@pytest.mark.skipif(os.name == "nt", reason="makes links")
def test_the_working_folder_may_be_a_link_but_no_folder_in_it(book, revisions, writer, tmp_path):
    (book / ".work").symlink_to((book / ".work").rename(tmp_path / "unsynced"))
    assert writer.may("Write", revisions[0].output)
    answers = revisions[0].output.parent
    answers.symlink_to(answers.rename(book / "bible" / "answers"))
    assert not writer.may("Write", revisions[0].output)


def test_only_the_latest_refused_answer_is_read_and_from_a_copy(book, tmp_path):
    cast = Cast(book, {"plan": ["First try.", "Second try."]})
    cast.write()
    task = Engine(book).decide("ch1-1-plan", "retry").tasks[0]
    agent, refused = Agent(book, tmp_path, "planner", str(Ticket(task.id, book))), book / ".work/chapter-01/refused"
    assert not agent.may("Read", refused / "ch1-1-plan-1.txt")
    arguments = said(agent.call("Read", refused / "ch1-1-plan-2.txt", limit=5))["updatedInput"]
    copy = Path(arguments.pop("file_path"))
    assert (copy.read_text(encoding="utf-8"), book in copy.parents, arguments) == ("Second try.", False, {"limit": 5})


def test_an_accent_written_the_other_way_reaches_the_right_file(tmp_path):
    book = make_book(tmp_path / unicodedata.normalize("NFD", "Zoë"))
    task = Engine(book).next_step().tasks[0]
    agent = Agent(book, tmp_path, "planner", str(Ticket(task.id, book)))
    answer = said(agent.call("Write", unicodedata.normalize("NFC", str(task.output)), content="{}"))
    assert answer["updatedInput"] == {"file_path": str(task.output), "content": "{}"}


def test_a_role_says_nothing_and_stops_once_it_has_answered(revisions, writer):
    assert said(writer.call("SubagentHandback", message="Bea did it."))["updatedInput"] == {"message": "Done"}
    after = {"hook_event_name": "PostToolUse"}
    assert respond(writer.call("Write", revisions[0].output) | after) == {"continue": False}
    assert respond(writer.call("Read", revisions[0].brief) | after) == {}


def test_the_guard_and_the_engine_agree_on_every_tasks_files(book):
    cast, folder = Cast(book, {"draft": ["No tags."]}), RunFolder(Book(book), 1)
    step = Engine(book).next_step()
    while step.tasks:
        task = next(task for task in folder.load().tasks if task.id == step.tasks[0].id)
        expected = (folder.brief(task), folder.output(task), folder.refused(task))
        assert task_files(Ticket(task.id, book), task.role) == expected
        step = cast.play(step.tasks[0])
    assert step.accepted
