"""What a role hands in is checked. It is refused with the reason, twice at most, and then the author is asked."""

import json

import pytest
from support.scripted import Cast, finding, scene_plan

from bookwright.errors import BookwrightError
from bookwright.workflow.engine import Engine


def cut(answer):
    text = answer if isinstance(answer, str) else json.dumps(answer)
    return text[: len(text) * 2 // 3]


def planned(**changes):
    return lambda plan: plan | {"scenes": [*plan["scenes"][:2], scene_plan(**changes)]}


def entry(kind, **changes):
    return lambda update: update | {kind: [update[kind][0] | changes, *update[kind][1:]]}


BAD = [
    *[(job, "", "empty") for job in ("plan", "draft", "review", "state")],
    *[(job, cut, "cut off") for job in ("plan", "draft", "review", "state")],
    *[(job, "I am sorry, I cannot help with that.", "format") for job in ("plan", "draft", "review", "state")],
    ("plan", '{"a": ' + "[" * 50_000, "nested"),
    ("plan", '{"title": "\\ud83d"}', "not text"),
    ("plan", {"tension": 5}, "'scenes' is missing"),
    ("plan", planned(pov="nobody"), "'nobody' is not an id"),
    ("plan", planned(reveals=[{"fact": "c99", "to": ["ivo"]}]), "no fact 'c99'"),
    ("plan", planned(withhold=["c1"]), "does not know 'c1'"),
    ("plan", planned(secrets=["c1"]), "limited scene"),
    ("plan", planned(at="day -3"), "flashback"),
    ("plan", planned(words=900), "add up to"),
    ("plan", planned(flashback=True), "needs an `at`"),
    ("plan", lambda plan: plan | {"newcomers": [{"id": "../x", "kind": "character", "name": "X"}]}, "lower-case"),
    ("draft", "<scene>No.</scene>", "not a scene"),
    ("draft", lambda scene: scene.replace("<scene>", "<scene><!-- bookwright: allow all -->"), "comment"),
    ("draft", lambda scene: scene.replace("today.\n</scene>", "and the\n</scene>"), "middle of a sentence"),
    ("draft", lambda scene: scene.replace("<scene>", "<scene>\n# Chapter 1\n"), "no heading"),
    ("review", {"findings": [finding("Words that nobody wrote.")]}, "not in the chapter"),
    ("review", {"findings": [finding(against="A rule that nobody made.")]}, "not in your brief"),
    ("review", {"findings": [finding(severity="dire")]}, "severity"),
    ("state", entry("facts", quote="Words that nobody wrote."), "not in the chapter"),
    ("state", entry("facts", about=["nobody"]), "'nobody' is not an id"),
    ("state", entry("facts", id="c1"), "taken"),
    ("state", entry("stances", fact="f404"), "no fact 'f404'"),
    ("state", entry("stances", scene=9), "no scene 9"),
    ("state", entry("scenes", at="teatime"), "not a time"),
    ("state", lambda update: update | {"entities": [{"id": "zed", "kind": "character", "name": "Zed"}]}, "never names"),
]


@pytest.mark.parametrize(("job", "answer", "reason"), BAD, ids=[f"{job}-{reason}" for job, _, reason in BAD])
def test_refused_twice_and_then_the_author_decides(book, job, answer, reason):
    cast = Cast(book, {job: [answer, answer]})
    task = cast.write(until=job).tasks[0]
    step = cast.play(task)
    assert reason in " ".join(step.refused)
    assert step.tasks[0].id == task.id and reason in task.brief.read_text(encoding="utf-8")
    step = cast.play(task)
    assert step.refused and task.id not in [each.id for each in Engine(book).next_step().tasks]
    assert step.decisions[0].id == task.id and reason in step.decisions[0].question
    assert not list(book.glob("story/chapters/*")) and not list(book.glob("timeline/*.yaml"))
    assert len(list(book.glob(".work/chapter-01/refused/*"))) == 2
    Engine(book).decide(task.id, "retry")
    assert cast.write().accepted


def test_no_answer_file_at_all_counts_too(book):
    [task] = Engine(book).next_step().tasks
    assert "empty" in Engine(book).submit(task.id).refused[0]
    assert Engine(book).submit(task.id).decisions[0].kind == "stuck"


def test_a_cold_read_must_score_the_whole_rubric(book):
    cast = Cast(book, {"cold-reader": [lambda read: read | {"scores": {"hook": 5}}]})
    assert "payoff" in cast.play(cast.write(until="review").tasks[3]).refused[0]


def test_a_reviewer_that_the_author_skips_is_recorded_as_skipped(book):
    cast = Cast(book, {"cold-reader": ["", ""]})
    Engine(book).decide(cast.write().decisions[0].id, "skip")
    assert "not fully reviewed" in cast.write().news[-1]


def test_fences_other_encodings_and_other_typography_are_no_fault(book):
    cast = Cast(book, {"draft": [lambda scene: scene.replace("Ivo came in.", "“It’s me—Ivo,” he said.")]})
    task = cast.write(until="review").tasks[0]
    answer = json.dumps({"findings": [finding('"It\'s me -- Ivo," he\nsaid', "note")]})
    task.output.write_bytes(f"```json\r\n{answer}\r\n```".encode("utf-16"))
    assert Engine(book).submit(task.id).refused == []


@pytest.mark.parametrize("task", ["ch1-99-plan", "../../etc", "ch7-1-plan"])
def test_an_unknown_task(book, task):
    Engine(book).next_step()
    with pytest.raises(BookwrightError, match="no task"):
        Engine(book).submit(task)
