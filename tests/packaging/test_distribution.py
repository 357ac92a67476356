"""The real thing, away from the checkout: a bare clone, a wheel built from the sdist, and a git URL."""

import os
import subprocess
import sys
import zipfile

import pytest
from support.claude_code import copy_checkout, need

from bookwright.resources import EXAMPLE_PARTS


def run(*command, cwd, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "BOOKWRIGHT"))}
    env = {**inherited, "UV_PYTHON_DOWNLOADS": "never", "BOOKWRIGHT_HOME": str(cwd / "home"), **variables}
    done = subprocess.run(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def install(uv, requirement, checkout, folder):
    """Install into a new environment, take the checkout away, and return the program."""
    run(uv, "venv", "--python", sys.executable, "venv", cwd=folder)
    run(uv, "pip", "install", "--python", "venv", "--constraint", "clone/constraints.txt", requirement, cwd=folder)
    checkout.rename(folder / "gone")
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "bookwright"


def check_demo(program, folder):
    assert "Usage" in run(program, "--help", cwd=folder)
    assert "replay" in run(program, "demo", cwd=folder).lower()


@pytest.fixture
def checkout(tmp_path):
    return copy_checkout(tmp_path / "clone")


def test_the_demo_runs_from_a_bare_clone_and_compiles_nothing(checkout, tmp_path):
    before = sorted(checkout.rglob("*"))
    check_demo(checkout / "bin" / ("bookwright.cmd" if os.name == "nt" else "bookwright"), tmp_path)
    assert sorted(checkout.rglob("*")) == before
    assert not list((tmp_path / "home").rglob("llama_cpp*"))


def test_the_demo_runs_from_a_wheel(checkout, tmp_path, uv):
    run(uv, "build", "--python", sys.executable, "--out-dir", "dist", checkout, cwd=tmp_path)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        bundled = {name.partition("/_bundled/")[2] for name in archive.namelist() if "/_bundled/" in name}
    files = [file.relative_to(checkout) for file in checkout.rglob("*") if file.is_file()]
    assert bundled == {file.as_posix() for file in files if file.parts[0] in ("agents", "templates", *EXAMPLE_PARTS)}
    check_demo(install(uv, wheel, checkout, tmp_path), tmp_path)


def test_the_demo_runs_from_a_git_url(checkout, tmp_path, uv):
    git = [need("git"), "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step, cwd=tmp_path)
    check_demo(install(uv, f"git+{checkout.as_uri()}", checkout, tmp_path), tmp_path)
