"""The first step of every command in a checkout: reach a recent Python, and put the checkout's code on its path.

Any Python must be able to read this file, however old. The rest is in `bookwright.environment`.
"""

import os
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
RECENT = sys.version_info >= (3, 10)


def prepare_imports():
    """Import from the checkout, never from the working folder, and keep bytecode in Bookwright's home."""
    if not sys.flags.ignore_environment and os.environ.get("PYTHONPATH"):
        inherited = [os.path.abspath(folder) for folder in os.environ["PYTHONPATH"].split(os.pathsep)]
        sys.path[:] = [folder for folder in sys.path if os.path.abspath(folder) not in inherited]
    sys.path.insert(0, os.path.join(ROOT, "src"))
    sys.dont_write_bytecode = True
    from bookwright.environment.home import home

    sys.pycache_prefix = str(home() / "bytecode")
    sys.dont_write_bytecode = False


def find_newer_python(entry, arguments):
    """Hand over to the launcher, which knows where to look and what to say when there is none."""
    import subprocess

    if os.environ.get("BOOKWRIGHT_PYTHON") and __name__ == "__main__":
        sys.stderr.write("BOOKWRIGHT_PYTHON names a Python older than 3.10. Name a newer one, or unset it.\n")
        return 2
    launcher = os.path.join(ROOT, "bin", "bookwright")
    command = [launcher + ".cmd"] if os.name == "nt" else ["/bin/sh", launcher]
    return subprocess.call(command + arguments, env=dict(os.environ, BOOKWRIGHT_ENTRY=entry))


def launch(entry, arguments):
    if not RECENT:
        sys.exit(find_newer_python(entry, arguments))
    from bookwright.environment.launch import start

    sys.exit(start(entry, arguments))


if RECENT:
    prepare_imports()
if __name__ == "__main__":
    launch(sys.argv[1], sys.argv[2:])
