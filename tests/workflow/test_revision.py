"""The five severities, the length gate, the cap on rounds, and what a verdict is bound to."""

import pytest
import yaml
from support.scripted import Cast, finding, make_book, prose

from bookwright.workflow.engine import Engine
from bookwright.workflow.status import book_status


def review(*findings):
    return {"findings": list(findings)}


def scored(score, tension=5):
    return lambda read: read | {"scores": dict.fromkeys(read["scores"], score), "tension": tension}


def chapter(book):
    return (book / "story/chapters/chapter-01.md").read_bytes()


def record(book):
    return yaml.safe_load((book / "records/chapters/chapter-01.yaml").read_bytes())


def test_a_fix_changes_its_passage_and_no_other_byte(book):
    cast = Cast(book, {"continuity-linter": [review(finding())]})
    before = cast.write(until="revise").draft.read_bytes()
    assert cast.write().accepted
    assert chapter(book) == before.replace(b"Ivo came in.", b"Ivo came in. Then he sat down.")
    assert len(cast.briefs("review")) == 8, "every verdict is on the text that was accepted"
    assert (
        "It is wrong." in cast.briefs("continuity-linter")[1] and "It is wrong." not in cast.briefs("style-linter")[1]
    )


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ([{"findings": [1], "old": "x0 today.", "new": "x"}], "reaches outside"),
        ([{"findings": [1], "old": "never there", "new": "x"}], "not in the scene"),
        ([{"findings": [1], "old": "beside the", "new": "x"}], "more than once"),
        ([{"findings": [7], "old": "Ivo came in.", "new": "x"}], "no finding 7"),
        (
            [{"findings": [1], "old": "Ivo came", "new": "x"}, {"findings": [1], "old": "came in", "new": "y"}],
            "overlap",
        ),
        ([{"findings": [1], "old": "Ivo came in.", "new": "A.\n\n* * *\n\nB."}], "scene break"),
        ([{"findings": [1], "old": "Ivo came in.", "new": "Ivo came in."}], "unchanged"),
        ([], "No edit answers finding 1"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(book, edits, reason):
    cast = Cast(book, {"continuity-linter": [review(finding())], "revise": [{"edits": edits}]})
    step = cast.write(until="revise")
    before = step.draft.read_bytes()
    assert reason in " ".join(cast.play(step.tasks[0]).refused)
    assert step.draft.read_bytes() == before


def test_a_note_is_logged_and_a_watch_comes_back_next_chapter(book):
    raised = review(finding(severity="note", why="Only noted."), finding(severity="watch", why="Ivo grows rude."))
    cast = Cast(book, {"character-linter": [raised]})
    assert cast.write(1).accepted and not cast.briefs("revise")
    assert "Only noted." in str(record(book)["findings"])
    cast.write(2)
    second = cast.briefs("character-linter")[1]
    assert "Ivo grows rude." in second and "Only noted." not in second


def test_a_redraft_rewrites_one_scene_under_its_constraint(book):
    cast = Cast(
        book, {"continuity-linter": [review(finding("Ivo took the key.", "redraft", 2, fix="Keep him outside."))]}
    )
    before = cast.write(until="redraft").draft.read_bytes().split(b"* * *")
    assert cast.write().accepted and "Keep him outside." in cast.briefs("redraft")[0]
    after = chapter(book).split(b"* * *")
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]


@pytest.mark.parametrize("choice", ["correct", "discovery"])
def test_a_replan_is_the_authors_to_decide(book, choice):
    cast = Cast(book, {"continuity-linter": [review(finding(severity="replan", why="Ivo has the key too soon."))]})
    step = cast.write()
    assert (step.tasks, step.decisions[0].id) == ([], "ch1-replan")
    assert "too soon" in (book / step.decisions[0].files[1]).read_text(encoding="utf-8")
    Engine(book).decide("ch1-replan", choice)
    assert cast.write().accepted
    assert bool(cast.briefs("redraft")) == (choice == "correct")
    assert ("too soon" in (book / "story/plan.md").read_text(encoding="utf-8")) == (choice == "discovery")


def test_after_three_rounds_the_best_candidate_goes_to_the_author(book):
    one, two = review(finding()), review(finding(), finding("Ivo took the key.", scene=2))
    cast = Cast(
        book, {"continuity-linter": [two, one, one, two], "cold-reader": [scored(5), scored(4), scored(3), scored(5)]}
    )
    step = cast.write()
    assert step.decisions[0].id == "ch1-bar" and not (book / "story/chapters/chapter-01.md").exists()
    candidates = sorted((book / ".work/chapter-01/candidates").iterdir())
    assert len(candidates) == 4 and step.draft.read_bytes() == candidates[1].read_bytes()
    Engine(book).decide("ch1-bar", "accept")
    assert cast.write().accepted and chapter(book) == candidates[1].read_bytes()
    assert record(book)["verdict"] == "below the bar" and book_status(book).below_the_bar == [1]
    assert record(book)["checks"]["continuity-linter"]["result"] == "failed"


