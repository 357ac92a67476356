import shutil
from pathlib import Path

import pytest
from support.scripted import Cast

from bookwright.cli import state_snapshot
from bookwright.errors import BookwrightError

LIE = """summary: Bea lies.
scenes: [{id: a, at: day 2 21:40, pov: ivo, present: [bea, ivo], place: hall}]
facts:
- {id: x, scene: a, text: Bea was away., truth: no}
- {id: y, scene: a, text: Ivo trusts Bea., slot: ivo.toward.bea, about: [ivo, bea]}
- {id: z, scene: a, text: The key is down the well., slot: key.holder}
stances:
- {scene: a, who: bea, fact: x, stance: rejects}
- {scene: a, who: ivo, fact: x, stance: believes, via: bea}
- {scene: a, who: reader, fact: c1, stance: believes}
"""


def rebuild(book):
    assert state_snapshot.run(["--book", str(book)]) == 0
    pages = [*book.glob("state/*/*.md"), book / "timeline/history.md"]
    return {path.relative_to(book).as_posix(): path.read_bytes().decode("utf-8") for path in pages}


def test_snapshots_speak_of_people_and_not_of_ids(book):
    (book / "timeline/chapter-01.yaml").write_text(LIE, encoding="utf-8")
    pages = rebuild(book)
    assert "**Ivo Marsh:** last seen at the hall, day 2 21:40." in pages["state/chapter-01/situation.md"]
    assert "### Relationships\n\n- Ivo trusts Bea." in pages["state/chapter-01/characters.md"]
    assert (
        "down the well" in pages["state/chapter-01/inventory.md"]
        and "Bea holds" not in pages["state/chapter-01/inventory.md"]
    )
    assert "Bea holds the key." in pages["state/chapter-00/inventory.md"]
    knowledge = pages["state/chapter-01/knowledge.md"]
    assert "Ivo Marsh believes (a lie told by Bea Lund): Bea was away. *(untrue)*" in knowledge
    ivo = knowledge.split("## Ivo Marsh")[1]
    assert "Bea holds the key. *(no longer so)*" in ivo and "they do not\n\n- Bea poisoned" in ivo
    assert "has not been told\n\n- Bea poisoned" not in knowledge, "the reader has been told"
    assert "Bea lies." in pages["timeline/history.md"]


def test_the_same_bytes_every_time_and_later_chapters_change_no_earlier_snapshot(book):
    Cast(book).write(1)
    first = rebuild(book)
    assert "has not been told\n\n- Bea poisoned" in first["state/chapter-01/knowledge.md"]
    shutil.rmtree(book / "state")
    assert rebuild(book) == first
    Cast(book).write(2)
    second = rebuild(book)
    assert all(second[name] == page for name, page in first.items() if name.startswith("state/chapter-"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_resaved_ledger_gives_the_same_state(book, encoding):
    text = LIE.replace("Bea lies.", "Béa’s lie.")
    (book / "timeline/chapter-01.yaml").write_text(text, encoding="utf-8")
    first = rebuild(book)
    (book / "timeline/chapter-01.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert rebuild(book) == first


def test_a_link_that_became_a_text_file_is_mended(book):
    shutil.rmtree(book / "state")
    (book / "state").mkdir()
    (book / "state/current").write_text("chapter-00", encoding="utf-8")
    rebuild(book)
    assert (book / "state/current/situation.md").is_file()


def test_without_links_current_is_a_copy_that_still_moves(book, monkeypatch):
    def refuse(*_, **__):
        raise OSError("no links here")

    monkeypatch.setattr(Path, "symlink_to", refuse)
    Cast(book).write(1), Cast(book).write(2)
    assert not (book / "state/current").is_symlink()
    assert "after chapter 2" in (book / "state/current/situation.md").read_text(encoding="utf-8")


def test_a_removed_chapters_snapshot_goes_but_the_authors_file_in_it_stays(book):
    (book / "timeline/chapter-01.yaml").write_text(LIE, encoding="utf-8")
    rebuild(book)
    (book / "state/chapter-01/mine.txt").write_bytes(b"mine")
    (book / "timeline/chapter-01.yaml").unlink()
    rebuild(book)
    assert [path.name for path in (book / "state/chapter-01").iterdir()] == ["mine.txt"]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("fact: c1", "fact: c404", 10),
        ("stance: rejects", "stance: denies", 8),
        ("21:40", "teatime", 2),
        ("Bea was away.", "Bea was, alas, away.", 4),
    ],
)
def test_a_fault_in_a_ledger_names_its_file_and_line(book, old, new, line):
    (book / "timeline/chapter-01.yaml").write_text(LIE.replace(old, new), encoding="utf-8")
    with pytest.raises(BookwrightError) as error:
        rebuild(book)
    assert (error.value.path.name, error.value.line) == ("chapter-01.yaml", line)
