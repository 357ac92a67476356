"""A small checkout for testing the launcher: the real bootstrap, entry points that report how they were called, and
a folder of tiny packages in place of an index. Its llama-cpp-python "compiles" by adding a line to a file."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from support.claude_code import need

from bookwright.resources import ROOT

PROBE = """
import importlib.util, json, sys
import inkwell

def main():
    if "crash" in sys.argv:
        raise ValueError("blot")
    print(json.dumps({
        "module": __name__, "file": __file__, "arguments": sys.argv[1:], "stdin": sys.stdin.read(),
        "prefix": sys.prefix, "inkwell": inkwell.VERSION, "llama": bool(importlib.util.find_spec("llama_cpp")),
        "modules": sorted(sys.modules),
    }))
    sys.exit(1 if "findings" in sys.argv else 0)
"""
BACKEND = """
import os, shutil

def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    with open(os.environ["COMPILE_LOG"], "a") as log:
        log.write("compiled\\n")
    assert not os.environ.get("COMPILE_FAILS")
    return os.path.basename(shutil.copy("llama_cpp_python-1-py3-none-any.whl", wheel_directory))
"""


def make_wheel(folder, name, version, module):
    info = f"{name}-{version}.dist-info"
    files = {
        f"{module}/__init__.py": f"from {module}.nib import VERSION\n",
        f"{module}/nib.py": f"VERSION = {version}\n",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,{len(body)}\n" for path, body in files.items()) + f"{info}/RECORD,,\n"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, body in files.items():
            wheel.writestr(path, body)


def make_index(folder):
    source = folder / "source"
    source.mkdir(parents=True)
    for version in (1, 2):
        make_wheel(folder, "inkwell", version, "inkwell")
    make_wheel(source, "llama_cpp_python", 1, "llama_cpp")
    (source / "backend.py").write_text(BACKEND, encoding="utf-8")
    build = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    (source / "pyproject.toml").write_text(build, encoding="utf-8")
    with tarfile.open(folder / "llama_cpp_python-1.tar.gz", "w:gz") as archive:
        archive.add(source, "llama_cpp_python-1")
    return folder


class Clone:
    def __init__(self, folder):
        self.root, self.home, self.book, self.tools = (
            folder / f"{name} é" for name in ("clone", "home", "book", "bin")
        )
        self.compiles = folder / "compiles"
        self.compiles.touch()
        for part in ("bin", "scripts", "src/bookwright/environment"):
            shutil.copytree(ROOT / part, self.root / part, ignore=shutil.ignore_patterns("__pycache__"))
        package = self.root / "src" / "bookwright"
        for name in ("__init__.py", "errors.py", "resources.py"):
            shutil.copy(ROOT / "src" / "bookwright" / name, package)
        for entry in ("cli/main", "cli/style_checker", "cli/perplexity_gate", "cli/state_snapshot", "hooks/main"):
            (package / entry).parent.mkdir(exist_ok=True)
            (package / f"{entry}.py").write_text(PROBE, encoding="utf-8")
        self.require("inkwell", 1)
        self.book.mkdir()
        (self.book / "one.md").write_text("Rain.\n", encoding="utf-8")
        self.tools.mkdir()
        (self.tools / "python3").symlink_to(Path(sys.executable).resolve())
        for tool in ("readlink", "uname"):
            (self.tools / tool).symlink_to(need(tool))
        index = str(make_index(folder / "index"))
        self.variables = {
            **{"PATH": str(self.tools), "HOME": str(folder), "BOOKWRIGHT_HOME": str(self.home), "LANG": "C.UTF-8"},
            **{"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": index, "PIP_CONFIG_FILE": os.devnull},
            **{"UV_OFFLINE": "1", "UV_FIND_LINKS": index, "UV_PYTHON_DOWNLOADS": "never"},
            **{"CXX": need("true"), "COMPILE_LOG": str(self.compiles)},
        }

    def require(self, name, version):
        lists = f'dependencies = [\n  "{name}",\n]\nperplexity = ["llama-cpp-python"]\n'
        (self.root / "pyproject.toml").write_text(lists, encoding="utf-8")
        (self.root / "constraints.txt").write_text(f"inkwell=={version}\nllama-cpp-python==1\n", encoding="utf-8")

    def start(self, program, *arguments, **variables):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command, env = [self.root / program, *arguments], {**self.variables, **variables}
        return subprocess.Popen(command, cwd=self.book, env=env, encoding="utf-8", start_new_session=True, **pipes)

    def run(self, program="bin/bookwright", *arguments, **variables):
        process = self.start(program, *arguments, **variables)
        try:
            output = process.communicate("from stdin", timeout=120)
        finally:
            process.kill()
        return subprocess.CompletedProcess(process.args, process.returncode, *output)

    def probe(self, program="bin/bookwright", *arguments, **variables):
        done = self.run(program, *arguments, **variables)
        assert done.returncode == 0, done.stderr
        return {**json.loads(done.stdout), "stderr": done.stderr}


@pytest.fixture
def pip_clone(tmp_path):
    if os.name == "nt":
        pytest.skip("drives the shell launcher")
    return Clone(tmp_path)


@pytest.fixture
def uv():
    return shutil.which("uv", path=Path(sys.executable).parent) or need("uv")


@pytest.fixture
def clone(pip_clone, uv):
    (pip_clone.tools / "uv").symlink_to(uv)
    return pip_clone