def test_the_author_can_ask_for_one_more_round(book):
    cast = Cast(book, {"continuity-linter": [review(finding())] * 4})
    cast.write()
    Engine(book).decide("ch1-bar", "revise")
    assert cast.write().accepted and record(book)["verdict"] == "met the bar"


def test_a_low_cold_read_sends_its_weakest_places_back(book):
    cast = Cast(book, {"cold-reader": [scored(2)]})
    assert cast.write().accepted and "Make it quicker." in cast.briefs("revise")[0]


def test_tension_far_from_the_plan_is_watched_and_does_not_block(book):
    cast = Cast(book, {"cold-reader": [scored(4, tension=1)]})
    assert cast.write(1).accepted and record(book)["checks"]["tension"]["result"] == "failed"
    cast.write(2, until="draft")
    assert "the cold reader felt 1" in cast.briefs("plan")[1]


def test_a_miss_in_length_goes_back_to_the_writer_with_the_count(book):
    short = [f"<scene>{prose(63, seed)}</scene>" for seed in "abc"]
    grow = lambda answer: {"edits": [edit | {"new": prose(53, "z", edit["old"])} for edit in answer["edits"]]}  # noqa: E731
    cast = Cast(book, {"draft": short, "revise": [grow] * 3})
    step = cast.write(until="revise")
    assert "has 189 words and must have 240 to 360 words" in step.tasks[0].brief.read_text(encoding="utf-8")
    assert not cast.briefs("review")
    assert cast.write().accepted and record(book)["checks"]["length"]["result"] == "passed"


def test_a_length_that_is_never_met_is_never_passed(book):
    step = Cast(book, {"draft": [f"<scene>{prose(33, seed)}</scene>" for seed in "abc"]}).write()
    assert step.decisions[0].id == "ch1-bar"
    assert "**length**: failed" in (book / step.decisions[0].files[1]).read_text(encoding="utf-8")


@pytest.mark.parametrize(("rule", "result"), [("minimum", "passed"), ("off", "skipped")])
def test_a_long_chapter_stands_when_the_rule_allows(tmp_path, rule, result):
    book = make_book(tmp_path, f"length: {{words: 300, chapters: {{1: {{rule: {rule}}}}}}}")
    assert Cast(book, {"draft": [f"<scene>{prose(600, 'a')}</scene>"]}).write().accepted
    assert record(book)["checks"]["length"]["result"] == result


def test_a_forbidden_word_is_mended_before_any_reviewer_is_paid(book):
    cast = Cast(book, {"draft": [lambda scene: scene.replace("Ivo came in.", "Ivo saw a tapestry.")]})
    assert cast.write().accepted and b"tapestry" not in chapter(book)
    assert [task.job for task, _ in cast.shown][4:6] == ["revise", "review"] and len(cast.briefs("review")) == 4


def test_an_echo_of_an_earlier_chapter_is_reported_to_the_style_linter(book):
    line = "The moon hung like a cracked dinner plate."
    plant = lambda scene: scene.replace("</scene>", f"\n{line}\n</scene>")  # noqa: E731
    cast = Cast(book, {"draft": [str, str, plant, plant]})
    cast.write(1), cast.write(2)
    assert "cracked dinner plate”" in cast.briefs("style-linter")[1].split("# Chapter 2")[0]
    assert "dinner plate" not in cast.briefs("draft")[3], "the scene that it echoes is another's point of view"


def test_the_books_own_setting_for_echoes_is_kept(book):
    (book / "bible/style.md").write_text("---\nrules: {echo: off, echoed_image: off}\n---\n", encoding="utf-8")
    plant = lambda scene: scene.replace("</scene>", "\nThe moon hung like a cracked dinner plate.\n</scene>")  # noqa: E731
    cast = Cast(book, {"draft": [plant, plant]})
    cast.write(1)
    assert "dinner plate”" not in cast.briefs("style-linter")[0]


def test_a_verdict_lapses_when_its_references_change(book):
    cast = Cast(book)
    tasks = {task.agent: task for task in cast.write(until="review").tasks}
    cast.play(tasks["character-linter"])
    cast.play(tasks["cold-reader"])
    late = cast.answer(tasks["continuity-linter"].id)
    (book / "bible/characters/ivo.md").write_text("---\nname: Ivo Marsh\n---\nHe cannot walk.\n", encoding="utf-8")
    tasks["continuity-linter"].output.write_text(late, encoding="utf-8")
    step = Engine(book).submit(tasks["continuity-linter"].id)
    assert "out of date" in step.refused[0]
    assert {task.agent for task in step.tasks} == {"style-linter", "character-linter", "continuity-linter"}
