"""Find a model's file: the default one, a GGUF file of the author's, or one in a Hugging Face repository."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path

from bookwright.errors import BookwrightError

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-135M"
#: The thresholds were measured on these weights.
_DEFAULT_REVISION = "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
_REPOSITORY = re.compile(r"(?P<repository>\w[\w.-]*/\w[\w.-]*)(?::(?P<wanted>[\w./-]+))?", re.ASCII)
#: Quantising moves perplexity a long way, so Q8_0 is the smallest that is taken while there is a choice.
_PREFERRED = ("q8_0", "bf16", "f16", "q6_k", "q5_k_m", "q4_k_m")
_SHARD = re.compile(r"-(\d{5})-of-\d{5}\.gguf$")


def home() -> Path:
    """Where models and scores are kept: outside the checkout and the book, so neither is synced or committed."""
    if chosen := os.environ.get("BOOKWRIGHT_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return Path(platformdirs.user_cache_dir("bookwright"))


def model_ready(model: str | None = None) -> bool:
    """Whether the model is already on disk. Never touches the network."""
    try:
        return on_disk(model or DEFAULT_MODEL) is not None
    except (BookwrightError, OSError):
        return False


def on_disk(model: str) -> Path | None:
    """The model's file, or None if it has yet to be fetched. Raises if `model` names nothing that could be."""
    if model == DEFAULT_MODEL:
        return next((path for path in map(_converted, ("bf16", "f16")) if path.is_file()), None)
    path = Path(model).expanduser()
    if path.is_file():
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise BookwrightError("This is not a GGUF model.", path=path, remedy="Name a .gguf file.")
        return _first_part(path)
    repository, wanted = _split(model)
    folder = _folder(repository)
    names = choose_files([file.relative_to(folder).as_posix() for file in folder.rglob("*.gguf")], wanted)
    complete = names and (not _SHARD.search(names[0]) or len(names) == int(names[0][-10:-5]))
    return folder / names[0] if complete else None


def fetch(model: str, progress: Callable[[str], None]) -> Path:
    """Download the model, with the hub's progress bar on standard error. A second process waits for the first."""
    from filelock import FileLock

    folder = home() / "models"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "fetch.lock"):
        return on_disk(model) or (_fetch_default(progress) if model == DEFAULT_MODEL else _fetch_gguf(model, progress))


def choose_files(names: list[str], wanted: str | None) -> list[str]:
    """The file to use among a repository's, or all its parts in order if it is split."""
    models = sorted(name for name in names if name.endswith(".gguf") and "mmproj" not in name.lower())
    for mark in (wanted.lower(),) if wanted else (*_PREFERRED, ""):
        # "f16" must not pick a "bf16" file.
        pattern = re.compile(rf"(?<![a-z0-9]){re.escape(mark)}")
        if first := next((name for name in models if pattern.search(name.lower())), None):
            return [name for name in models if _SHARD.sub("", name) == _SHARD.sub("", first)]
    return []


def _first_part(path: Path) -> Path:
    """llama.cpp opens a split model by its first part, and finds the others beside it."""
    if not (part := _SHARD.search(path.name)):
        return path
    stem, count = path.name[: part.start()], int(path.name[-10:-5])
    for number in range(1, count + 1):
        if not (file := path.with_name(f"{stem}-{number:05}-of-{count:05}.gguf")).is_file():
            raise BookwrightError("This part of the model is missing.", path=file, remedy="Put it beside the others.")
    return path.with_name(f"{stem}-00001-of-{count:05}.gguf")


def _split(model: str) -> tuple[str, str | None]:
    match = _REPOSITORY.fullmatch(model)
    if not match or match["repository"].lower().endswith(".gguf"):
        raise BookwrightError(
            "There is no such model file.", path=model, remedy="Name a .gguf file, or a repository as OWNER/NAME."
        )
    return match["repository"], match["wanted"]


def _folder(repository: str) -> Path:
    return home() / "models" / repository.replace("/", "--")


def _converted(precision: str) -> Path:
    return home() / "models" / f"SmolLM2-135M-{precision}.gguf"


def default_source() -> Path:
    """The folder, in Hugging Face's own cache, that holds the default model as it is published."""
    from huggingface_hub import hf_hub_download

    names = ("config.json", "tokenizer.json", "model.safetensors")
    files = [Path(hf_hub_download(DEFAULT_MODEL, name, revision=_DEFAULT_REVISION)) for name in names]
    return files[0].parent


def _fetch_default(progress: Callable[[str], None]) -> Path:
    from bookwright.perplexity.convert import convert
    from bookwright.perplexity.llama import fastest_precision

    progress(f"Downloading {DEFAULT_MODEL} (270 MB). This happens once.")
    source = default_source()
    progress("Converting it for llama.cpp.")
    precision = fastest_precision()
    target = _converted(precision)
    partial = target.with_suffix(".part")  # One name, under the lock: what a killed run left is written over.
    try:
        convert(source, partial, precision)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    return target


def _fetch_gguf(model: str, progress: Callable[[str], None]) -> Path:
    from huggingface_hub import hf_hub_download, list_repo_files

    repository, wanted = _split(model)
    names = choose_files(list_repo_files(repository), wanted)
    if not names:
        raise BookwrightError(
            f"{repository} has no GGUF file" + (f" that matches {wanted}." if wanted else "."),
            remedy="Name a repository of GGUF files, as OWNER/NAME or OWNER/NAME:Q8_0.",
        )
    progress(f"Downloading {names[0]} from {repository}. This happens once.")
    files = [Path(hf_hub_download(repository, name, local_dir=_folder(repository))) for name in names]
    return files[0]
