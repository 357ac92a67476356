"""The plugin as Claude Code sees it: validated, installed from its marketplace, and started both ways."""

import json
import os

import pytest
from support.claude_code import ClaudeCode, copy_checkout
from support.standin import StandIn, plain_text, text, tool_results, tool_use

import bookwright
from bookwright.resources import ROOT


def run_then_report(command):
    def respond(request):
        if results := tool_results(request):
            return [text(f"It printed: {plain_text(results[-1])}")]
        return [tool_use("Bash", command=command)] if request.get("tools") else [text("A title")]

    return respond


def test_both_manifests_pass_strict_validation(tmp_path):
    with StandIn(lambda request: []) as server:
        claude = ClaudeCode(tmp_path, server.url)
        for manifest in ("plugin.json", "marketplace.json"):
            done = claude.command("plugin", "validate", "--strict", ROOT / ".claude-plugin" / manifest)
            assert done.returncode == 0, done.stdout + done.stderr


def test_one_version_everywhere():
    version = json.loads((ROOT / ".claude-plugin/plugin.json").read_text(encoding="utf-8"))["version"]
    assert version == bookwright.__version__
    assert f'\nversion = "{version}"\n' in (ROOT / "pyproject.toml").read_text(encoding="utf-8")


def test_a_marketplace_install_puts_the_launcher_on_the_path(tmp_path):
    with StandIn(run_then_report("bookwright --help")) as server:
        claude = ClaudeCode(tmp_path / "claude", server.url)
        installed = claude.install(copy_checkout(tmp_path / "clone"))
        run = claude.ask("what can it do?", "--allowedTools", "Bash(bookwright:*)", cwd=tmp_path)
    assert os.access(installed / "bin" / "bookwright", os.X_OK)
    assert run.permission_denials == []
    assert "Usage: bookwright" in run.reply
    assert all(request.mentions("what can it do?") and request.size > 1000 for request in server.messages)


def test_a_denied_tool_is_reported(tmp_path):
    with StandIn(run_then_report("touch made.txt")) as server:
        run = ClaudeCode(tmp_path / "claude", server.url).ask("make a file", cwd=tmp_path, plugin=ROOT)
    assert [denial["tool_name"] for denial in run.permission_denials] == ["Bash"]
    assert not (tmp_path / "made.txt").exists()


def test_a_fault_in_the_tests_own_script_is_raised(tmp_path):
    with pytest.raises(KeyError, match="no such field"), StandIn(lambda request: request["no such field"]) as server:
        ClaudeCode(tmp_path / "claude", server.url).ask("hello", cwd=tmp_path)


def test_the_interactive_screen_makes_a_round_trip(tmp_path):
    with (
        StandIn(run_then_report("echo marigold")) as server,
        ClaudeCode(tmp_path / "claude", server.url).screen(cwd=tmp_path, plugin=ROOT) as screen,
    ):
        screen.say("name a flower")
        screen.wait_for("It printed: marigold")
    assert any(request.mentions("name a flower") for request in server.messages)
