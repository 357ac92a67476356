"""Finished environments on disk.

Checkouts with the same requirements share one. Each build gets a new folder, and counts only once a marker
names it, so a killed build is never used, and an installer that outlives it cannot spoil the next.
"""

from __future__ import annotations

import os
import sys
import zlib
from pathlib import Path

from bookwright.environment.home import home
from bookwright.environment.requirements import pins, required


class Recipe:
    """What an environment must hold: Bookwright's dependencies and, for `dev`, the tools that test it."""

    def __init__(self, *, dev: bool = False) -> None:
        self.packages = required("dependencies") + (required("dev") if dev else [])
        digest = zlib.crc32("\n".join([sys.platform, *self.packages, *required("perplexity"), *pins()]).encode())
        self.name = f"{'dev' if dev else 'run'}-{digest:08x}"
        self.marker = home() / "environments" / f"{self.name}.ready"

    def finished(self) -> Environment | None:
        """The environment made from this recipe, unless a quick look shows that a part of it has gone."""
        try:
            python, base, site, *contents = os.fsdecode(self.marker.read_bytes()).splitlines()
            environment = Environment(self.marker.parent / Path(python).parts[0])
            whole = (
                environment.python.is_file()
                and Path(base).is_file()
                and (environment.folder / "pyvenv.cfg").stat().st_size > 0
                and set(contents) <= {entry.name for entry in (environment.folder / site).iterdir()}
            )
        except (OSError, ValueError, IndexError):
            return None
        return environment if whole else None

    def mark_finished(self, environment: Environment, base: Path) -> None:
        """Write the marker, in one step. `bin/bookwright` reads its first two lines."""
        paths = (
            environment.python.relative_to(self.marker.parent),
            base,
            environment.site.relative_to(environment.folder),
        )
        contents = sorted(entry.name for entry in environment.site.iterdir() if entry.name != "__pycache__")
        draft = environment.folder / "marker"
        draft.write_bytes(os.fsencode("\n".join([*(path.as_posix() for path in paths), *contents, ""])))
        draft.replace(self.marker)


class Environment:
    """A virtual environment, with the perplexity extra in a folder of its own that appears all at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self.extra = folder / "perplexity"

    @property
    def site(self) -> Path:
        return next(self.folder.glob("[Ll]ib/**/site-packages"))

    def is_running(self) -> bool:
        """Is this process inside it? Not if the Python under it has become a version that cannot see its packages."""
        return Path(sys.prefix).resolve() == self.folder.resolve() and any(
            folder.endswith("site-packages") for folder in sys.path
        )

    def is_damaged(self) -> bool:
        """The slow look: is any installed file missing, or not the size that its package recorded?"""
        import csv

        for packages in (self.site, self.extra):
            for record in packages.glob("*.dist-info/RECORD"):
                for name, _, size in csv.reader(record.read_text(encoding="utf-8").splitlines()):
                    file = packages / name
                    counts = size and not name.startswith(("..", "bin/")) and not name.endswith(".pyc")
                    if counts and not (file.is_file() and file.stat().st_size == int(size)):
                        return True
        return False


def running_environment() -> Environment | None:
    """The environment that this process is in, if the launcher made it."""
    folder = Path(sys.prefix)
    return Environment(folder) if folder.parent.resolve() == (home() / "environments").resolve() else None
