"""The texture pass: the writer offers new versions of the flattest passages, and a reviewer keeps the better ones."""

from __future__ import annotations

from bookwright.book.schema import Strict, Text
from bookwright.workflow import draft, edits, gates
from bookwright.workflow.answers import Refusal, parse_json, refuse_if
from bookwright.workflow.briefs import writer
from bookwright.workflow.desk import Desk
from bookwright.workflow.rewriting.objections import Judge
from bookwright.workflow.run import Check, Order, Rewrite, Task, digest


class _Offer(Strict):
    passage: int
    technique: str = ""
    new: Text


class _Offers(Strict):
    rewrites: list[_Offer]


def orders(desk: Desk) -> list[Order]:
    run = desk.run
    if run.texture is not None or offered(desk):
        return []
    reason = _not_needed(desk)
    run.rewrites = [] if reason else run.rewrites or gates.flattest(desk)
    if not run.rewrites:
        kept = sum(each.kept for each in run.rewritten)
        done = Check(result="passed", detail=f"{kept} of the {len(run.rewritten)} flattest passages were rewritten")
        run.texture = (
            done if run.texture_passes else Check(result="skipped", detail=reason or "no passage could be offered")
        )
        return []
    return [Order("writer", "texture", digest(run.rewrites), writer.texture(desk, run.rewrites), run.rewrites[0].scene)]


def take(desk: Desk, task: Task, answer: str) -> str:
    run, scene = desk.run, desk.run.scenes[task.scene - 1]
    passages = run.rewrites or []
    offers = parse_json(_Offers, answer).rewrites
    refuse_if([f"There is no passage {each.passage}." for each in offers if not 1 <= each.passage <= len(passages)])
    judge = Judge(scene, desk.rules, desk.language, desk.book.names())
    for offer in {each.passage: each for each in offers}.values():
        passage = passages[offer.passage - 1]
        start, end = edits.locate(scene, passage.before)
        after = draft.typeset(desk, offer.new, scene[:start], scene[end:])
        # One bad rewrite is dropped and the passage stays, since asking again would cost a call.
        if reason := judge.objection(start, end, after):
            desk.log("texture", f"A rewrite was refused, because {reason}.", before=passage.before, after=after)
        else:
            passage.after, passage.technique = after, offer.technique
    count = len(offered(desk))
    if not count:
        _end_pass(desk)
    return f"Rewrites offered for scene {task.scene}: {count}."


def offered(desk: Desk) -> list[Rewrite]:
    """The rewrites that wait for the style linter's choice."""
    return [] if desk.run.texture else [each for each in desk.run.rewrites or [] if each.after]


def side_by_side(desk: Desk) -> list[str]:
    """The scenes with both versions of each passage, unlabelled and in an order that gives nothing away."""
    scenes = list(desk.run.scenes)
    for number, each in enumerate(offered(desk), 1):
        first, second = (each.after, each.before) if _new_letter(each) == "A" else (each.before, each.after)
        both = f"[[{number}A]]{first}[[{number}B]]{second}[[end {number}]]"
        scenes[each.scene - 1] = scenes[each.scene - 1].replace(each.before, both, 1)
    return scenes


def chosen_text(desk: Desk, choices: dict[int, str]) -> list[str]:
    rewrites = offered(desk)
    if sorted(choices) != list(range(1, len(rewrites) + 1)):
        raise Refusal(f"'choices' must give A or B for each of the passages 1 to {len(rewrites)}.")
    scenes, index = list(desk.run.scenes), rewrites[0].scene - 1
    kept = [each for number, each in enumerate(rewrites, 1) if choices[number] == _new_letter(each)]
    replacements = [edits.Replacement(*edits.locate(scenes[index], each.before), each.after) for each in kept]
    scenes[index] = edits.apply(scenes[index], replacements)
    return scenes


def settle(desk: Desk, choices: dict[int, str]) -> None:
    run, rewrites, scenes = desk.run, offered(desk), chosen_text(desk, choices)
    for number, each in enumerate(rewrites, 1):
        each.kept = choices[number] == _new_letter(each)
    _end_pass(desk)
    if scenes != run.scenes:
        run.scenes = scenes
        draft.keep_candidate(desk, "texture pass")
        gates.run_gates(desk)


def _end_pass(desk: Desk) -> None:
    run = desk.run
    run.rewritten, run.rewrites = [*run.rewritten, *(run.rewrites or [])], None
    run.texture_passes += 1


def _new_letter(rewrite: Rewrite) -> str:
    return "AB"[int(digest(rewrite.before, rewrite.after), 16) % 2]


def _not_needed(desk: Desk) -> str:
    run, flatness = desk.run, desk.run.candidate.checks["flatness"]
    if run.quick:
        return "quick mode"
    if run.texture_passes >= desk.settings.gates.texture:
        return "turned off in book.yaml"
    if "style-linter" in run.skipped_roles:
        return "the style linter, who chooses between versions, was skipped"
    if flatness.result != "failed":
        return "the prose passed the flatness gate" if flatness.result == "passed" else flatness.detail
    return ""
