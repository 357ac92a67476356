import yaml
from support.scripted import Cast

from bookwright.workflow.engine import Engine, Wishes


def test_a_pass_from_before_a_calibration_is_not_recorded_as_a_pass(book):
    cast = Cast(book)
    cast.write(1, Wishes(approve_chapter=True))
    (book / "bible/calibration.yaml").write_text("gate: {language: en, flatness: 0.3}\n", encoding="utf-8")
    Engine(book).decide("ch1-approval", "accept")
    cast.write()
    checks = yaml.safe_load((book / "records/chapters/chapter-01.yaml").read_bytes())["checks"]
    assert [checks[name]["result"] for name in ("style", "flatness", "style-linter")] == [
        "skipped",
        "skipped",
        "passed",
    ]
