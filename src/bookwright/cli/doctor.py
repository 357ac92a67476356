"""`bookwright doctor`: what is missing, and how to get it."""

import importlib.util
import platform
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated

import typer

from bookwright.book.locate import find_book, require_book
from bookwright.cli.boundary import FINDINGS, FINE, print_json
from bookwright.environment.home import home

_SET_UP = "Run `bookwright setup perplexity`."


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    required: bool
    detail: str
    remedy: str | None


def doctor(
    book: Annotated[Path | None, typer.Option("--book", help="The book's folder.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Say what is missing on this computer or wrong in this book, and how to put it right."""
    root = require_book(book) if book else find_book(Path.cwd())
    checks = [*_essentials(), *_perplexity(), _symlinks(root)]
    problems = _book_problems(root) if root else []
    passed = not problems and all(check.ok or not check.required for check in checks)
    if as_json:
        found = {"checks": [asdict(check) for check in checks], "book": root and str(root), "problems": problems}
        print_json({"passed": passed, **found})
    else:
        for check in checks:
            status = "ok" if check.ok else "missing" if check.required else "optional"
            print(f"{status:9}{check.name}: {check.detail}" + (f"\n{'':9}{check.remedy}" if check.remedy else ""))
        for problem in problems:
            print(f"{'problem':9}{problem}")
        if root and not problems:
            print(f"{'ok':9}Book: {root}")
    raise typer.Exit(FINE if passed else FINDINGS)


def _check(name: str, found: str | None, without: str, remedy: str, *, required: bool = False) -> Check:
    return Check(name, bool(found), required, found or without, None if found else remedy)


def _essentials() -> Iterator[Check]:
    yield Check("Python", ok=True, required=True, detail=platform.python_version(), remedy=None)
    yield _check(
        "Bookwright's own folder",
        str(home()) if _can_write(home()) else None,
        f"{home()} cannot be written to.",
        "Check its permissions and the free space, or set BOOKWRIGHT_HOME to another folder.",
        required=True,
    )
    yield _check(
        "Claude Code",
        shutil.which("claude"),
        "not on PATH. Writing a chapter needs it; the checks and the demo do not.",
        "Install it from https://claude.com/claude-code, unless you use it in the desktop app or an editor.",
    )


def _perplexity() -> Iterator[Check]:
    from bookwright.environment.extra import GET_A_COMPILER, find_compiler
    from bookwright.perplexity import model_ready

    skipped = "The perplexity check is skipped without it."
    has_llama = importlib.util.find_spec("llama_cpp") is not None
    compiler = find_compiler() or ("not needed, since llama.cpp is built" if has_llama else None)
    yield _check("C++ compiler", compiler, "not found. It is needed only to build llama.cpp.", GET_A_COMPILER)
    yield _check(
        "llama.cpp",
        "installed" if has_llama else None,
        f"not installed. {skipped}",
        f"{_SET_UP} It compiles for several minutes.",
    )
    yield _check("Perplexity model", "downloaded" if model_ready() else None, f"not downloaded. {skipped}", _SET_UP)


def _symlinks(root: Path | None) -> Check:
    """Tried in the book's own folder, since it is the disk that decides."""
    try:
        with tempfile.TemporaryDirectory(dir=root, prefix=".doctor-") as scratch:
            Path(scratch, "link").symlink_to(".", target_is_directory=True)
        found = "they work"
    except OSError:
        found = None
    return _check(
        "Symbolic links",
        found,
        "cannot be made here, so state/current is a copy, which works as well.",
        "On Windows, Developer Mode allows them.",
    )


def _can_write(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def _book_problems(root: Path) -> list[str]:
    from bookwright.workflow.health import book_problems

    return book_problems(root)
