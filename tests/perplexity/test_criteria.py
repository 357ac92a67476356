from bookwright.perplexity import DEFAULT_MODEL
from bookwright.perplexity.criteria import by_perplexity, even_rhythm
from bookwright.perplexity.thresholds import Thresholds, thresholds_for

LIMITS = Thresholds(low_perplexity=22, low_variance=14, adjacent_low=30, low_density=25)


def flagged(values):
    return {cause: sorted(found) for cause, found in by_perplexity(values, LIMITS).items() if found}


def test_a_unit_is_low_only_under_the_threshold():
    assert flagged([21.9, 90, 22]) == {"low_perplexity": [0]}


def test_a_run_needs_four_low_units():
    assert flagged([29, 29, 29, 90, 29, 29, 29, 29]) == {"adjacent_low": [4, 5, 6, 7]}


def test_low_variance_needs_a_whole_window():
    assert flagged([50, 60] * 6 + [50]) == {}
    assert flagged([300] + [50, 60] * 7) == {"low_variance": list(range(1, 15))}


def test_a_dense_window_flags_its_low_units():
    assert flagged([24, 90] * 4 + [90] * 6) == {}
    assert flagged([24, 90] * 5 + [90] * 4) == {"low_density": [0, 2, 4, 6, 8]}


def test_even_rhythm_looks_at_sentences_and_not_at_units():
    assert even_rhythm([(10, 11)] * 14, 3) == set(range(14))
    assert even_rhythm([(2, 19)] * 14, 3) == set()


def test_only_the_measured_pair_is_calibrated():
    assert thresholds_for(DEFAULT_MODEL, "en", [50]).calibrated
    assert not thresholds_for(DEFAULT_MODEL, "fr", [50]).calibrated
    assert not thresholds_for("mine.gguf", "en", [50]).calibrated


def test_an_unknown_pair_flags_the_same_units_whatever_its_scale():
    values = [50, 5, 80, 40, 120]
    for scale in (0.1, 1, 10):
        scaled = [value * scale for value in values]
        assert by_perplexity(scaled, thresholds_for("mine.gguf", "en", scaled))["low_perplexity"] == {1}


def test_ministral_gets_its_published_thresholds():
    assert thresholds_for("models/Ministral-3-8B-Base-2512.Q8_0.gguf", "fr", [50]) == LIMITS
