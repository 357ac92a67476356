from bookwright.style.phrases.features import features


def seen(text):
    return [key for word, pair, _, _ in features(text) for key in (word, pair) if key]


def test_pairs_stop_at_a_sentence_end_and_mark_the_next_opening():
    assert seen("It fell. She ran") == ["it", "^ it", "fell", "it fell", "she", "^ she", "ran", "she ran"]


def test_a_name_or_number_is_in_no_feature_but_i_is_not_a_name():
    assert seen("so Hope’s 12 hens and I'd") == ["so", "^ so", "hens", "and", "hens and", "i'd", "and i'd"]


def test_typography_changes_nothing():
    assert seen("“Don’t—not _yet_…” he said") == seen("'Don't -- not\nyet...' he said")
