"""Install the perplexity extra, whose llama-cpp-python is the only thing that Bookwright ever compiles.

The compiled wheel suits every Python version, and is kept apart from the environments so that it outlives them.
"""

import os
import shutil
import site
import sys
import tempfile
from pathlib import Path

from bookwright.environment.home import home
from bookwright.environment.installer import Installer
from bookwright.environment.lock import locked
from bookwright.environment.requirements import pins, required
from bookwright.environment.store import Environment
from bookwright.errors import BookwrightError

GET_A_COMPILER = {
    "darwin": "Run `xcode-select --install`.",
    "win32": 'Install Visual Studio Build Tools, with "Desktop development with C++".',
}.get(sys.platform, "Install g++ (on Debian or Ubuntu, `sudo apt install build-essential`).")


def switched_off() -> bool:
    return os.environ.get("BOOKWRIGHT_PERPLEXITY", "").strip().lower() == "off"


def find_compiler() -> str | None:
    if sys.platform == "win32":  # Visual Studio's compiler is not on PATH, but the build finds it through this program.
        finder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio", "Installer", "vswhere.exe")
        if finder.is_file():
            return str(finder.parent.parent)
    names = os.environ.get("CXX", "").split()[:1] or ["c++", "g++", "clang++", "cl"]
    return next(filter(None, map(shutil.which, names)), None)


def install(environment: Environment, *, retry: bool) -> None:
    """Make the extra importable in `environment`. Without `retry`, an attempt that failed is not made again."""
    failure = home() / "perplexity-failed.txt"
    attempt = f"{_llama_pin()} with {find_compiler()}"
    with locked(home() / "perplexity.lock", "Waiting for another Bookwright to finish installing llama.cpp..."):
        if not environment.extra.is_dir():
            if not retry and failure.is_file() and failure.read_bytes() == os.fsencode(attempt):
                raise BookwrightError(f"llama.cpp did not install last time: see {home() / 'perplexity.log'}.")
            try:
                _compile_and_unpack(environment)
            except BookwrightError:
                failure.write_bytes(os.fsencode(attempt))
                raise
            failure.unlink(missing_ok=True)
    if environment.is_running():
        site.addsitedir(str(environment.extra))


def install_for_gate(environment: Environment) -> None:
    """Running the gate's script asks for the extra. If it cannot be had, the gate runs anyway and says "skipped"."""
    if switched_off() or environment.extra.is_dir():
        return
    try:
        install(environment, retry=False)
    except (BookwrightError, OSError) as error:
        print(f"{error}\nGoing on without it. To try again, run `bookwright setup perplexity`.", file=sys.stderr)


def restore(environment: Environment) -> None:
    """Give a new environment the extra if it has been compiled before, which takes only a download."""
    if _wheels().is_dir() and not switched_off():
        try:
            _unpack(Installer(environment, "perplexity.log"))
        except BookwrightError as error:
            print(f"{error}\nTo get perplexity back, run `bookwright setup perplexity`.", file=sys.stderr)


def _llama_pin() -> str:
    return next(pin for pin in pins() if pin.startswith("llama-cpp-python=="))


def _wheels() -> Path:
    return home() / "wheels" / _llama_pin().replace("==", "-")


def _compile_and_unpack(environment: Environment) -> None:
    installer = Installer(environment, "perplexity.log")
    if not any(_wheels().glob("*.whl")):
        if not find_compiler():
            message = "The perplexity check needs llama.cpp, and this computer has no C++ compiler to build it."
            installer.log.write_text(f"{message} {GET_A_COMPILER}\n", encoding="utf-8")
            raise BookwrightError(message, remedy=GET_A_COMPILER)
        print(
            "Installing llama.cpp for the perplexity check. It compiles for several minutes, this once.\n"
            "To do without it, press Ctrl+C and set BOOKWRIGHT_PERPLEXITY=off.",
            file=sys.stderr,
        )
        with tempfile.TemporaryDirectory(dir=environment.folder) as scratch:
            installer.compile_wheel(_llama_pin(), Path(scratch))
            _wheels().mkdir(parents=True, exist_ok=True)
            for wheel in Path(scratch).glob("*.whl"):
                wheel.replace(_wheels() / wheel.name)
    _unpack(installer)


def _unpack(installer: Installer) -> None:
    environment = installer.environment
    print("Installing the perplexity check's libraries...", file=sys.stderr)
    with tempfile.TemporaryDirectory(dir=environment.folder) as scratch:
        target = Path(scratch, "packages")
        wheels = os.path.relpath(_wheels(), environment.folder)
        installer.install("--find-links", wheels, "--target", target, *required("perplexity"))
        link = os.path.relpath(environment.extra, environment.site)
        (environment.site / "bookwright-perplexity.pth").write_text(link + "\n", encoding="utf-8")
        target.rename(environment.extra)
