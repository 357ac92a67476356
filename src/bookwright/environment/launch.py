"""Get into the checkout's environment, making it if need be, and run an entry point there."""

from __future__ import annotations

import importlib
import os
import sys
from pathlib import Path

from bookwright.environment.store import Environment, Recipe
from bookwright.errors import BookwrightError
from bookwright.resources import ROOT

#: Tells the next process which Python it was started with, so that a hand-over cannot go round for ever.
_HANDED_TO = "BOOKWRIGHT_HANDED_TO"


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
    if chosen := os.environ.get("BOOKWRIGHT_PYTHON"):
        if chosen in (handed_to, sys.executable) and sys.flags.isolated:
            return _run(entry, arguments)
        return _hand_over(chosen, command)

    recipe = Recipe()
    environment = recipe.finished()
    if environment is None:
        return _make_and_enter(recipe, None, command)
    if not (environment.is_running() and sys.flags.isolated):
        if handed_to != str(environment.python):
            try:
                return _hand_over(str(environment.python), command)
            except OSError:
                pass
        return _make_and_enter(recipe, environment, command)
    if entry == "bookwright" and arguments[:1] in (["doctor"], ["setup"]) and environment.is_damaged():
        return _make_and_enter(recipe, environment, command)

    _vouch_for(environment, recipe.marker)
    if entry == "perplexity_gate" and _has_text_to_score(arguments):
        from bookwright.environment.extra import install_for_gate

        install_for_gate(environment)
    try:
        return _run(entry, arguments)
    except (ImportError, SyntaxError, AttributeError):
        if not environment.is_damaged():
            raise
    return _make_and_enter(recipe, environment, command)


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


def _make_and_enter(recipe: Recipe, broken: Environment | None, command: list[str]) -> int:
    from bookwright.environment.build import ensure

    return _hand_over(str(ensure(recipe, broken).python), command)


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
