import pytest

from bookwright.text.numerals import numbers_in, parse_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("XLIV", 44),
        ("one hundred and six", 106),
        ("soixante-dix-sept", 77),
        ("veintidós", 22),
        ("二十三", 23),
        ("civil", None),
        ("and", None),
        ("", None),
    ],
)
def test_parse_number(text, number):
    assert parse_number(text) == number


def test_another_languages_numbers_are_only_words():
    assert numbers_in("Once, the elf did seize a two-foot pike worth 1,200.", "en") == {"2", "1200"}
