"""The example book and its replay."""

from support.command import as_json, bookwright

from bookwright.book import Book
from bookwright.ledger.loading import load_story
from bookwright.resources import ROOT
from bookwright.text.folding import Quotable
from bookwright.workflow import new_book


def believed(book, who, *point):
    return {entry["id"] for entry in as_json("knows", who, *point, cwd=book)["believes"]}


def test_the_example_opens_unedited_and_its_snapshots_are_current(tmp_path):
    new_book.create(tmp_path, example=True)
    status = as_json("status", cwd=tmp_path)
    assert [status[key] for key in ("chapters", "words", "edited", "decisions")] == [3, 4508, [], []]
    for page in [*tmp_path.glob("state/chapter-*/*"), tmp_path / "timeline/history.md"]:
        assert page.read_bytes() == (ROOT / page.relative_to(tmp_path)).read_bytes(), "run scripts/state_snapshot.py"


def test_every_quote_in_its_ledger_is_in_its_prose():
    book = Book(ROOT)
    for number, path in book.chapters().items():
        ledger, prose = load_story(book).ledgers[number], Quotable(book.read(path))
        assert ledger.facts and all(prose.find(entry.quote) for entry in [*ledger.facts, *ledger.stances])


def test_the_demo_replays_chapter_4_with_its_finding_and_its_fix(tmp_path):
    done = bookwright("demo", "--into", tmp_path)
    assert done.returncode == 0 and done.stdout.startswith("This is a replay.") and "Refused" not in done.stdout
    assert "> He laid a stick of rhubarb" in done.stdout and "met the bar" in done.stdout
    chapter = (tmp_path / "story/chapters/chapter-04.md").read_text(encoding="utf-8")
    assert "a rhubarb top" in chapter and "a stick of rhubarb" not in chapter
    assert "after chapter 4" in (tmp_path / "state/current/situation.md").read_text(encoding="utf-8")

    secret, lie = "c9", "c15"
    assert secret in believed(tmp_path, "reader", "--after", 2) - believed(tmp_path, "reader", "--after", 1)
    assert believed(tmp_path, "tapp") & {secret, lie} == {lie}
    for scene in (2, 3):  # Tapp's two scenes. The reader has known since chapter 2, and he has not.
        brief = (tmp_path / f".work/chapter-04/briefs/ch4-{scene}-draft.md").read_text(encoding="utf-8").lower()
        assert not any(words in brief for words in ("window glass", "unable to read", "could not read", "drained"))
