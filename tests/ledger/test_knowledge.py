import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookwright.book.entities import Entity
from bookwright.ledger import knowledge
from bookwright.ledger.clock import DAY, Clock
from bookwright.ledger.entries import Ledger
from bookwright.ledger.story import LedgerError, Story
from bookwright.text.yamlfile import parse_yaml

CHAPTERS = {
    0: """
facts:
- {id: will, text: Ben forged the will}
- {id: desk, text: The key is in the desk, slot: key.place}
stances:
- {who: ben, fact: will, stance: believes}
- {who: family, fact: desk, stance: believes}
""",
    1: """
scenes: [{id: a, at: day 1 09:00}, {id: b}]
facts:
- {id: alibi, scene: a, text: Ben was away, truth: false}
- {id: well, scene: b, text: The key is in the well, slot: key.place}
stances:
- {scene: a, who: ben, fact: alibi, stance: rejects}
- {scene: a, who: [ann, reader], fact: alibi, stance: believes, via: ben}
- {scene: b, who: ben, fact: well, stance: believes}
""",
    2: """
scenes: [{id: past, at: day -9}, {id: c, at: day 2 21:40}]
facts: [{id: vow, scene: past, text: Ann swore}]
stances:
- {scene: past, who: [ann, reader], fact: vow, stance: believes}
- {scene: c, who: ann, fact: alibi, stance: doubts}
""",
    3: """
scenes: [{id: letter, at: day 30}]
stances: [{scene: letter, who: [cat, reader], fact: will, stance: believes, at: day 1 08:00}]
""",
}
FAMILY = {"family": Entity("family", "group", "The family", members=("ann", "ben", "family"))}


def story_of(chapters):
    return Story({n: Ledger.model_validate(parse_yaml(text, "f").data) for n, text in chapters.items()}, FAMILY)


STORY = story_of(CHAPTERS)


def held(who, point, story=STORY):
    return {stance.entry.fact: stance.entry.stance for stance in knowledge.stances(story, who, point)}


def test_at_a_scene_means_as_it_opens():
    assert "alibi" not in held("ann", STORY.at_scene("a"))
    assert held("ann", STORY.at_scene("b"))["alibi"] == "believes"


def test_a_later_stance_replaces_an_earlier_one():
    assert held("ann", STORY.after_chapter(2))["alibi"] == "doubts"


def test_a_flashback_knows_nothing_of_what_follows_it_but_the_reader_does():
    assert held("ann", STORY.at_scene("past")) == {"desk": "believes"}
    assert held("reader", STORY.at_scene("past")) == {"alibi": "believes"}


def test_what_a_flashback_shows_was_known_all_along_except_to_the_reader():
    assert "vow" in held("ann", STORY.at_scene("a"))
    assert "vow" not in held("reader", STORY.after_chapter(1))


def test_a_late_letter_establishes_what_someone_knew_early():
    assert held("cat", STORY.at_scene("a")) == held("cat", STORY.after_chapter(1)) == {"will": "believes"}
    assert "will" not in held("reader", STORY.after_chapter(2))
    assert "will" in held("reader", STORY.after_chapter(3))


def test_a_view_of_a_slot_can_be_out_of_date():
    point = STORY.after_chapter(1)
    assert knowledge.world(STORY, "key.place", point).entry.id == "well"
    assert held("ben", point) == {"will": "believes", "alibi": "rejects", "well": "believes"}
    assert "desk" in held("ann", point)


def test_a_lie_is_a_belief_from_someone_who_rejects_it():
    assert [stance.entry.fact for stance in STORY.stances if knowledge.is_lie(STORY, stance, 9)] == ["alibi"]


def test_chapter_zero_is_the_opening_state():
    assert held("ben", STORY.after_chapter(0)) == {"will": "believes", "desk": "believes"}
    assert held("reader", STORY.after_chapter(0)) == {}


def test_an_undated_first_scene_follows_the_canons_own_dates():
    canon = "facts: [{id: x, text: X}]\nstances: [{who: ann, fact: x, stance: believes, at: day 1 07:00}]"
    story = story_of({0: canon, 1: "scenes: [{id: a}]"})
    assert held("ann", story.at_scene("a"), story) == {"x": "believes"}


