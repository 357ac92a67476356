import shlex

from support.hook_events import event, said
from support.scripted import Cast

from bookwright.hooks.protocol import Ticket
from bookwright.workflow.engine import Engine


def returned(book, task, status="completed", cwd=None):
    arguments = {"subagent_type": f"bookwright:{task.agent}", "description": str(Ticket(task.id, book))}
    response = {"status": status, "content": [{"type": "text", "text": "Bea did it."}]}
    return said(event(cwd or book, "Agent", arguments, "PostToolUse", tool_response=response))


def test_of_roles_side_by_side_only_the_refused_and_the_new_are_called_for(book):
    cast = Cast(book)
    first, *others = cast.write(until="review").tasks
    context = returned(book, first)["additionalContext"]
    assert "Refused: The answer is empty" in context
    assert [task.id in context for task in (first, *others)] == [True, False, False, False]
    for task in (first, *others):
        task.output.write_text(cast.answer(task.id), encoding="utf-8")
    *early, last = (returned(book, task)["additionalContext"] for task in (first, *others))
    assert all(context.endswith("Other roles are still at work.") for context in early)
    assert last.endswith("Run now:\n  agent bookwright:state-updater, prompt ch1-9-state")


def test_a_role_in_the_background_is_left_for_the_skill_to_submit(book):
    task = Engine(book).next_step().tasks[0]
    assert returned(book, task, "async_launched")["additionalContext"].endswith(f"bookwright submit {task.id}")
    context = returned(book, task, "async_launched", cwd=book.parent)["additionalContext"]
    assert shlex.split(context)[-3:] == [task.id, "--book", str(book)]
    assert "refused" not in Engine(book).next_step().tasks[0].brief.read_text(encoding="utf-8")


def test_an_engine_error_is_passed_on_and_the_reply_is_not(book):
    task = Engine(book).next_step().tasks[0]
    task.output.write_text(Cast(book).answer(task.id), encoding="utf-8")
    (book / "book.yaml").write_text("format: 1\nmode: hasty\n", encoding="utf-8")
    answer = returned(book, task)
    assert "book.yaml:2" in answer["additionalContext"]
    assert "Bea" not in str(answer)
    assert answer["updatedToolOutput"]["content"] == [{"type": "text", "text": "Done"}]
    assert task.output.is_file()
