from bookwright.style import check, find_echoes, load_rules

EARLIER = ["Rain fell on the quay. For the first time a muscle jumped in his jaw, because he had poisoned Agnes."]


def echoes(text, earlier=EARLIER, **options):
    return [(f.rule, text[f.start : f.end]) for f in find_echoes(text, earlier, **options)]


def test_a_distinctive_phrase_is_found_in_any_tense():
    assert echoes("He waits. A muscle jumps in his jaw.") == [("echo", "A muscle jumps in his jaw")]


def test_ordinary_phrases_and_names_are_not_echoes():
    assert echoes("She smiled for the first time.") == []
    text = "They met Inspector Aldous Tapp of Wakefield."
    assert echoes(text, ["She wrote to Inspector Aldous Tapp of Wakefield."]) == []


def test_openings():
    assert echoes("# Two\n\nRain fell on Ivo.") == [("echoed_opening", "Rain fell on")]
    assert echoes("It was the tide.", ["It was the wind."]) == []


def test_messages_tell_nothing_of_the_earlier_scene():
    (finding,) = check("Then a muscle jumped in his jaw.", load_rules(None), earlier=EARLIER).findings
    assert finding.message == "“a muscle jumped in his jaw” repeats a phrase from an earlier scene."


def test_an_image_is_found_in_other_words():
    earlier = ["The vicar stood like a heron. She slept like a child."]
    assert echoes("Maud waited, as still as a heron.", earlier) == [("echoed_image", "as still as a heron")]
    assert echoes("A heron rose. He wept like a child.", earlier) == []


def test_scenes_of_one_text_echo_for_five_scenes_and_not_within_one():
    def lines(between):
        scenes = [
            "So a muscle jumped in his jaw.",
            *(f"Day {n}." for n in range(between)),
            "A muscle jumped in his jaw.",
        ]
        return [f.line for f in check("\n\n***\n\n".join(scenes), load_rules(None), earlier=[]).findings]

    assert (lines(0), lines(4), lines(5)) == ([5], [21], [])
    assert echoes("A muscle jumped in his jaw. A muscle jumped in his jaw.", []) == []
