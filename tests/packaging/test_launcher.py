"""Starting from a bare clone."""

import json
import shutil
import sys
from pathlib import Path

import platformdirs
import pytest

from bookwright.environment.home import home
from bookwright.environment.requirements import PYPROJECT, pins, required


def test_first_use_with_pip_writes_only_to_the_home(pip_clone):
    before = sorted(pip_clone.root.rglob("*"))
    first = pip_clone.probe("bin/bookwright", "a b", "", "é*")
    assert (first["arguments"], first["stdin"], first["inkwell"]) == (["a b", "", "é*"], "from stdin", 1)
    assert "Setting up" in first["stderr"]
    assert Path(first["prefix"]).is_relative_to(pip_clone.home)
    assert sorted(pip_clone.root.rglob("*")) == before
    assert [file.name for file in pip_clone.book.iterdir()] == ["one.md"]
    assert list((pip_clone.home / "bytecode").rglob("launch.*.pyc"))


@pytest.mark.parametrize("variables", [{}, {"BOOKWRIGHT_HOME": ""}, {"BOOKWRIGHT_HOME": "../relative"}])
def test_a_warm_start_needs_no_other_program(clone, variables):
    first = clone.probe(**variables)
    second = clone.probe(PATH="/nowhere", **variables)
    assert (second["prefix"], second["stderr"]) == (first["prefix"], "")


def test_every_way_in_reaches_its_entry_point(clone):
    before = sorted(clone.root.rglob("*"))
    for script in ("style_checker", "state_snapshot", "perplexity_gate"):
        path = clone.root / "scripts" / f"{script}.py"
        (clone.tools / script).symlink_to(path)
        for command in ([path], [clone.tools / script], [sys.executable, path]):
            found = clone.probe(*command, "--help")
            assert (found["module"], found["arguments"]) == (f"bookwright.cli.{script}", ["--help"])
    (clone.tools / "near").symlink_to(Path("..", clone.root.name, "bin", "bookwright"))
    (clone.book / "far").symlink_to(clone.tools / "near")
    for command in ([clone.book / "far"], ["/bin/sh", "far"], [sys.executable, "far"]):
        assert clone.probe(*command)["module"] == "bookwright.cli.main"
    assert clone.run("scripts/style_checker.py", "findings").returncode == 1
    assert sorted(clone.root.rglob("*")) == before


def test_a_hook_loads_no_cli_and_a_crash_in_it_denies(clone):
    found = clone.probe("bin/bookwright", "hook", "guard")
    assert (found["module"], found["arguments"]) == ("bookwright.hooks.main", ["guard"])
    assert not {"bookwright.cli.main", "bookwright.environment.build"} & set(found["modules"])
    crashed = clone.run("bin/bookwright", "hook", "crash")
    assert crashed.returncode == 2
    assert "blot" in crashed.stderr and "Traceback" not in crashed.stderr


@pytest.mark.parametrize("program", ["bin/bookwright", "scripts/style_checker.py"])
def test_nothing_is_imported_from_the_working_folder(clone, program):
    for name in ("inkwell", "bookwright", "_bootstrap", "subprocess", "json", "venv", "pip"):
        (clone.book / f"{name}.py").write_text("raise SystemExit('imported from the book')\n", encoding="utf-8")
    assert clone.probe(program, PYTHONPATH=".")["inkwell"] == 1


def test_checkouts_share_an_environment_and_run_their_own_code(clone):
    other = shutil.copytree(clone.root, clone.root.with_name("other"))
    first, second = clone.probe(), clone.probe(other / "bin" / "bookwright")
    assert first["prefix"] == second["prefix"]
    assert Path(second["file"]).is_relative_to(other)
    clone.require("inkwell", 2)
    assert clone.probe()["inkwell"] == 2
    again = clone.probe(other / "bin" / "bookwright")
    assert (again["inkwell"], again["stderr"]) == (1, "")


def test_without_python_it_explains(pip_clone):
    (pip_clone.tools / "python3").unlink()
    done = pip_clone.run()
    assert (done.returncode, done.stdout) == (2, "")
    assert all(words in done.stderr for words in ("Python 3.10", "macOS or Linux:", "Windows:"))


def test_without_python_it_asks_uv_for_one(pip_clone, uv):
    python = (pip_clone.tools / "python3").resolve()
    (pip_clone.tools / "python3").unlink()
    standin = Path(pip_clone.variables["HOME"], ".local", "bin", "uv")
    standin.parent.mkdir(parents=True)
    standin.write_text(
        f'#!/bin/sh\ncase "$1 $2" in\n"python install") : >"$HOME/fetched" ;;\n'
        f'"python find") [ -e "$HOME/fetched" ] && echo "{python}" ;;\n*) exec "{uv}" "$@" ;;\nesac\n',
        encoding="utf-8",
    )
    standin.chmod(0o755)
    assert pip_clone.probe()["inkwell"] == 1


@pytest.mark.parametrize("program", ["bin/bookwright", "scripts/perplexity_gate.py"])
def test_a_named_python_is_used_as_it_is(clone, program):
    python = str(Path(clone.probe()["prefix"], "bin", "python"))
    unused = clone.home.with_name("unused")
    found = clone.probe(program, "one.md", BOOKWRIGHT_PYTHON=python, BOOKWRIGHT_HOME=str(unused))
    assert (found["stderr"], found["llama"]) == ("", False)
    assert not (unused / "environments").exists()
    wrong = clone.run(program, BOOKWRIGHT_PYTHON="/no/such/python")
    assert wrong.returncode == 2 and "BOOKWRIGHT_PYTHON names /no/such/python" in wrong.stderr


def test_an_unusable_home_is_explained(clone):
    done = clone.run("bin/bookwright", "--json", BOOKWRIGHT_HOME=str(clone.book / "one.md"))
    assert done.returncode == 2
    assert "set BOOKWRIGHT_HOME" in json.loads(done.stdout)["error"]


@pytest.mark.parametrize("cache", ["", "/some/cache"])
def test_the_home_is_the_platforms_cache_folder(monkeypatch, cache):
    monkeypatch.delenv("BOOKWRIGHT_HOME", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", cache)
    assert home() == Path(platformdirs.user_cache_dir("bookwright"))


def test_every_requirement_is_read_and_has_a_pin_that_fits():
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    project = pytest.importorskip("tomllib").loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
    pinned = [Requirement(pin) for pin in pins()]
    for name, listed in {"dependencies": project["dependencies"], **project["optional-dependencies"]}.items():
        assert required(name) == listed
        for wanted in map(Requirement, listed):
            versions = [str(pin.specifier)[2:] for pin in pinned if pin.name == canonicalize_name(wanted.name)]
            assert versions and all(version in wanted.specifier for version in versions), f"renew the pin of {wanted}"
