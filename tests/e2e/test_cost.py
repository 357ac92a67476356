import runpy

from bookwright.resources import ROOT


def test_a_clean_three_scene_chapter_keeps_to_its_budget(tmp_path, monkeypatch):
    monkeypatch.setenv("BOOKWRIGHT_PERPLEXITY", "off")
    costs = runpy.run_path(str(ROOT / "benchmarks" / "chapter_tokens.py"))["costs"](tmp_path)
    full, quick = costs["clean, full"], costs["clean, quick"]
    assert full.scenes == 3
    assert full.within_targets, full
    assert quick.calls == 6
    assert quick.main_turns == 3 + quick.calls, "a stage should cost the main conversation one turn"
    assert quick.tokens < full.tokens < costs["as recorded"].tokens
