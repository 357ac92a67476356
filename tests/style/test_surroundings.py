import pytest

from bookwright.book import Book
from bookwright.errors import BookwrightError
from bookwright.resources import ROOT
from bookwright.style.surroundings import read_surroundings


def test_it_agrees_with_the_book():
    book = Book(ROOT)
    assert read_surroundings(book.root) == (book.settings.language, book.names(), list(book.chapters().values()))


def test_what_is_left_out_or_wrong_goes_to_the_book(tmp_path):
    (tmp_path / "bible" / "places").mkdir(parents=True)
    (tmp_path / "bible" / "places" / "old-mill.md").write_text("A mill.", encoding="utf-8")
    (tmp_path / "book.yaml").write_text("format: 1\n", encoding="utf-8")
    assert read_surroundings(tmp_path) == ("en", ["Old Mill"], [])
    (tmp_path / "book.yaml").write_text("format: 1\nlangauge: fr\n", encoding="utf-8")
    with pytest.raises(BookwrightError, match="Did you mean 'language'"):
        read_surroundings(tmp_path)
