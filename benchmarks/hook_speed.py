"""The time that the PreToolUse hook adds to a tool call, as a whole process. Usage: hook_speed.py [SHELL]"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.hook_events import Agent, event, start
from support.scripted import make_book

from bookwright.hooks.protocol import Json, Ticket
from bookwright.resources import ROOT
from bookwright.workflow.engine import Engine

RUNS = 21
COMMAND = json.loads((ROOT / "hooks/hooks.json").read_bytes())["hooks"]["PreToolUse"][0]["hooks"][0]["command"]


def milliseconds(shell: str, sent: Json) -> float:
    data = json.dumps(sent, ensure_ascii=False, separators=(",", ":")).encode("utf-8")
    variables = os.environ | {"CLAUDE_PLUGIN_ROOT": str(ROOT), "BOOKWRIGHT_PYTHON": sys.executable, "LANG": "C.UTF-8"}
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        subprocess.run([shell, "-c", COMMAND], input=data, env=variables, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - began)
    return median(times) * 1000


def main(shell: str = "sh") -> None:
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        book, nowhere = make_book(Path(first, "book").resolve()), Path(second)
        task = Engine(book).next_step().tasks[0]
        planner = Agent(book, Path(first), "planner", str(Ticket(task.id, book)))
        large = "“Naïve,” she said.\n" * 44_000  # 1 MB
        for name, sent in {
            "The author's Read": event(book, "Read", {"file_path": str(book / "book.yaml")}),
            "The author's Write of 1 MB": event(book, "Write", {"file_path": str(book / "a.md"), "content": large}),
            "Our agent's Write, outside any book": Agent(nowhere, nowhere, "writer").call("Write", nowhere / "a.md"),
            "The same, of 1 MB": Agent(nowhere, nowhere, "writer").call("Write", nowhere / "a.md", content=large),
            "A role's Write": planner.call("Write", task.output, content=large[:10_000]),
            "Starting a role": start(book, "planner", task.id),
        }.items():
            print(f"| {name} | {milliseconds(shell, sent):.0f} ms |")


if __name__ == "__main__":
    main(*sys.argv[1:])
