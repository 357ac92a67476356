import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.perplexity import PLAIN, STOCK

from bookwright.perplexity.units import find_passages
from bookwright.text import parse


def passages(text):
    return find_passages(parse(text, "en"))


def sentence(words):
    return "Word" + " word" * (words - 1) + "."


def test_short_sentences_merge_and_a_leftover_stays_in_its_paragraph():
    text = "\n\n".join([f"{sentence(12)} {sentence(9)} {sentence(3)}", sentence(4), sentence(17), sentence(2)])
    assert [passage.sentence_lengths for passage in passages(text)] == [(12, 9, 3), (4, 17, 2)]


@pytest.mark.parametrize("between", ["* * *", "## Later", "<!-- check the date -->"])
def test_no_unit_swallows_what_stands_between_paragraphs(between):
    text = f"{sentence(5)}\n\n{between}\n\n{sentence(25)}"
    assert [text[passage.start : passage.end] for passage in passages(text)] == [sentence(5), sentence(25)]


def test_an_edit_leaves_the_other_paragraphs_units_alone():
    before = {passage.plain for passage in passages(f"{PLAIN}\n{STOCK}")}
    after = {passage.plain for passage in passages(f"It had rained all week, and more was due. {PLAIN}\n{STOCK}")}
    assert len(before - after) == 1


@pytest.mark.parametrize(
    "typed",
    ["“Don’t go,” she said—*twice*…", "‘Don’t go,’ she\r\nsaid -- _twice_...", "« Don't go, » she said – twice…"],
)
def test_the_model_reads_one_typography(typed):
    assert [passage.plain for passage in passages(typed)] == ['"Don\'t go," she said—twice...']


PIECES = ["Word", "and more of it", " ", ". ", "\n", "\n\n", '"', "'", "# ", "* * *", "<!--", "-->", "雨。", "—", "> "]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=80).map("".join))
def test_units_are_in_order_and_hold_every_word_once(text):
    found = passages(text)
    edges = [edge for passage in found for edge in (passage.start, passage.end)]
    assert edges == sorted(edges)
    assert sum(passage.words for passage in found) == parse(text, "en").word_count
