"""The main job: "write chapter 4" in a copy of the example, with the recorded answers, through the real Claude Code."""

import os
import re
import subprocess

from support.claude_code import ClaudeCode, copy_checkout
from support.relay import FINISHED, Relay, role_calls, task_of
from support.standin import StandIn

from bookwright.resources import RECORDINGS, ROOT
from bookwright.workflow.replay import recording

#: What an installer needs to reach this machine's package index.
INSTALLER = re.compile(r"(PIP|UV)_.*|(HTTPS?|NO)_PROXY|SSL_CERT_(FILE|DIR)|REQUESTS_CA_BUNDLE", re.IGNORECASE)
RELAY = Relay(lambda task: recording(task).read_text(encoding="utf-8"), "bookwright next 4")


def example(plugin, folder, variables):
    command = [plugin / "bin" / "bookwright", "init", "--example", folder]
    done = subprocess.run(command, env=variables, cwd=folder.parent, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert (folder / "state/current").resolve().name == "chapter-03"
    assert not (folder / "story/chapters/chapter-04.md").exists()
    return folder


def check(book, server, shown):
    assert "Chapter 4 is accepted" in shown
    assert len((book / "story/chapters/chapter-04.md").read_text(encoding="utf-8").split()) > 1200
    assert (book / "timeline/chapter-04.yaml").is_file()
    assert (book / "state/current").resolve().name == "chapter-04"
    assert sorted(map(task_of, role_calls(server.messages))) == sorted(path.stem for path in RECORDINGS.glob("ch4-*"))
    assert not any(request.mentions("bookwright submit ch4") for request in server.messages)


def test_in_print_mode(tmp_path):
    with StandIn(RELAY) as server:
        claude = ClaudeCode(tmp_path / "claude", server.url)
        book = example(ROOT, tmp_path / "my novel", claude.variables)
        run = claude.ask("write chapter 4", cwd=book, plugin=ROOT)
    assert run.permission_denials == []
    check(book, server, run.reply)


def test_on_the_interactive_screen(tmp_path):
    """Nothing here answers a permission prompt, so one would stop the chapter."""
    with StandIn(RELAY) as server:
        claude = ClaudeCode(tmp_path / "claude", server.url)
        book = example(ROOT, tmp_path / "my novel", claude.variables)
        with claude.screen(cwd=book, plugin=ROOT) as screen:
            screen.say("write chapter 4")
            screen.wait_for(FINISHED, timeout=300)
            shown = screen.wait_for("Chapter 4 is accepted")
    assert "hook error" not in shown
    check(book, server, shown)


def test_installed_from_the_marketplace_with_the_launchers_own_environment(tmp_path):
    with StandIn(RELAY) as server:
        claude = ClaudeCode(tmp_path / "claude", server.url)
        plugin = claude.install(copy_checkout(tmp_path / "clone"))
        del claude.variables["BOOKWRIGHT_PYTHON"]
        claude.variables["BOOKWRIGHT_HOME"] = str(tmp_path / "home")
        installing = {name: value for name, value in os.environ.items() if INSTALLER.fullmatch(name)}
        installing |= {name: os.environ[name] for name in ("PATH", "HOME")}
        book = example(plugin, tmp_path / "my novel", claude.variables | installing)
        run = claude.ask("write chapter 4", cwd=book)
    assert run.permission_denials == []
    assert any((tmp_path / "home" / "environments").glob("run-*.ready"))
    check(book, server, run.reply)
