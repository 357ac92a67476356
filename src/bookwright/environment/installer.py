"""Run uv, or venv and pip, in one environment. Their output goes to a log, never to the command's own output."""

import os
import shutil
import subprocess
from pathlib import Path

from bookwright.environment.home import home
from bookwright.environment.requirements import CONSTRAINTS
from bookwright.environment.store import Environment
from bookwright.errors import BookwrightError

#: Settings that would make an installer import from, or install into, some other place.
_MISLEADING = ("PYTHONPATH", "PYTHONHOME", "VIRTUAL_ENV", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_USER")


def find_uv() -> str | None:
    """A uv that was installed a moment ago is not on PATH yet, so look where its installer puts it too."""
    found = shutil.which("uv") or shutil.which("uv", path=Path.home() / ".local" / "bin")
    return str(Path(found).absolute()) if found else None


class Installer:
    """Works from inside the environment's folder: the author's has no say, and uv splits some paths at spaces."""

    def __init__(self, environment: Environment, log: str) -> None:
        self.environment = environment
        self.uv = find_uv()
        self.log = home() / log
        self.log.write_bytes(b"")

    def create(self, base: Path) -> None:
        folder = self.environment.folder
        if self.uv:
            self._run(self.uv, "venv", "--no-project", "--python", base, folder)
        else:
            remedy = "On Debian or Ubuntu, run `sudo apt install python3-venv` and try again."
            self._run(base, "-I", "-m", "venv", folder, remedy=remedy)
        shutil.copyfile(CONSTRAINTS, folder / CONSTRAINTS.name)

    def install(self, *arguments: str | Path) -> None:
        """Install ready-made wheels at their pinned versions. This never compiles."""
        python = self.environment.python
        options = ("--only-binary", ":all:", "--constraint", CONSTRAINTS.name, *arguments)
        if self.uv:
            # Copies, not uv's usual links: damage to a linked file would be in its cache too, and outlast a repair.
            self._run(self.uv, "pip", "install", "--python", python, "--link-mode", "copy", *options)
        else:
            self._pip("install", "--no-user", "--no-compile", *options)

    def compile_wheel(self, requirement: str, folder: Path) -> None:
        """Always with pip, since uv has no command that hands over the wheel of a package from an index."""
        if self.uv:
            self._run(self.uv, "pip", "install", "--python", self.environment.python, "pip")
        self._pip("wheel", "--no-deps", "--wheel-dir", folder, requirement)

    def _pip(self, *arguments: str | Path) -> None:
        self._run(self.environment.python, "-I", "-m", "pip", "--disable-pip-version-check", "--no-input", *arguments)

    def _run(self, *command: str | Path, remedy: str = "Check your internet connection and free disk space.") -> None:
        variables = {name: value for name, value in os.environ.items() if name not in _MISLEADING}
        with self.log.open("ab") as log:
            status = subprocess.call(
                command, cwd=self.environment.folder, env=variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        if status:
            ending = self.log.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-3:]
            said = "".join(f"  {line.strip()[:300]}\n" for line in ending)
            raise BookwrightError(
                f"Bookwright could not install what it needs. The installer said:\n{said}Its log is {self.log}.",
                remedy=remedy,
            )
