import pytest

from bookwright.errors import BookwrightError
from bookwright.style import calibrate, check, load_rules
from bookwright.text.yamlfile import dump_yaml


def litany(length):
    return " ".join(f"She {'so ' * (index % 4 * 3)}did." for index in range(length))


def test_a_habit_passes_with_room_to_spare_and_an_excess_does_not(tmp_path):
    limits = calibrate([litany(8)], "en")
    assert (limits["same_opener"], limits["stock_image"]) == ({"limit": 9}, {"limit": 3})
    (tmp_path / "calibration.yaml").write_text(dump_yaml({"style": limits, "gate": {}}), encoding="utf-8")
    own = load_rules(tmp_path / "style.md")
    flagged = [any(f.rule == "same_opener" for f in check(litany(n), own).findings) for n in (9, 10)]
    assert flagged == [False, True]


def test_no_prose_sets_nothing():
    assert calibrate([], "en") == calibrate(["# One"], None) == {}


def test_the_style_sheet_has_the_last_word(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("style:\n  repetition: {limit: 8}\n  triplet: {limit: 7}\n", encoding="utf-8")
    (tmp_path / "style.md").write_text("---\nrules: {repetition: {limit: 2}, triplet: error}\n---\n", encoding="utf-8")
    rules = load_rules(tmp_path / "style.md", path)
    assert (rules["repetition"].limits["limit"], rules["triplet"].limits["limit"]) == (2, 7)


@pytest.mark.parametrize(("text", "line"), [("gate: {}\nstyle:\n  triplet: {limit: many}\n", 3), ("It rained.", 1)])
def test_a_fault_names_its_line(tmp_path, text, line):
    (tmp_path / "calibration.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(BookwrightError) as caught:
        load_rules(tmp_path / "style.md")
    assert (caught.value.path.name, caught.value.line) == ("calibration.yaml", line)
