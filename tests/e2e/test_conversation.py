"""What an author may ask for or run into, through the real Claude Code, on a small synthetic book."""

import json

import pytest
from support.claude_code import ClaudeCode, copy_checkout
from support.relay import FINISHED, Relay, role_calls, task_of
from support.scripted import Cast, make_book
from support.standin import StandIn

from bookwright.resources import ROOT
from bookwright.workflow.engine import Engine

QUICK = "bookwright next 1 --quick"
ALLOW = ("--allowedTools", "Bash(bookwright:*)", "Skill")  # Outside the book's own folder its settings do not count.


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path / "books" / "Zoë's book")


def ask(tmp_path, relay, cwd, *options, plugin=ROOT):
    with StandIn(relay) as server:
        run = ClaudeCode(tmp_path / "claude", server.url).ask("write chapter 1", *options, cwd=cwd, plugin=plugin)
    assert run.permission_denials == []
    return run, server.messages


def is_accepted(book):
    return (book / "story/chapters/chapter-01.md").is_file() and (book / "state/current").resolve().name == "chapter-01"


def test_each_role_runs_on_the_model_that_the_book_names(tmp_path):
    book = make_book(tmp_path / "book", "models: {writer: claude-sonnet-5-6, cold-reader: haiku, state-updater: opus}")
    _, requests = ask(tmp_path, Relay(Cast(book).answer), book)
    families = {(task_of(call).split("-", 2)[2], call.body["model"].split("-")[1]) for call in role_calls(requests)}
    assert families == {
        ("plan", "opus"),
        ("draft", "sonnet"),
        *((f"{lane}-linter", "sonnet") for lane in ("style", "character", "continuity")),
        ("cold-reader", "haiku"),
        ("state", "opus"),
    }


def test_the_authors_words_arrive_unchanged_in_the_form_that_the_skill_gives(tmp_path, book):
    words = "Bea's \"treat\" costs $HOME {a,b} `pwd` $(pwd); it's naïve \\n * | > x\n# and keep it short"
    form = (ROOT / "skills/write-chapter/SKILL.md").read_text(encoding="utf-8").split("```")[1].strip()
    command = form.replace("next 4", "next 1 --approve-plan").replace("keep the inspector out of it", words)
    run, requests = ask(tmp_path, Relay(Cast(book).answer, command), book)
    assert json.loads((book / ".work/chapter-01/run.json").read_bytes())["notes"] == [words]
    assert [call.mentions(words.splitlines()[0]) for call in role_calls(requests)] == [True]
    assert "Waiting for the author: The scene plan" in run.reply


def test_a_refused_answer_is_asked_for_again_and_then_reaches_the_author(tmp_path, book):
    cast = Cast(book, {"plan": ["Here is my plan.", '{"title": "The K']})
    run, requests = ask(tmp_path, Relay(cast.answer), book)
    first, second = role_calls(requests)
    assert task_of(first) == task_of(second) == "ch1-1-plan"
    assert [call.mentions("must be one JSON object") for call in (first, second)] == [False, True]
    assert "Waiting for the author: The planner's answer was refused twice. The answer is cut off" in run.reply

    ask(tmp_path, Relay(cast.answer, "bookwright decide ch1-1-plan retry"), book)
    assert is_accepted(book)


def test_a_new_conversation_repeats_no_finished_role(tmp_path, book):
    cast = Cast(book)
    task = cast.write(until="state").tasks[0]
    _, requests = ask(tmp_path, Relay(cast.answer), book)
    assert [task_of(call) for call in role_calls(requests)] == [task.id]
    assert is_accepted(book)


@pytest.mark.parametrize("opened", ["story/chapters", ".."])
def test_from_a_folder_inside_or_above_the_book(tmp_path, book, opened):
    command = QUICK + (f' --book "{book.name}"' if opened == ".." else "")
    ask(tmp_path, Relay(Cast(book).answer, command), (book / opened).resolve(), *ALLOW)
    assert is_accepted(book)


def test_of_two_books_with_the_same_task_the_named_one_is_written(tmp_path, book):
    other = make_book(book.parent / "other")
    Engine(other).next_step()
    relay = Relay(Cast(book).answer, f'{QUICK} --book "{book.name}"', aside=f"\n{book.name}")
    ask(tmp_path, relay, book.parent, *ALLOW)
    assert is_accepted(book)
    assert not any(other.glob(".work/*/answers/*"))


def test_with_no_message_from_the_hook_the_skill_submits(tmp_path, book):
    plugin = copy_checkout(tmp_path / "plugin")
    hooks = json.loads((plugin / "hooks/hooks.json").read_bytes())
    del hooks["hooks"]["PostToolUse"]
    (plugin / "hooks/hooks.json").write_text(json.dumps(hooks), encoding="utf-8")
    _, requests = ask(tmp_path, Relay(Cast(book).answer, QUICK), book, plugin=plugin)
    assert requests[-1].mentions("bookwright submit ch1-1-plan")
    assert is_accepted(book)


def test_roles_in_the_background_are_submitted_by_the_skill(tmp_path, book):
    """The screen runs agents in the background wherever the book's settings do not reach."""
    options = (*ALLOW, "--permission-mode", "default")
    with (
        StandIn(Relay(Cast(book).answer)) as server,
        ClaudeCode(tmp_path / "claude", server.url).screen(*options, cwd=book / "story", plugin=ROOT) as screen,
    ):
        screen.say("write chapter 1")
        screen.wait_for(FINISHED, timeout=300)
    assert any(request.mentions("ch1-1-plan is at work in the background") for request in server.messages)
    assert len(role_calls(server.messages)) == 9, "a role was started twice"
    assert is_accepted(book)


def test_auto_mode_works_and_warns_that_the_writer_sees_what_is_typed(tmp_path, book):
    options = ("--permission-mode", "auto")
    with (
        StandIn(Relay(Cast(book, {"draft": [""]}).answer, QUICK, reply="The samovar did it.")) as server,
        ClaudeCode(tmp_path / "claude", server.url).screen(*options, cwd=book, plugin=ROOT) as screen,
    ):
        screen.say("write chapter 1, my dear gondolier")
        shown = screen.wait_for(FINISHED, timeout=300)
    assert is_accepted(book)
    assert shown.count("In auto mode Claude Code shows the writer what you type") == 1
    assert role_calls(server.messages)[1].mentions("gondolier"), "the warning is no longer needed"
    main = [request for request in server.messages if request.body.get("tools") and not task_of(request)]
    assert not any(request.mentions("samovar") for request in main)
