"""Make an environment, once, however many processes ask for it at the same time."""

import shutil
import sys
import tempfile
from pathlib import Path

from bookwright.environment import extra
from bookwright.environment.home import home
from bookwright.environment.installer import Installer
from bookwright.environment.lock import locked
from bookwright.environment.store import Environment, Recipe
from bookwright.errors import BookwrightError


def ensure(recipe: Recipe, broken: Environment | None = None) -> Environment:
    """The finished environment for this recipe: a new one if there is none, or only the `broken` one."""
    try:
        with locked(recipe.marker.with_suffix(".lock"), "Waiting for another Bookwright to finish setting up..."):
            found = recipe.finished()
            if found and not (broken and found.folder == broken.folder):
                return found
            return _build(recipe)
    except OSError as error:
        raise BookwrightError(
            f"Bookwright could not set itself up here ({error.strerror or error}).",
            path=error.filename or home(),
            remedy="Check the free disk space, or set BOOKWRIGHT_HOME to a folder that you can write to.",
        ) from error


def _build(recipe: Recipe) -> Environment:
    verb = "Repairing" if recipe.marker.exists() else "Setting up"
    print(f"{verb} Bookwright in {home()}. This happens once, and needs the internet...", file=sys.stderr)
    base = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    earlier = list(recipe.marker.parent.glob(f"{recipe.name}-*"))
    environment = Environment(Path(tempfile.mkdtemp(prefix=f"{recipe.name}-", dir=recipe.marker.parent)))
    try:
        installer = Installer(environment, f"{recipe.name}.log")
        installer.create(base)
        installer.install(*recipe.packages)
        extra.restore(environment)
    except BaseException:
        shutil.rmtree(environment.folder, ignore_errors=True)
        raise
    recipe.mark_finished(environment, base)
    for folder in earlier:
        shutil.rmtree(folder, ignore_errors=True)
    return environment
