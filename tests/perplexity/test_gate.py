"""The gate with no language model: what every author has from the start."""

import os
import subprocess
import sys

import pytest
from support.perplexity import FRENCH, PLAIN, STOCK

from bookwright.errors import BookwrightError
from bookwright.perplexity import assess
from bookwright.perplexity.gate import MAX_CHARACTERS


def test_stock_prose_fails_and_plain_prose_passes():
    stock, plain = assess(STOCK, use_model=False), assess(PLAIN, use_model=False)
    assert (stock.passed, plain.passed) == (False, True)
    assert stock.metrics["median_perplexity"] is None
    assert (stock.metrics["flagged_share"], plain.metrics["flagged_share"]) == (1, 0)


def test_units_map_to_the_source_and_the_stock_ones_are_flattest():
    text = f"# One\n\n{PLAIN}\n{STOCK}".replace("\n", "\r\n")
    units = assess(text, use_model=False).units
    assert [unit.line for unit in units] == [3, 5, 7, 9, 11, 13]
    assert all(text[unit.start : unit.end] == unit.text for unit in units)
    assert {unit.line for unit in sorted(units, key=lambda unit: unit.flatness)[3:]} == {9, 11, 13}


@pytest.mark.parametrize(
    ("forbidden", "lines"),
    [(["TURNIP"], [1]), (["turn"], []), (["you’ll want", "bell"], [3, 5]), (["", ".*"], [])],
)
def test_forbidden_words_match_whole_and_in_any_case(forbidden, lines):
    units = assess(PLAIN, use_model=False, forbidden_words=iter(forbidden)).units
    assert [unit.line for unit in units if "forbidden_word" in unit.causes] == lines


def test_the_flagged_share_fails_a_text_whose_wording_is_fine():
    text = "\n".join([PLAIN] * 3)
    assert assess(text, use_model=False).passed
    result = assess(text, use_model=False, forbidden_words=["turnip"])
    assert result.passed is False
    assert "33% of passages" in result.reason


def test_sentences_of_one_length_are_flagged():
    result = assess("He got the pig up and he put it out. " * 30, use_model=False)
    assert result.passed is False
    assert all("even_rhythm" in unit.causes for unit in result.units)


@pytest.mark.parametrize("text", [FRENCH, "", "# Title\n"])
def test_nothing_passes_unjudged(text):
    result = assess(text, use_model=False)
    assert result.passed is None
    assert set(result.metrics.values()) == {None}


def test_the_environment_can_turn_perplexity_off(monkeypatch):
    monkeypatch.setenv("BOOKWRIGHT_PERPLEXITY", "off")
    result = assess(STOCK)
    assert result.passed is False
    assert "BOOKWRIGHT_PERPLEXITY=off" in result.perplexity_skipped


def test_without_llama_cpp_the_phrase_model_judges(monkeypatch):
    monkeypatch.delenv("BOOKWRIGHT_PERPLEXITY", raising=False)
    monkeypatch.setitem(sys.modules, "llama_cpp", None)
    result = assess(PLAIN)
    assert result.passed is True
    assert "not installed" in result.perplexity_skipped


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(BookwrightError, match="limit"):
        assess("a" * (MAX_CHARACTERS + 1))


def test_judging_by_phrases_loads_no_optional_library():
    code = (
        "import sys; from bookwright.perplexity import assess, model_ready; assess('It rained.', use_model=False);"
        "model_ready(); print({'numpy', 'llama_cpp', 'huggingface_hub'} & set(sys.modules))"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"set()"
