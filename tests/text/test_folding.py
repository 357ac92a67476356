import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookwright.text import split_scenes
from bookwright.text.folding import Quotable, fingerprint, fold


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("“It’s late,” she said.", '"It\'s late," she said.'),
        ("‘It’s late,’ she said.", "“It’s late,” she said."),
        ("« Il pleut ! », dit Léa.", '"Il pleut!", dit Le\u0301a.'),
        ("one\r\ntwo  three", "one two\nthree"),
        ("Well…no", "Well . . . no"),
        ("wall—or door", "wall -- or door"),
        ("She ran *hard*.", "She ran _hard_."),
        ("他说：“船来了。”", "他说：「船来了。」"),
    ],
)
def test_typography_is_no_difference(one, other):
    assert fingerprint(one) == fingerprint(other)


@pytest.mark.parametrize("other", ["She was not late.", "She was late?", "she was late.", "She waslate."])
def test_a_changed_word_is_a_difference(other):
    assert fingerprint("She was late.") != fingerprint(other)


def test_a_quote_is_found_at_its_place_in_the_source():
    text = "“Go,” he said…  “It’s\n*late*—go.”"
    [(start, end)] = Quotable(text).find("It's late -- go")
    assert text[start:end] == "It’s\n*late*—go"


@pytest.mark.parametrize("quote", ["", " ", '"', "…", "never said"])
def test_nothing_is_not_a_quote(quote):
    assert Quotable("“Go,” he said…").find(quote) == []


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(["cat", "é", "“", "’", " ", "\n", "—", "…", ",", "*", "!"]), max_size=20))
def test_a_span_covers_what_was_asked_for(pieces):
    text = "".join(pieces) + " the red door " + "".join(reversed(pieces))
    assert [fold(text[start:end]) for start, end in Quotable(text).find("red  door")] == ["red door"]


def test_a_heading_with_a_pasted_space_is_still_a_heading():
    assert split_scenes("#\u00a0Chapter\u00a01\n\nShe ran.") == ["She ran."]
