import json

import pytest

from bookwright.book import transaction
from bookwright.book.transaction import JOURNAL, Transaction, recover
from bookwright.errors import BookwrightError


def cut_short(root, monkeypatch, writes):
    changes = Transaction(root)
    for name, text in writes.items():
        changes.write(root / name, text)
    with monkeypatch.context() as patch:
        patch.setattr(transaction, "recover", lambda root: None)
        changes.commit()


def test_a_journal_is_finished_later(tmp_path, monkeypatch):
    (tmp_path / "gone").write_bytes(b"x")
    cut_short(tmp_path, monkeypatch, {"a/one.md": "1", "gone": None})
    assert not (tmp_path / "a").exists()
    recover(tmp_path)
    assert (tmp_path / "a/one.md").read_bytes() == b"1"
    assert not (tmp_path / "gone").exists() and not (tmp_path / JOURNAL).exists()


def test_what_the_author_wrote_meanwhile_is_neither_replaced_nor_deleted(tmp_path, monkeypatch):
    (tmp_path / "gone").write_bytes(b"x")
    cut_short(tmp_path, monkeypatch, {"one.md": "ours", "gone": None})
    (tmp_path / "one.md").write_bytes(b"theirs")
    (tmp_path / "gone").write_bytes(b"edited")
    recover(tmp_path)
    assert [(tmp_path / name).read_bytes() for name in ("one.md", "one.bookwright-1.md", "gone")] == [
        b"theirs",
        b"ours",
        b"edited",
    ]


def test_a_journal_cannot_reach_outside_the_book(tmp_path):
    root = tmp_path / "book"
    (root / JOURNAL).parent.mkdir(parents=True)
    (root / JOURNAL).write_text(json.dumps([{"path": "../out", "before": None, "text": "x"}]), encoding="utf-8")
    with pytest.raises(BookwrightError, match="damaged"):
        recover(root)
    assert not (tmp_path / "out").exists()
