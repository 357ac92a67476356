"""Finding and fetching models, in an empty home and against a stand-in for the hub."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from support.perplexity import PLAIN, real_model

from bookwright.errors import BookwrightError
from bookwright.perplexity import DEFAULT_MODEL, assess, model_ready, models
from bookwright.perplexity.cache import ScoreCache


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BOOKWRIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("BOOKWRIGHT_PERPLEXITY", raising=False)
    return tmp_path / "home"


SPLIT = ["big/m-Q8_0-00001-of-00002.gguf", "big/m-Q8_0-00002-of-00002.gguf"]


@pytest.mark.parametrize(
    ("names", "wanted", "chosen"),
    [
        (["m-Q4_K_M.gguf", "m-Q8_0.gguf", "a-mmproj-Q8_0.gguf"], None, ["m-Q8_0.gguf"]),
        (["m-BF16.gguf", "m-F16.gguf"], "f16", ["m-F16.gguf"]),
        (["README.md", "only.gguf"], None, ["only.gguf"]),
        (["m-Q2_K.gguf", *reversed(SPLIT)], None, SPLIT),
        (["m-Q8_0.gguf"], "Q4_0", []),
        (["model.safetensors"], None, []),
    ],
)
def test_choosing_among_a_repositorys_files(names, wanted, chosen):
    assert models.choose_files(names, wanted) == chosen


def test_a_split_model_is_ready_only_with_all_its_parts(home):
    for name in SPLIT:
        assert not model_ready("owner/name")
        part = home / "models" / "owner--name" / name
        part.parent.mkdir(parents=True, exist_ok=True)
        part.write_bytes(b"GGUF")
    assert model_ready("owner/name")
    assert not model_ready()


@real_model
def test_nothing_is_fetched_unless_allowed(home):
    assert "not downloaded" in assess(PLAIN, download=False).perplexity_skipped
    assert not home.exists()


@real_model
def test_a_failed_download_is_a_skip(monkeypatch):
    def offline(*_, **__):
        raise RuntimeError("no route to the hub\nand a page of detail")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    result = assess(PLAIN)
    assert result.passed is True
    assert "could not be fetched (no route to the hub)" in result.perplexity_skipped


@real_model
@pytest.mark.parametrize(
    ("content", "said"), [(None, "no such model file"), (b"hello", "not a GGUF"), (b"GGUF\x03\0\0\0cut", "cannot load")]
)
def test_a_bad_model_file_is_a_skip(tmp_path, content, said):
    file = tmp_path / "mine.gguf"
    if content:
        file.write_bytes(content)
    assert said in assess(PLAIN, model=str(file)).perplexity_skipped


@real_model
def test_a_repositorys_model_is_downloaded_once(monkeypatch):
    fetched = []

    def download(repository, name, local_dir):
        fetched.append((repository, name))
        local_dir.mkdir(parents=True, exist_ok=True)
        (local_dir / name).write_bytes(b"GGUF")
        return local_dir / name

    monkeypatch.setattr("huggingface_hub.list_repo_files", lambda _: ["m-Q4_0.gguf", "m-Q8_0.gguf"])
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    with ThreadPoolExecutor() as pool:
        paths = set(pool.map(lambda _: models.fetch("owner/name:Q4_0", print), range(3)))
    assert fetched == [("owner/name", "m-Q4_0.gguf")]
    assert paths == {models.on_disk("owner/name:Q4_0")}


@real_model
def test_an_interrupted_conversion_leaves_no_model(home, tmp_path, monkeypatch):
    def interrupted(source, target, precision):
        target.write_bytes(b"GGUF, and then")
        raise KeyboardInterrupt

    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda _, name, revision: tmp_path / name)
    monkeypatch.setattr("bookwright.perplexity.convert.convert", interrupted)
    with pytest.raises(KeyboardInterrupt):
        models.fetch(DEFAULT_MODEL, print)
    assert not model_ready()
    assert {path.name for path in (home / "models").iterdir()} <= {"fetch.lock"}


def test_scores_belong_to_one_model_file_and_hold_no_prose(home, tmp_path):
    file = tmp_path / "mine.gguf"
    file.write_bytes(b"GGUF")
    ScoreCache(file).write({"turnip": 12.5, "a": None})
    assert ScoreCache(file).read(["turnip", "a", "pig"]) == {"turnip": 12.5, "a": None}
    with closing(sqlite3.connect(next(home.glob("*.sqlite")))) as database:
        assert b"turnip".hex() not in "".join(database.iterdump()).lower()
    file.write_bytes(b"GGUF, another")
    assert ScoreCache(file).read(["turnip"]) == {}


def test_a_damaged_cache_is_replaced(home, tmp_path):
    file = tmp_path / "mine.gguf"
    file.write_bytes(b"GGUF")
    cache = ScoreCache(file)
    cache.write({"turnip": 12.5})
    next(home.glob("*.sqlite")).write_bytes(b"not a database" * 100)
    assert cache.read(["turnip"]) == {}
    cache.write({"turnip": 13.0})
    assert cache.read(["turnip"]) == {"turnip": 13.0}


def test_any_part_of_a_split_model_names_the_whole_and_a_missing_part_is_named(tmp_path):
    first, second = (tmp_path / f"big-0000{number}-of-00002.gguf" for number in (1, 2))
    first.write_bytes(b"GGUF")
    with pytest.raises(BookwrightError, match="00002-of-00002"):
        models.on_disk(str(first))
    second.write_bytes(b"GGUF")
    assert models.on_disk(str(second)) == models.on_disk(str(first)) == first
