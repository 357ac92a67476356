import pytest
from support.perplexity import PLAIN, STOCK

from bookwright.perplexity import assess
from bookwright.perplexity.report import as_text


@pytest.mark.parametrize("rule", ["flatness", "stock_phrasing", "all"])
def test_a_waived_stretch_is_scored_as_if_it_were_not_there(rule):
    text = f"<!-- bookwright: allow {rule} from here -->\n\n{STOCK * 3}\n<!-- bookwright: end -->\n\n{PLAIN}"
    assert assess(text.replace(rule, "echo"), use_model=False).passed is False
    result = assess(text, use_model=False)
    assert result.metrics == assess(PLAIN, use_model=False).metrics
    assert {(unit.causes, unit.flatness) for unit in result.units if unit.waived} == {((), None)}
    assert "out of the verdict" in as_text("draft.md", result)


def test_a_waiver_above_a_paragraph_covers_that_one():
    text = STOCK.replace('"I can', '<!-- bookwright: allow flatness: a parody -->\n"I can')
    assert [unit.waived for unit in assess(text, use_model=False).units] == [False, True, False]


def test_a_text_that_is_all_waived_says_so():
    result = assess(f"<!-- bookwright: allow flatness in this file -->\n\n{STOCK}", use_model=False)
    assert (result.passed, result.metrics["flatness"]) == (True, None)
    assert "nothing was scored" in result.reason


def test_a_forbidden_word_is_waived_only_where_the_waiver_stands():
    text = f"<!-- bookwright: allow forbidden_word -->\n{PLAIN}"
    units = assess(text, use_model=False, forbidden_words=["pig"]).units
    assert ["forbidden_word" in unit.causes for unit in units] == [False, True, True]


def test_a_misspelt_waiver_waives_nothing_and_is_reported():
    result = assess(f"<!-- bookwright: allow flatnes in this file -->\n\n{STOCK}", use_model=False)
    assert result.passed is False
    assert "Line 1: There is no rule `flatnes`" in as_text("draft.md", result)
