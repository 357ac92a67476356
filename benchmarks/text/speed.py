"""The checker's time and memory as a whole process, on Linux. Usage: speed.py CORPUS [PROSELINT]

Times are the processor's, as medians of runs that alternate with proselint's, so a busy machine weighs on both alike.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from books import books

ROOT = Path(__file__).resolve().parents[2]
CHECKER = [sys.executable, str(ROOT / "scripts" / "style_checker.py"), "--json"]


def measure(command: list[str]) -> tuple[float, float]:
    process = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, env={"BOOKWRIGHT_PYTHON": sys.executable, **os.environ}
    )
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{command[0]} could not run.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def compare(name: str, path: Path, runs: int, proselint: str | None = None) -> None:
    commands = [[*CHECKER, str(path)], *([[proselint, "check", str(path)]] if proselint else [])]
    rounds = [[measure(command) for command in commands] for _ in range(runs)]
    medians = (map(median, zip(*results, strict=True)) for results in zip(*rounds, strict=True))
    print(f"{name:28}", "   proselint ".join(f"{time:6.3f} s {memory:4.0f} MB" for time, memory in medians), flush=True)


def main(corpus: Path, proselint: str | None) -> None:
    novel = next(text for name, _, text in books(corpus) if name == "pride_and_prejudice")
    shapes = {
        "novel": novel,
        "one paragraph": " ".join(novel.split()),
        "unclosed quotes": "“Go on, ‘tell «me, she said.\n\n" * 10_000 + "“Go on, ‘tell «me, she said. " * 10_000,
    }
    with tempfile.TemporaryDirectory() as folder:
        path, book = Path(folder) / "text.md", Path(folder) / "book"
        path.write_text(novel[:17500], encoding="utf-8")
        compare("chapter", path, 15, proselint)
        for part in ("bible", "story"):
            shutil.copytree(ROOT / part, book / part)
        shutil.copy(ROOT / "book.yaml", book)
        chapter = book / "story" / "chapters" / "chapter-04.md"
        for name, text, runs in (("chapter", novel[:17500], 15), ("novel", novel, 7)):
            chapter.write_text(text, encoding="utf-8")
            compare(f"{name} in the example book", chapter, runs, proselint)
        for name, text in shapes.items():
            path.write_text(text, encoding="utf-8")
            compare(f"{name}, {len(text.split()):,}", path, 7, proselint if name == "novel" else None)
            with path.open("w", encoding="utf-8") as file:  # A child's peak memory starts from this process's.
                file.writelines([text] * 10)
            compare("  ten times that", path, 1)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else None)
