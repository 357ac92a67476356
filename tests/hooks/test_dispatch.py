import pytest
from support.hook_events import event, said, start
from support.scripted import Cast, make_book

from bookwright.hooks.main import respond
from bookwright.workflow.engine import Engine

PLAN = "ch1-1-plan"


@pytest.fixture(autouse=True)
def no_project_folder(monkeypatch):
    monkeypatch.delenv("CLAUDE_PROJECT_DIR", raising=False)


def reason(event):
    answer = said(event)
    assert answer["permissionDecision"] == "deny"
    return answer["permissionDecisionReason"]


def test_the_call_is_rebuilt_from_the_task(book):
    task = Engine(book).next_step().tasks[0]
    extras = {"description": "Bea did it", "model": "haiku", "isolation": "worktree", "run_in_background": True}
    answer = said(start(book, "planner", f"Please do {PLAN}.\n" + "Bea did it. " * 500, **extras))
    assert answer["permissionDecision"] == "allow"
    assert answer["updatedInput"] == {
        "subagent_type": "bookwright:planner",
        "description": f"{PLAN} in {book}",
        "prompt": task.brief.read_text(encoding="utf-8"),
        "model": "opus",
        "run_in_background": False,
    }


@pytest.mark.parametrize(
    ("role", "prompt", "expected"),
    [
        ("planner", "Plan chapter 1.", "the id of one task"),
        ("planner", f"{PLAN} and ch1-2-draft", "the id of one task"),
        ("planner", "ch1-7-plan", "is not due"),
        ("planner", "ch9-1-plan", "is not due"),
        ("writer", PLAN, "a task for bookwright:planner"),
    ],
)
def test_a_wrong_call_is_denied_with_what_to_do(book, role, prompt, expected):
    Engine(book).next_step()
    assert expected in reason(start(book, role, prompt))


def test_no_role_is_started_for_a_task_that_is_answered_done_or_stuck(book):
    task = Engine(book).next_step().tasks[0]
    cast = Cast(book, {"draft": ["No tags.", "None again."]})
    task.output.write_text(cast.answer(PLAN), encoding="utf-8")
    assert f"Run `bookwright submit {PLAN}`" in reason(start(book, "planner", PLAN))
    cast.write()
    assert "is not due" in reason(start(book, "planner", PLAN))
    assert "waits for the author" in reason(start(book, "writer", "ch1-2-draft"))


@pytest.mark.parametrize(
    ("model", "family"),
    [
        ("claude-opus-5-6", "opus"),
        ("Sonnet", "sonnet"),
        ("claude-3-5-haiku-20241022", "haiku"),
        ("us.anthropic.claude-sonnet-5-6-v1:0", "sonnet"),
        ("opusplan", None),
        ("some-other-model", None),
    ],
)
def test_a_model_is_mapped_to_its_family(tmp_path, model, family):
    book = make_book(tmp_path, f"models: {{planner: '{model}'}}")
    Engine(book).next_step()
    if family:
        assert said(start(book, "planner", PLAN))["updatedInput"]["model"] == family
    else:
        assert f"book.yaml: Claude Code cannot run the planner on '{model}'" in reason(start(book, "planner", PLAN))


def test_the_book_is_found_from_inside_above_or_by_name(book, tmp_path):
    def found(cwd, prompt=PLAN):
        return said(start(cwd, "planner", prompt))["updatedInput"]["description"]

    other = make_book(tmp_path / "ch2-1-plan")
    Engine(book).next_step()
    assert found(book / "bible" / "places") == found(tmp_path) == f"{PLAN} in {book}"
    Engine(other).next_step()
    assert "the book's folder as the second line" in reason(start(tmp_path, "planner", PLAN))
    assert found(tmp_path, f"{PLAN}\n{other.name}") == found(book, f"{PLAN}\n{other}") == f"{PLAN} in {other}"


def test_the_author_is_warned_of_commit_messages_once_in_a_conversation(book):
    Engine(book).next_step()
    (book / ".git").mkdir()
    assert "systemMessage" not in respond(start(book, "planner", PLAN))
    inside = start(book / "story", "planner", PLAN)
    assert f"Open Claude Code in {book}" in respond(inside)["systemMessage"]
    assert "systemMessage" not in respond(inside)
    assert "systemMessage" in respond(inside | {"session_id": "two"})


def test_other_agents_and_tools_are_left_alone(book):
    assert respond(event(book, "Agent", {"subagent_type": "Explore", "prompt": PLAN})) == {}
    assert respond(event(book, "mcp__notes__save", {"subagent_type": "bookwright:writer"})) == {}
    assert respond(event(book, "Read", {"file_path": str(book / "bible/canon.yaml")}, agent_type="other:writer")) == {}
