"""`bookwright doctor` and `bookwright setup`."""

import importlib.util
import json

import pytest
import typer

from bookwright.cli import doctor, setup
from bookwright.errors import BookwrightError


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("BOOKWRIGHT_HOME", str(tmp_path / "home"))
    for name in ("CXX", "BOOKWRIGHT_PERPLEXITY"):
        monkeypatch.delenv(name, raising=False)
    find = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None if name == "llama_cpp" else find(name))


def examine(capsys, **options):
    with pytest.raises(typer.Exit) as end:
        doctor.doctor(**options)
    return end.value.exit_code, capsys.readouterr().out


def test_optional_parts_that_are_missing_get_a_remedy_and_are_no_failure(capsys):
    status, output = examine(capsys, as_json=True)
    remedies = {check["name"]: check["remedy"] for check in json.loads(output)["checks"] if not check["ok"]}
    assert status == 0
    assert all(remedies[name] for name in ("Claude Code", "llama.cpp", "Perplexity model"))
    assert "bookwright setup perplexity" in examine(capsys)[1]


def test_claude_code_is_found_and_not_run(capsys, tmp_path):
    for name in ("claude", "claude.cmd"):
        (tmp_path / name).write_text("#!/bin/sh\n: >ran\n", encoding="utf-8")
        (tmp_path / name).chmod(0o755)
    assert "ok       Claude Code" in examine(capsys)[1]
    assert not (tmp_path / "ran").exists()


def test_an_unusable_home_is_a_failure(capsys, tmp_path):
    (tmp_path / "home").touch()
    status, output = examine(capsys)
    assert status == 1 and "set BOOKWRIGHT_HOME" in output


def test_a_books_problems_are_a_failure(capsys, tmp_path):
    (tmp_path / "book.yaml").write_text("title: [unclosed\n", encoding="utf-8")
    status, output = examine(capsys)
    assert status == 1 and "book.yaml" in output


def test_a_named_book_must_exist(tmp_path):
    with pytest.raises(BookwrightError, match="no book here"):
        doctor.doctor(book=tmp_path / "typo")


@pytest.mark.parametrize(
    ("what", "switch", "reason"),
    [("teapot", "", "nothing called"), ("perplexity", "off", "is off"), ("perplexity", "", "did not make this Python")],
)
def test_setup_refuses_with_a_reason(monkeypatch, what, switch, reason):
    monkeypatch.setenv("BOOKWRIGHT_PERPLEXITY", switch)
    with pytest.raises(BookwrightError, match=reason):
        setup.setup(what)
