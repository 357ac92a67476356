import json

import pytest
from support.perplexity import FRENCH, PLAIN, STOCK, real_model

from bookwright.cli.perplexity_gate import MEANING, run
from bookwright.errors import BookwrightError


@pytest.fixture(autouse=True)
def drafts(tmp_path, monkeypatch):
    monkeypatch.setenv("BOOKWRIGHT_PERPLEXITY", "off")
    monkeypatch.chdir(tmp_path)
    for name, text in {"plain.md": PLAIN, "stock.md": STOCK, "french.md": FRENCH}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")


def files(capsys):
    return json.loads(capsys.readouterr().out)["files"]


@real_model
def test_the_json_keeps_the_contract_with_the_real_model(capsys, monkeypatch):
    monkeypatch.delenv("BOOKWRIGHT_PERPLEXITY")
    assert run(["plain.md", "--json", "stock.md", "--no-cache"]) == 1
    plain, stock = files(capsys)
    assert [(file["path"], file["passed"]) for file in (plain, stock)] == [("plain.md", True), ("stock.md", False)]
    assert set(plain["metrics"]) == {"median_perplexity", "flagged_share", "flatness"}
    assert plain["metrics"]["median_perplexity"] > stock["metrics"]["median_perplexity"] > 1
    assert set(stock["units"][0]) >= {"line", "text", "perplexity", "causes"}


def test_the_report_says_where_to_look_what_was_skipped_and_what_it_means(capsys):
    assert run(["stock.md"]) == 1
    output = capsys.readouterr().out
    assert "stock.md:3: stock wording" in output
    assert "Perplexity was skipped" in output
    assert MEANING in output


def test_a_file_that_nothing_can_judge_does_not_pass(capsys):
    assert run(["plain.md"]) == 0
    assert run(["french.md"]) == 2
    assert "french.md: not judged" in capsys.readouterr().out


@pytest.mark.parametrize("content", [None, bytes(range(256)), b"word " * 900_000], ids=["missing", "binary", "huge"])
def test_a_bad_file_gets_one_line_and_the_rest_are_checked(tmp_path, capsys, content):
    if content is not None:
        (tmp_path / "bad.md").write_bytes(content)
    assert run(["bad.md", "plain.md", "--json"]) == 2
    output, errors = capsys.readouterr()
    bad, plain = json.loads(output)["files"]
    assert errors.splitlines() == [bad["error"]]
    assert bad["error"].startswith("bad.md: ")
    assert (bad["passed"], plain["passed"]) == (False, True)


def test_another_encoding_gives_the_same_result(tmp_path, capsys):
    (tmp_path / "windows.md").write_bytes(STOCK.replace("\n", "\r\n").encode("utf-16"))
    run(["stock.md", "windows.md", "--json"])
    first, second = files(capsys)
    assert first | {"path": ""} == second | {"path": ""}


def test_a_books_settings_apply_to_its_files_and_flags_come_first(tmp_path, capsys):
    book = tmp_path / "book"
    (book / "bible").mkdir(parents=True)
    (book / "book.yaml").write_text("format: 1\nlanguage: fr\ngates: {perplexity_model: own.gguf}\n", encoding="utf-8")
    (book / "bible" / "style.md").write_text("---\nforbidden_words: [turnip]\n---\n", encoding="utf-8")
    (book / "own.gguf").write_bytes(b"GGUF")
    (book / "draft.md").write_text(PLAIN, encoding="utf-8")
    run(["book/draft.md", "plain.md", "--json"])
    inside, outside = files(capsys)
    assert (inside["language"], inside["model"]) == ("fr", str((book / "own.gguf").resolve()))
    assert (inside["units"][0]["causes"], outside["units"][0]["causes"]) == (["forbidden_word"], [])
    run(["plain.md", "--book", "book", "--language", "en", "--model", "other.gguf", "--json"])
    [named] = files(capsys)
    assert (named["language"], named["model"], named["units"][0]["causes"]) == ("en", "other.gguf", ["forbidden_word"])


@pytest.mark.parametrize("content", ["", "# Chapter 9\n"])
def test_a_file_with_no_prose_gets_one_line_and_blocks_nothing(tmp_path, capsys, content):
    (tmp_path / "empty.md").write_text(content, encoding="utf-8")
    assert run(["empty.md"]) == 0
    assert capsys.readouterr() == ("empty.md: There is no prose to judge.\n", "")
    assert run(["empty.md", "stock.md"]) == 1


def test_the_report_is_brief_and_names_a_stretch_once(tmp_path, capsys):
    (tmp_path / "long.md").write_text("\n".join([STOCK] * 20), encoding="utf-8")
    run(["long.md"])
    output = capsys.readouterr().out
    assert output.count("stock wording: “") == 5
    assert "shows 55 more" in output
    (tmp_path / "even.md").write_text("He got the pig up and he put it out.\n\n" * 40, encoding="utf-8")
    run(["even.md"])
    places = [line for line in capsys.readouterr().out.splitlines() if line.startswith("even.md:")][1:]
    assert places == ["even.md:1: sentences of much the same length, from here to line 79"]


def test_a_heat_map_replaces_an_earlier_one_and_shows_what_was_not_checked(tmp_path, capsys):
    assert run(["plain.md", "--html", "map.html"]) == 0
    capsys.readouterr()
    assert run(["stock.md", "gone.md", "--html", "map.html", "--json"]) == 2
    assert len(files(capsys)) == 2
    page = (tmp_path / "map.html").read_text(encoding="utf-8")
    assert ("testament" in page, "gone.md: There is no such file" in page, "Dunphy" in page) == (True, True, False)


@pytest.mark.parametrize("target", ["stock.md", "plain.md", "site.html", "./map.html", "."])
def test_a_heat_map_replaces_nothing_else(tmp_path, target):
    run(["plain.md", "--html", "map.html"])
    (tmp_path / "site.html").write_text("<!doctype html><title>Bookwright heat map</title>", encoding="utf-8")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(BookwrightError, match="a new name"):
        run(["stock.md", "map.html", "--html", target])
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("name", ["gone.yaml", "plain.md"])
def test_a_named_calibration_must_be_one(name):
    with pytest.raises(BookwrightError, match=name):
        run(["stock.md", "--calibration", name])
