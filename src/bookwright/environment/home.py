"""The folder, outside any checkout, that holds environments, bytecode and the compiled llama.cpp."""

import os
import sys
from pathlib import Path


def home() -> Path:
    """BOOKWRIGHT_HOME, else `platformdirs.user_cache_dir("bookwright")`. `bin/bookwright` has the same rule."""
    if chosen := os.environ.get("BOOKWRIGHT_HOME"):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "win32":
        local = os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local"
        return Path(local, "bookwright", "bookwright", "Cache")
    cache = Path(os.environ.get("XDG_CACHE_HOME", "").strip())
    if not cache.is_absolute():
        cache = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    return cache / "bookwright"
