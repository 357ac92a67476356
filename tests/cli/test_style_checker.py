import json

import pytest

from bookwright.cli.style_checker import run


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return str(path)


@pytest.fixture
def book(tmp_path):
    root = tmp_path / "book"
    write(root / "book.yaml", "format: 1\ntitle: Low Water\nlanguage: en\n")
    write(root / "bible" / "style.md", "---\nforbidden_words: [hope]\n---\n")
    write(root / "bible" / "characters" / "hope.md", "---\nname: Hope Orr\n---\n")
    return root


def test_a_lone_file_gives_the_contract(tmp_path, capsys):
    path = write(tmp_path / "a.md", "“No hope,” she said.")
    assert run([path, "--json"]) == 0
    (entry,) = json.loads(capsys.readouterr().out)["files"]
    assert 0 <= entry["metrics"].pop("stock_phrasing") <= 1
    metrics = {"words": 4, "sentences": 1, "dialogue_ratio": 0.5}
    assert entry == {"path": path, "passed": True, "metrics": metrics, "findings": []}


def test_a_file_in_a_book_gets_its_rules_and_names(book, capsys):
    path = write(book / "story" / "a.md", "# One\n\nHope had no hope.")
    assert run([path]) == 1
    finding, summary = capsys.readouterr().out.splitlines()
    assert finding.startswith(f"{path}:3:13: error: “hope”")
    assert summary.startswith(f"{path}: failed (1 error, 0 warnings). 4 words")


def test_book_and_language_options(book, tmp_path, capsys):
    path = write(tmp_path / "a.md", "No hope.")
    assert run(["--book", str(book), path, "--language", "fi", "--json"]) == 1
    findings = json.loads(capsys.readouterr().out)["files"][0]["findings"]
    assert [finding["rule"] for finding in findings] == ["language", "forbidden_word"]
    assert list(findings[1]) == ["rule", "severity", "line", "column", "message"]


def test_bad_files_get_a_line_each_and_the_rest_are_checked(tmp_path, capsys):
    (tmp_path / "binary.md").write_bytes(bytes(range(256)))
    files = [str(tmp_path / "binary.md"), str(tmp_path / "missing.md"), write(tmp_path / "empty.md", "")]
    files.append(write(tmp_path / "good.md", "It rained."))
    assert run(files) == 2
    output = capsys.readouterr()
    assert [
        line.startswith(name) for line, name in zip((output.err + output.out).splitlines(), files, strict=True)
    ] == [True] * 4
    assert run([*files, "--json"]) == 2
    entries = json.loads(capsys.readouterr().out)["files"]
    assert [(e["passed"], e["metrics"]["words"]) for e in entries] == [
        (False, None),
        (False, None),
        (True, 0),
        (True, 2),
    ]


def test_broken_rules_never_pass_a_file(book, capsys):
    write(book / "bible" / "style.md", "---\nforbiden_words: [hope]\n---\n")
    assert run([write(book / "a.md", "It rained.")]) == 2
    assert "style.md:2:" in capsys.readouterr().err


def test_a_chapter_is_checked_for_echoes_of_those_before_it(book, capsys):
    texts = {2: "So a muscle jumped in his jaw.", 3: "\0\1\2", 10: "A muscle jumped in his jaw."}
    paths = {n: write(book / "story" / "chapters" / f"chapter-{n}.md", text) for n, text in texts.items()}
    assert run([paths[2], paths[10], "--json"]) == 0
    output = capsys.readouterr()
    assert [[f["rule"] for f in entry["findings"]] for entry in json.loads(output.out)["files"]] == [[], ["echo"]]
    assert output.err.startswith(paths[3]) and "not checked for echoes" in output.err


def test_strict_and_calibration(tmp_path):
    path = write(tmp_path / "a.md", "She did. She said that he would not go. " * 3)
    mine = write(tmp_path / "mine.yaml", "style: {same_opener: {limit: 6}}")
    assert [run([path, *more]) for more in ([], ["--strict"], ["--strict", "--calibration", mine])] == [0, 1, 0]


def test_a_huge_file_gets_one_line(tmp_path, capsys):
    with (tmp_path / "huge.md").open("wb") as file:
        file.truncate(33 * 2**20)
    assert run([str(tmp_path / "huge.md")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "32 MB" in line


def test_a_folder_is_checked_file_by_file_and_a_book_by_its_chapters(book, tmp_path, capsys):
    paths = [write(tmp_path / name, "No hope.") for name in ("a.TXT", "book/story/chapters/b.md", "drafts/c.md")]
    for name in (".git/d.md", "drafts/~$c.md", "drafts/e.png"):
        write(tmp_path / name, "No hope.")
    assert run([str(tmp_path), "--json"]) == 1
    assert [entry["path"] for entry in json.loads(capsys.readouterr().out)["files"]] == paths


def test_a_folder_with_nothing_to_check_does_not_pass(book, capsys):
    assert run([str(book)]) == 2
    assert "no Markdown or .txt file" in capsys.readouterr().err


def test_a_file_that_is_no_chapter_is_said_to_be_skipped(book, capsys):
    path = write(book / "chapter-01.md", "No hope.")
    assert run([path, "--chapters-only"]) == 0
    assert capsys.readouterr().err.startswith(f"{path}: skipped. It is not in story/chapters")
