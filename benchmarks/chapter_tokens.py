"""What the example's chapter 4 costs in Claude Code, from the stand-in server's log. Usage: chapter_tokens.py

Tokens are estimates: bytes divided by 3.5. Exits 1 if a clean chapter misses a target.
"""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.claude_code import ClaudeCode
from support.relay import Relay, role_calls, task_of
from support.standin import StandIn, plain_text

from bookwright.book import Book
from bookwright.resources import ROOT
from bookwright.workflow import new_book
from bookwright.workflow.briefs.budget import estimate_tokens
from bookwright.workflow.replay import CHAPTER, recording, replay
from bookwright.workflow.run import Run, RunFolder

MOST_CALLS, MOST_BRIEF, MOST_INPUT = 10, 12_000, 500_000


class Cost(NamedTuple):
    scenes: int
    calls: int
    writers_brief: int
    main_turns: int
    main_tokens: int
    tokens: int

    @property
    def within_targets(self) -> bool:
        return self.calls <= MOST_CALLS and self.writers_brief <= MOST_BRIEF and self.tokens <= MOST_INPUT


def example(book: Path) -> Path:
    new_book.create(book, example=True)
    return book


def progress(book: Path) -> Run:
    run = RunFolder(Book(book), CHAPTER).load()
    assert run is not None, "the chapter was not begun"
    return run


def recorded(task_id: str) -> str:
    return recording(task_id).read_text(encoding="utf-8")


def clean_answers(book: Path, finished: Run) -> Callable[[str], str]:
    """The recorded chapter as if right first time: its final scenes are the drafts, and no linter objects."""

    def answer(task_id: str) -> str:
        task = next(task for task in progress(book).tasks if task.id == task_id)
        if task.job == "draft":
            return f"<scene>\n{finished.scenes[task.scene - 1]}\n</scene>"
        if task.job == "texture":
            return '{"rewrites": []}'
        if task.role.endswith("-linter"):
            return '{"findings": []}'
        assert task.role != "writer", "the chapter is not clean: a gate sent it back"
        return recorded([each.id for each in finished.tasks if (each.role, each.state) == (task.role, "done")][-1])

    return answer


def measure(book: Path, answer: Callable[[str], str], options: str = "") -> Cost:
    with StandIn(Relay(answer, f"bookwright next {CHAPTER} {options}")) as server:
        claude = ClaudeCode(book.with_name(f"{book.name}-claude"), server.url)
        reply = claude.ask(f"write chapter {CHAPTER}", cwd=book, plugin=ROOT).reply
    run, calls = progress(book), role_calls(server.messages)
    assert run.accepted, reply
    writers = {task.id for task in run.tasks if task.role == "writer"}
    briefs = [plain_text(call.body["messages"][0]) for call in calls if task_of(call) in writers]
    main = [request for request in server.messages if not task_of(request)]
    return Cost(
        len(run.scenes),
        len(calls),
        max(map(estimate_tokens, briefs)),
        len(main),
        sum(request.tokens for request in main),
        sum(request.tokens for request in server.messages),
    )


def costs(folder: Path) -> dict[str, Cost]:
    list(replay(example(folder / "replayed")))
    finished = progress(folder / "replayed")
    full, quick = example(folder / "full"), example(folder / "quick")
    return {
        "clean, full": measure(full, clean_answers(full, finished)),
        "clean, quick": measure(quick, clean_answers(quick, finished), "--quick"),
        "as recorded": measure(example(folder / "recorded"), recorded),
    }


def main() -> int:
    os.environ["BOOKWRIGHT_PERPLEXITY"] = "off"
    with tempfile.TemporaryDirectory() as folder:
        found = costs(Path(folder))
    print("| Chapter | Scenes | Role calls | Largest writer's brief | Main turns | Main tokens | All input tokens |")
    print("|---" * 7 + "|")
    for name, cost in found.items():
        print(f"| {name} | {' | '.join(f'{figure:,}' for figure in cost)} |")
    print(f"| target, clean | 3 | {MOST_CALLS} | {MOST_BRIEF:,} | | | {MOST_INPUT:,} |")
    return int(not all(cost.within_targets for name, cost in found.items() if name.startswith("clean")))


if __name__ == "__main__":
    sys.exit(main())
