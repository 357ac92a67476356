import pytest

from bookwright.errors import BookwrightError
from bookwright.perplexity import Calibration, load_calibration
from bookwright.perplexity.calibration import model_name
from bookwright.perplexity.calibration_file import compose, save

OWN = Calibration("fr", 'my "best": model.gguf', {"flatness": 0.4, "typical": 1234567.5, "low_variance": 0.0})
TEXT = compose({"repetition": {"limit": 5}}, OWN, 9000)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_is_written_reads_back_and_a_resave_is_no_edit(tmp_path, encoding):
    path = tmp_path / "own.yaml"
    path.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert load_calibration(path) == OWN
    assert save(path, TEXT) is None


def test_every_edited_file_is_kept(tmp_path):
    path = tmp_path / "own.yaml"
    edits = [TEXT.replace("0.4", "0.5").encode(), (TEXT + "# Mine\n").encode(), b"\0\1\2"]
    kept = []
    for edited in edits:
        path.write_bytes(edited)
        kept.append(save(path, TEXT))
    assert [each.read_bytes() for each in kept] == edits
    assert path.read_text(encoding="utf-8") == TEXT


def test_numbers_are_read_as_people_type_them(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("gate:\n  language: en-GB\n  flatness: 0,5\n  flagged_share: 30 %\n", encoding="utf-8")
    assert load_calibration(path) == Calibration("en", None, {"flatness": 0.5, "flagged_share": 0.3})


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("flatnes: 0.5", ":3: .*Did you mean `flatness`"),
        ("flatness: 58", ":3: .*from 0 to 1"),
        ("even_rhythm: nan", ":3: "),
        ("even_rhythm: [1]", ":3: "),
        ("typical: 0", ":3: "),
        ("typical: 40", "do not say their model"),
        ("model: mine.gguf", "`typical` perplexity is missing"),
    ],
)
def test_a_mistake_is_named(tmp_path, line, said):
    path = tmp_path / "own.yaml"
    path.write_text(f"gate:\n  language: en\n  {line}\n", encoding="utf-8")
    with pytest.raises(BookwrightError, match=said):
        load_calibration(path)


def test_a_file_goes_by_its_name_and_a_repository_in_full():
    names = ["C:\\models\\a.gguf", "models/a.gguf", "owner/name", "owner/name:big/a.gguf"]
    assert list(map(model_name, names)) == ["a.gguf", "a.gguf", *names[2:]]


@pytest.mark.parametrize("language", ["", "en.", "[en]"])
def test_a_language_that_cannot_be_read_is_not_guessed(tmp_path, language):
    path = tmp_path / "own.yaml"
    path.write_text(f"gate:\n  language: {language}\n  flatness: 0.5\n", encoding="utf-8")
    with pytest.raises(BookwrightError, match=":2: .*their language"):
        load_calibration(path)
