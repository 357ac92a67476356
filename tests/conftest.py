import pytest
from support.scripted import make_book


@pytest.fixture
def book(tmp_path):
    """A small book with no chapters, in a folder whose name needs quoting."""
    return make_book(tmp_path / "my bök")
