"""Run the tests' own npm copy of Claude Code, in an empty environment, against the stand-in.

with StandIn(respond) as server:
    claude = ClaudeCode(tmp_path / "claude", server.url)
    run = claude.ask("write chapter 4", cwd=book, plugin=ROOT)
    with claude.screen(cwd=book, plugin=ROOT) as screen:
        screen.say("write chapter 4")
        screen.wait_for("accepted")
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from bookwright.environment.home import home
from bookwright.environment.lock import locked
from bookwright.resources import ROOT

VERSION = "2.1.358"
KEY = "dummy"
HOME = home()  # read now, before any test points BOOKWRIGHT_HOME at an empty folder


def need(program: str) -> str:
    """A program that a test drives. Without it the test is skipped, except in CI, where it fails."""
    if found := shutil.which(program):
        return found
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def find_claude() -> Path:
    """BOOKWRIGHT_TEST_CLAUDE, or a copy from npm in Bookwright's home. Never the developer's own, from PATH."""
    if named := os.environ.get("BOOKWRIGHT_TEST_CLAUDE"):
        return Path(named).absolute()
    folder = HOME / f"claude-code-{VERSION}"
    with locked(HOME / "claude-code.lock", "Waiting for Claude Code to be installed..."):
        if not (folder / "installed").exists():
            folder.mkdir(exist_ok=True)
            package = f"@anthropic-ai/claude-code@{VERSION}"
            subprocess.run([need("npm"), "install", "--prefix", folder, "--no-audit", package], check=True, cwd=folder)
            (folder / "installed").touch()
    return folder / "node_modules" / ".bin" / "claude"


def copy_checkout(destination: Path) -> Path:
    """What a clone would hold if everything were committed: no caches and no ignored files."""
    listing = [need("git"), "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in os.fsdecode(subprocess.check_output(listing, cwd=ROOT)).split("\0"):
        if name and os.path.lexists(ROOT / name):
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, destination / name, follow_symlinks=False)
    return destination


@dataclass(frozen=True)
class Run:
    """What `claude -p` printed. A denied tool still exits 0, so check `permission_denials`."""

    status: int
    events: list[dict]
    stderr: str

    @property
    def results(self) -> list[dict]:
        return [event for event in self.events if event["type"] == "result"]

    @property
    def permission_denials(self) -> list[dict]:
        return [denial for result in self.results for denial in result["permission_denials"]]

    @property
    def reply(self) -> str:
        assert self.results, f"Claude Code gave no result (status {self.status}): {self.stderr}"
        return self.results[-1].get("result", "")


class ClaudeCode:
    """One user's Claude Code, with its home and settings in `folder`. Add to `variables` what a test needs."""

    def __init__(self, folder: Path, url: str) -> None:
        self.program = find_claude()
        self.config = folder / "config"
        for part in ("home", "config", "tmp"):
            (folder / part).mkdir(parents=True, exist_ok=True)
        self.variables = {
            "PATH": os.defpath,
            "HOME": str(folder / "home"),
            "TMPDIR": str(folder / "tmp"),
            "LANG": "C.UTF-8",
            "CLAUDE_CONFIG_DIR": str(self.config),
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": url,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL": "1",
            "BOOKWRIGHT_PYTHON": sys.executable,
            "BOOKWRIGHT_HOME": str(HOME),
            "BOOKWRIGHT_PERPLEXITY": "off",
            "HF_HUB_OFFLINE": "1",
        }

    def command(self, *arguments: str | Path, cwd: Path | None = None, timeout: float = 300):
        """Any command, such as `command("plugin", "validate", "--strict", root)`."""
        return subprocess.run(
            [self.program, *arguments],
            cwd=cwd or self.variables["HOME"],
            env=self.variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )

    def install(self, checkout: Path) -> Path:
        """Install the plugin through its marketplace, as an author does. Returns where it was put."""
        for step in (("marketplace", "add", checkout), ("install", "bookwright@bookwright")):
            done = self.command("plugin", *step)
            assert done.returncode == 0, done.stdout + done.stderr
        plugins = json.loads(self.command("plugin", "list", "--json").stdout)
        return next(Path(plugin["installPath"]) for plugin in plugins if plugin["id"] == "bookwright@bookwright")

    def ask(self, prompt: str, *options: str, cwd: Path, plugin: Path | None = None, timeout: float = 300) -> Run:
        self._trust(cwd)
        output = ("--output-format", "stream-json", "--verbose")
        done = self.command("-p", prompt, *output, *_loading(plugin), *options, cwd=cwd, timeout=timeout)
        return Run(done.returncode, [json.loads(line) for line in done.stdout.split("\n") if line], done.stderr)

    @contextmanager
    def screen(self, *options: str, cwd: Path, plugin: Path | None = None) -> Iterator["Screen"]:
        """The interactive screen, ready for input, on a tmux server of its own."""
        self._trust(cwd)
        variables = [f"{name}={value}" for name, value in {**self.variables, "TERM": "xterm-256color"}.items()]
        with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short, and pytest's are not.
            screen = Screen(Path(folder, "tmux"))
            command = ["env", "-i", *variables, self.program, *_loading(plugin), *options]
            screen.tmux("new-session", "-d", "-x", "200", "-y", "200", "-c", cwd, *command)
            try:
                screen.wait_for(re.compile(r"─\n[❯>]\s"))
                yield screen
            finally:
                screen.tmux("kill-server", check=False)

    def _trust(self, folder: Path) -> None:
        """Answer the questions of a first start: the theme, the key, and whether this folder is trusted."""
        file = self.config / ".claude.json"
        answers = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
        answers.update(hasCompletedOnboarding=True, customApiKeyResponses={"approved": [KEY], "rejected": []})
        answers.setdefault("projects", {}).setdefault(str(folder.resolve()), {})["hasTrustDialogAccepted"] = True
        file.write_text(json.dumps(answers), encoding="utf-8")


class Screen:
    def __init__(self, socket: Path) -> None:
        self._tmux = [need("tmux"), "-u", "-f", os.devnull, "-S", socket]

    def tmux(self, *arguments: str | Path, check: bool = True) -> str:
        variables = {"PATH": os.defpath, "LANG": "C.UTF-8"}
        command = [*self._tmux, *arguments]
        return subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", check=check).stdout

    def text(self) -> str:
        return self.tmux("capture-pane", "-p", "-S", "-")

    def press(self, *keys: str) -> None:
        """Keys by tmux's names: Enter, Escape, Down, C-c."""
        self.tmux("send-keys", *keys)

    def say(self, words: str) -> None:
        """Type a line and send it. An Enter that comes with the words would be taken as part of a paste."""
        self.tmux("send-keys", "-l", "--", words)
        self.wait_for(words[:80])
        time.sleep(0.3)
        self.press("Enter")

    def wait_for(self, expected: str | re.Pattern, timeout: float = 120) -> str:
        pattern = re.compile(re.escape(expected)) if isinstance(expected, str) else expected
        deadline = time.monotonic() + timeout
        while not pattern.search(shown := self.text()):
            assert time.monotonic() < deadline, f"{expected!r} never appeared. The screen shows:\n{shown.strip()}"
            time.sleep(0.2)
        return shown


def _loading(plugin: Path | None) -> list[str | Path]:
    return ["--plugin-dir", plugin] if plugin else []
