"""An environment that is raced for, cut short or damaged."""

import json
import shutil
import signal
from pathlib import Path

import pytest


def overwrite_python(folder):
    (folder / "bin" / "python").unlink()
    (folder / "bin" / "python").write_text("not a program", encoding="utf-8")
    (folder / "bin" / "python").chmod(0o755)


DAMAGE = {
    "folder gone": shutil.rmtree,
    "python gone": lambda folder: (folder / "bin" / "python").unlink(),
    "python overwritten": overwrite_python,
    "settings gone": lambda folder: (folder / "pyvenv.cfg").unlink(),
    "package gone": lambda folder: shutil.rmtree(next(folder.rglob("inkwell"))),
    "file gone": lambda folder: next(folder.rglob("nib.py")).unlink(),
    "file emptied": lambda folder: next(folder.rglob("nib.py")).write_bytes(b""),
    "marker emptied": lambda folder: next(folder.parent.glob("*.ready")).write_bytes(b""),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_environment_is_rebuilt(clone, damage):
    folder = Path(clone.probe()["prefix"])
    DAMAGE[damage](folder)
    found = clone.probe()
    assert "Repairing" in found["stderr"]
    assert (found["inkwell"], found["stdin"]) == (1, "from stdin")
    assert not folder.exists()


def test_a_bug_in_the_checkout_rebuilds_nothing(clone):
    folder = Path(clone.probe()["prefix"])
    (clone.root / "src/bookwright/cli/main.py").write_text("import blotter\n", encoding="utf-8")
    done = clone.run()
    assert done.returncode == 2 and "blotter" in done.stderr
    assert folder.exists()


def test_several_first_starts_build_once(clone):
    outputs = [process.communicate("") for process in [clone.start("bin/bookwright") for _ in range(4)]]
    assert len({json.loads(stdout)["prefix"] for stdout, _ in outputs}) == 1
    assert sum("Setting up" in stderr for _, stderr in outputs) == 1


def test_a_killed_build_is_not_used(clone, uv):
    (clone.tools / "uv").unlink()
    script = f'#!/bin/sh\n[ "$1" = pip ] && [ -n "$DIE" ] && kill -9 $PPID && exit\nexec "{uv}" "$@"\n'
    (clone.tools / "uv").write_text(script, encoding="utf-8")
    (clone.tools / "uv").chmod(0o755)
    assert clone.run(DIE="1").returncode == -signal.SIGKILL
    (half_built,) = (clone.home / "environments").glob("*/pyvenv.cfg")
    assert clone.probe()["inkwell"] == 1
    assert not half_built.exists()


def test_a_dependency_with_no_wheel_is_refused_not_compiled(clone):
    clone.require("llama-cpp-python", 1)
    done = clone.run()
    assert (done.returncode, done.stdout) == (2, "")
    assert "could not install" in done.stderr and "Traceback" not in done.stderr
    assert clone.compiles.read_bytes() == b""
    assert not list(clone.home.rglob("*.ready"))


def test_a_repair_that_does_not_help_is_tried_once(clone):
    clone.probe()
    next(Path(clone.variables["HOME"], ".cache", "uv").rglob("nib.py")).write_bytes(b"")
    shutil.rmtree(clone.home)
    done = clone.run()
    assert done.returncode == 2 and "uv cache clean" in done.stderr