def test_an_entry_with_no_scene_holds_from_the_end_of_its_chapter():
    story = story_of(
        {
            1: "scenes: [{id: a}]\nfacts: [{id: x, text: X}]\nstances: [{who: [ann, reader], fact: x, stance: doubts}]",
            2: "scenes: [{id: b}]",
        }
    )
    for who in ("ann", "reader"):
        assert [
            held(who, point, story) for point in (story.at_scene("a"), story.after_chapter(1), story.at_scene("b"))
        ] == [{}, {"x": "doubts"}, {"x": "doubts"}]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("scenes: [{id: a}]", "used twice"),
        ("stances: [{who: ann, fact: nope, stance: doubts}]", "no fact"),
        ("facts: [{id: z, text: Z, scene: nope}]", "no scene"),
        ("scenes: [{id: z, at: 1923-10-04}]", "mixes"),
    ],
)
def test_entries_that_cannot_be_placed(text, words):
    with pytest.raises(LedgerError, match=words):
        story_of({**CHAPTERS, 4: text})


@pytest.mark.parametrize(
    ("written", "minutes"),
    [
        ("day 3 21:40", 3 * DAY + 1300),
        ("Day 3, 9:40 pm", 3 * DAY + 1300),
        ("21:40", 2 * DAY + 1300),
        ("day 2 21h", 2 * DAY + 1260),
        ("9pm", 2 * DAY + 1260),
        ("day 2", 2 * DAY + 5),
        ("day -1", -DAY),
    ],
)
def test_times(written, minutes):
    assert Clock().minutes(written, 2 * DAY + 5) == minutes


EVENTS = st.lists(
    st.tuples(
        st.integers(0, 5),
        st.sampled_from(["ann", "reader"]),
        st.integers(0, 3),
        st.sampled_from(["believes", "doubts", "rejects"]),
    ),
    max_size=14,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.integers(1, 4), min_size=6, max_size=6), EVENTS, st.integers(0, 5))
def test_agrees_with_living_the_story_through(days, events, asked):
    """Facts 0 and 1 share a slot. Ann lives the scenes by day, and the reader in the order given."""
    ledger = Ledger(
        scenes=[{"id": f"s{n}", "at": f"day {day} 10:00"} for n, day in enumerate(days)],
        facts=[{"id": f"f{n}", "text": "x", "slot": "a.b" if n < 2 else None} for n in range(4)],
        stances=[
            {"scene": f"s{n}", "who": who, "fact": f"f{fact}", "stance": stance} for n, who, fact, stance in events
        ],
    )
    story = Story({1: ledger}, {})
    for who, order in (("ann", sorted(range(6), key=days.__getitem__)), ("reader", list(range(6)))):
        mind = {}
        for scene in order[: order.index(asked)]:
            for _, _, fact, stance in (event for event in events if event[:2] == (scene, who)):
                mind.pop(f"f{fact}", None)
                mind[f"f{fact}"] = stance
        for replaced in [fact for fact in mind if fact < "f2" and mind[fact] == "believes"][:-1]:
            del mind[replaced]
        assert held(who, story.at_scene(f"s{asked}"), story) == mind


def test_a_ledger_with_no_scenes_does_not_reach_back_into_the_chapter_before():
    story = story_of({**CHAPTERS, 4: "stances: [{who: [ann, reader], fact: well, stance: doubts}]"})
    for who in ("ann", "reader"):
        assert ["well" in held(who, story.after_chapter(number), story) for number in (3, 4)] == [False, True]


def test_coming_back_from_a_flashback_to_a_day_remembers_that_day():
    scenes = "scenes: [{id: a, at: day 3 17:00}, {id: b, at: day 1}, {id: c, at: day 3}]\n"
    story = story_of(
        {1: scenes + "facts: [{id: x, text: X}]\nstances: [{scene: a, who: ann, fact: x, stance: doubts}]"}
    )
    assert [held("ann", story.at_scene(scene), story) for scene in "bc"] == [{}, {"x": "doubts"}]
