"""Limits set from an author's prose, as the gate then applies them."""

import pytest
from support.own_prose import in_the_voice_of, measuring_around
from support.perplexity import FRENCH, PLAIN, STOCK

from bookwright.errors import BookwrightError
from bookwright.perplexity import DEFAULT_MODEL, Calibration, assess
from bookwright.perplexity.fitting import fit


def chapter(sample):
    return in_the_voice_of(sample, 1200, seed=1)


def test_the_authors_next_chapter_passes_and_one_that_drifts_fails():
    own = fit([in_the_voice_of()], "en", None).calibration
    drifting = in_the_voice_of(PLAIN, 900, seed=1) + "\n" + in_the_voice_of(STOCK, 200, seed=1)
    assert assess(drifting, use_model=False).passed
    assert assess(drifting, use_model=False, calibration=own).passed is False
    result = assess(chapter(PLAIN), use_model=False, calibration=own)
    assert (result.passed, result.own_limits, result.calibration_note) == (True, True, None)


def test_a_voice_that_the_defaults_fail_passes_its_own_limits():
    fitted = fit([in_the_voice_of(STOCK)], "en", None)
    assert fitted.stock_share == 1
    assert assess(chapter(STOCK), use_model=False).passed is False
    assert assess(chapter(STOCK), use_model=False, calibration=fitted.calibration).passed


def test_a_short_text_is_not_held_to_a_stricter_flatness_than_the_default():
    strict = Calibration("en", None, {"flatness": 0.001})
    assert assess(PLAIN, use_model=False, calibration=strict).passed
    assert assess(chapter(PLAIN), use_model=False, calibration=strict).passed is False


def test_a_language_with_no_phrase_model_becomes_calibrated_for_one_model(monkeypatch):
    measuring_around(monkeypatch, 200)
    own = fit([in_the_voice_of(FRENCH)], "fr", "/models/mine.gguf").calibration
    assert own.limits["typical"] == pytest.approx(200, rel=0.1)

    def judged(model, calibration):
        result = assess(chapter(FRENCH), language="fr", model=model, calibration=calibration)
        return result.passed, result.calibrated

    assert judged("moved/mine.gguf", own) == (True, True)
    measuring_around(monkeypatch, 100)
    assert judged("mine.gguf", own) == (False, True)
    assert judged("mine.gguf", None) == (True, False)
    assert judged("other.gguf", own) == (True, False)


@pytest.mark.parametrize(
    ("own", "model", "said"),
    [
        (None, "mine.gguf", "not calibrated for English"),
        (Calibration("fr", None, {"flatness": 0.001}), DEFAULT_MODEL, "is for French and this text is in English"),
        (Calibration("en", "mine.gguf", {"typical": 5000}), DEFAULT_MODEL, "another model (mine.gguf)"),
        (Calibration("en", None, {}), "mine.gguf", "without perplexity"),
    ],
)
def test_limits_that_do_not_fit_are_not_applied_and_the_gate_says_so(monkeypatch, own, model, said):
    measuring_around(monkeypatch, 50)
    result = assess(chapter(PLAIN), model=model, calibration=own)
    assert result.passed
    assert said in result.calibration_note


def test_a_model_that_the_limit_was_not_set_with_does_not_move_flatness(monkeypatch):
    measuring_around(monkeypatch, 20)
    own = Calibration("en", None, {"flatness": 0.3})
    with_model, without = (assess(PLAIN, calibration=own, use_model=use).metrics["flatness"] for use in (True, False))
    assert with_model == without < assess(PLAIN).metrics["flatness"]


@pytest.mark.parametrize(
    "texts", [[], [in_the_voice_of(words=3500)] * 3, ["word " * 9000]], ids=["none", "copies", "one"]
)
def test_too_little_prose_is_refused(texts):
    with pytest.raises(BookwrightError, match="at least 6,000 words"):
        fit(texts, "en", None)
