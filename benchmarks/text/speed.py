"""The checker's time and memory as a whole process, on Linux. Usage: speed.py CORPUS [PROSELINT]"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from books import books

CHECKER = [sys.executable, "-c", "from bookwright.cli.style_checker import main; main()", "--json"]


def measure(command: list[str], runs: int) -> str:
    """Medians. Processor time is the steadier figure on a shared machine."""
    results = []
    for _ in range(runs):
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit(f"{command[0]} could not run.")
        results.append((time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    wall, processor, memory = map(median, zip(*results, strict=True))
    return f"{wall:6.2f} s, {processor:6.2f} s of processor, {memory:4.0f} MB"


def main(corpus: Path, proselint: str | None) -> None:
    novel = next(text for name, _, text in books(corpus) if name == "pride_and_prejudice")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "text.md"
        for name, text, copies, runs in (
            ("chapter", novel[:17500], 1, 9),
            ("novel", novel, 1, 3),
            ("ten novels", novel, 10, 1),
        ):
            path.write_text(text * copies, encoding="utf-8")
            print(f"{name:11}{len(text.split()) * copies:9,} words  checker   {measure([*CHECKER, str(path)], runs)}")
            if proselint and copies == 1:
                print(f"{'':28}proselint {measure([proselint, 'check', str(path)], runs)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else None)
