"""Get into the checkout's environment, making it if need be, and run an entry point there."""

from __future__ import annotations

import importlib
import os
import sys
from contextlib import suppress
from pathlib import Path

from bookwright.environment.store import Environment, Recipe
from bookwright.errors import BookwrightError
from bookwright.resources import ROOT

# What one process tells the next, so that neither a hand-over nor a repair can go round for ever.
_HANDED_TO = "BOOKWRIGHT_HANDED_TO"
_JUST_MADE = "BOOKWRIGHT_JUST_MADE"


def start(entry: str, arguments: list[str]) -> int:
    """Any failure is status 2. A crash's usual 1 would mean "findings" to a script and "allow" to a hook's caller."""
    try:
        return _start(entry, arguments)
    except KeyboardInterrupt:
        print("Stopped. Run the same command to go on.", file=sys.stderr)
        return 130
    except Exception as error:
        from bookwright.environment.failure import report

        return report(error, as_json="--json" in arguments)


def _start(entry: str, arguments: list[str]) -> int:
    command = ["-I", str(ROOT / "scripts" / "_bootstrap.py"), entry, *arguments]
    handed_to = os.environ.pop(_HANDED_TO, None)
    just_made = bool(os.environ.pop(_JUST_MADE, None))
    if chosen := os.environ.get("BOOKWRIGHT_PYTHON"):
        if chosen in (handed_to, sys.executable) and sys.flags.isolated:
            return _run(entry, arguments)
        return _hand_over(chosen, command)

    recipe = Recipe()
    environment = recipe.finished()
    if environment and environment.is_running() and sys.flags.isolated:
        _vouch_for(environment, recipe.marker)
        if (status := _run_unless_damaged(environment, entry, arguments)) is not None:
            return status
    elif environment and handed_to != str(environment.python):
        with suppress(OSError):
            return _hand_over(str(environment.python), command)

    if just_made:
        raise BookwrightError(
            "Bookwright has just set itself up here, and the result does not work.",
            path=recipe.marker.parent,
            remedy="Delete that folder, empty the installer's cache (`uv cache clean` or `pip cache purge`) and retry.",
        )
    from bookwright.environment.build import ensure

    python = ensure(recipe, broken=environment).python
    os.environ[_JUST_MADE] = "1"
    return _hand_over(str(python), command)


def _run_unless_damaged(environment: Environment, entry: str, arguments: list[str]) -> int | None:
    """Looking at every installed file is slow, so it is done only for `doctor` and `setup`, or when an import fails."""
    if entry == "bookwright" and arguments[:1] in (["doctor"], ["setup"]) and environment.is_damaged():
        return None
    if entry == "perplexity_gate" and _has_text_to_score(arguments):
        from bookwright.environment.extra import install_for_gate

        install_for_gate(environment)
    try:
        return _run(entry, arguments)
    except (ImportError, SyntaxError, AttributeError):
        if environment.is_damaged():
            return None
        raise


def _run(entry: str, arguments: list[str]) -> int:
    if entry != "bookwright":
        module, sys.argv = f"bookwright.cli.{entry}", [f"{entry}.py", *arguments]
    elif arguments[:1] == ["hook"]:
        module, sys.argv = "bookwright.hooks.main", ["bookwright hook", *arguments[1:]]
    else:
        module, sys.argv = "bookwright.cli.main", ["bookwright", *arguments]
    return importlib.import_module(module).main() or 0


def _has_text_to_score(arguments: list[str]) -> bool:
    """Asking for help, or mistyping a file's name, is no reason to compile for minutes."""
    return not {"-h", "--help"} & set(arguments) and any(word and Path(word).exists() for word in arguments)


def _vouch_for(environment: Environment, marker: Path) -> None:
    """`bin/bookwright` distrusts a Python that is newer than the marker. This one has just shown that it works."""
    if environment.python.stat().st_mtime > marker.stat().st_mtime and os.access(marker, os.W_OK):
        marker.touch()


def _hand_over(python: str, command: list[str]) -> int:
    os.environ[_HANDED_TO] = python
    try:
        if sys.platform == "win32":  # There, exec returns to the shell before the new program ends.
            import subprocess

            return subprocess.call([python, *command])
        os.execvp(python, [python, *command])
    except OSError as error:
        if python != os.environ.get("BOOKWRIGHT_PYTHON"):
            raise
        message = f"BOOKWRIGHT_PYTHON names {python}, which does not start ({error.strerror})."
        raise BookwrightError(message, remedy="Correct it or unset it.") from error
