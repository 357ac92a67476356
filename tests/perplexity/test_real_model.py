"""The default model itself: downloaded and converted on the first run, and run by llama.cpp."""

from contextlib import closing

import pytest
from support.perplexity import FRENCH, PLAIN, STOCK, real_model

from bookwright.perplexity import DEFAULT_MODEL, assess, model_ready, models

pytestmark = real_model

TEXT = f"{PLAIN}\n{STOCK}"
#: The same six units in transformers, in float32.
REFERENCE = [46.40, 36.22, 42.90, 30.50, 17.32, 19.34]


@pytest.fixture(scope="module")
def model_file():
    return models.fetch(DEFAULT_MODEL, print)


@pytest.fixture(autouse=True)
def turned_on(monkeypatch, model_file):
    monkeypatch.delenv("BOOKWRIGHT_PERPLEXITY", raising=False)


def perplexities(result):
    assert result.perplexity_skipped is None
    return [unit.perplexity for unit in result.units]


def test_perplexity_agrees_with_transformers():
    result = assess(TEXT, cache=False, download=False)
    assert perplexities(result) == pytest.approx(REFERENCE, rel=0.02)
    assert result.calibrated
    assert model_ready()


@pytest.mark.parametrize("precision", ["bf16", "f16"])
def test_either_conversion_agrees_as_a_file_of_ones_own(tmp_path, precision):
    from bookwright.perplexity.convert import convert

    file = tmp_path / "modèle à moi.gguf"
    convert(models.default_source(), file, precision)
    result = assess(TEXT, model=str(file), cache=False)
    file.unlink()
    assert perplexities(result) == pytest.approx(REFERENCE, rel=0.02)
    assert not result.calibrated


def test_passages_in_one_batch_do_not_see_each_other(model_file):
    from bookwright.perplexity.llama import Scorer

    line, long = "The pig got up and walked home.", "and the pig sat down " * 150
    with closing(Scorer(model_file)) as scorer:
        [alone] = scorer.perplexities([line])
        *together, repeated, single, last = scorer.perplexities([*[line] * 20, long, "a", line])
    assert [*together, last] == pytest.approx([alone] * 21, rel=0.02)
    assert 1 < repeated < 2
    assert single is None


def test_an_edit_costs_only_the_unit_that_changed(tmp_path, monkeypatch, model_file):
    from bookwright.perplexity.llama import Scorer

    asked, score = [], Scorer.perplexities
    monkeypatch.setattr(Scorer, "perplexities", lambda self, texts: asked.append(len(texts)) or score(self, texts))
    monkeypatch.setenv("BOOKWRIGHT_HOME", str(tmp_path))
    first = assess(TEXT, model=str(model_file))
    assert assess(TEXT, model=str(model_file)) == first
    assess(TEXT.replace("turnip", "carrot"), model=str(model_file))
    assess(TEXT, model=str(model_file), cache=False)
    assert asked == [6, 1, 6]


def test_perplexity_catches_what_the_phrase_model_cannot():
    text = (
        "The man went to the shop and the man went to the shop and the man went to the shop and he got it.\n\nOh.\n\n"
    )
    assert assess(text * 9, use_model=False).passed
    result = assess(text * 9, cache=False)
    assert result.passed is False
    assert {"low_perplexity", "adjacent_low"} <= set(result.units[4].causes)


def test_another_language_is_measured_and_marked_uncalibrated():
    result = assess(FRENCH, cache=False)
    assert perplexities(result)[0] > 1
    assert (result.language, result.calibrated) == ("fr", False)
    assert 0 < result.metrics["flatness"] < 1


def test_the_count_of_cores_changes_no_score(monkeypatch, model_file):
    from bookwright.perplexity import llama

    lines = [f"{number} {line}" for number in range(3) for line in TEXT.split("\n\n")]
    found = []
    for cores in (1, 3):
        monkeypatch.setattr(llama, "_cores", lambda cores=cores: cores)
        with closing(llama.Scorer(model_file)) as scorer:
            found.append(list(scorer.perplexities(lines)))
    assert found[0] == pytest.approx(found[1], rel=1e-4)


def test_a_model_that_the_gpu_refuses_runs_on_the_processor(monkeypatch, model_file):
    import llama_cpp

    from bookwright.perplexity.llama import Scorer

    asked, load = [], llama_cpp.llama_model_load_from_file

    def without_room(path, parameters):
        asked.append(bool(parameters.n_gpu_layers))
        return None if parameters.n_gpu_layers else load(path, parameters)

    monkeypatch.setattr(llama_cpp, "llama_supports_gpu_offload", lambda: True)
    monkeypatch.setattr(llama_cpp, "llama_model_load_from_file", without_room)
    with closing(Scorer(model_file)) as scorer:
        assert list(scorer.perplexities([PLAIN.split("\n")[0]])) == pytest.approx(REFERENCE[:1], rel=0.02)
    assert asked == [True, False]
