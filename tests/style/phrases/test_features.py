import unicodedata

from bookwright.style.phrases.features import pairs, words


def test_pairs_stop_at_a_sentence_end_and_mark_the_next_opening():
    assert list(pairs(words("It fell. She ran"))) == ["^ it", "it fell", "fell ^", "^ she", "she ran"]


def test_a_name_or_number_is_an_empty_word_but_i_is_not_a_name():
    assert words("so Hope’s 12 hens and I’d. 3") == ["^", "so", "", "", "hens", "and", "i'd", "^", ""]


def test_typography_changes_nothing():
    assert words("“Don’t—not _yet_…” he whis\u00adpered") == words("'Don't -- not\nyet.' he whispered")


def test_an_accent_is_part_of_its_letter_in_either_form():
    assert words(unicodedata.normalize("NFD", "a naïve Zoë’s résumé")) == ["^", "a", "naïve", "", "résumé"]
