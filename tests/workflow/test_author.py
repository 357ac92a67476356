"""Approvals, hand edits while a chapter is in hand, and proposed sheets."""

import pytest
import yaml
from support.scripted import Cast, finding, make_book, scene_plan

from bookwright.errors import BookwrightError
from bookwright.workflow.engine import Engine, Wishes
from bookwright.workflow.status import book_status

CHAPTER = "story/chapters/chapter-01.md"


def edit(path, old, new, encoding="utf-8"):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding=encoding)


def test_the_plan_can_be_approved_first_and_edited(book):
    cast = Cast(book)
    step = cast.write(1, Wishes(approve_plan=True))
    assert (step.tasks, [each.id for each in book_status(book).decisions]) == ([], ["ch1-plan"])
    edit(book / step.decisions[0].files[0], "Ivo comes in.", "Ivo limps in.")
    Engine(book).decide("ch1-plan", "approve")
    assert cast.write().accepted and "Ivo limps in." in cast.briefs("draft")[0]


def test_a_plan_can_be_sent_back_and_the_old_one_is_kept(book):
    cast = Cast(book)
    cast.write(1, Wishes(approve_plan=True))
    Engine(book).decide("ch1-plan", "change", "Set it outdoors.")
    assert cast.write().decisions[0].id == "ch1-plan"
    assert "Set it outdoors." in cast.briefs("plan")[1] and "Bea wipes the table." in cast.briefs("plan")[1]
    assert (book / "story/plans/chapter-01.old-1.yaml").exists()


def test_a_slip_in_an_edited_plan_names_its_line(book):
    Cast(book).write(until="draft")
    path = book / "story/plans/chapter-01.yaml"
    edit(path, "pov: bea", "pov: bee")
    with pytest.raises(BookwrightError, match="'bee'") as error:
        Engine(book).next_step()
    assert error.value.path == path.resolve() and error.value.line > 20


def test_an_edit_before_approval_is_accepted_as_it_stands_and_passes_no_gate(tmp_path):
    book = make_book(tmp_path, "approve: {chapter: yes}")
    cast = Cast(book)
    draft = cast.write().draft
    edit(draft, "Ivo came in.", "Ivo hated the tapestry.  <!-- mine -->")
    edit(draft, "* * *", "***")
    mine = draft.read_text(encoding="utf-8")
    draft.write_bytes(mine.replace("\n", "\r\n").encode("utf-16"))
    Engine(book).decide("ch1-approval", "accept")
    step = cast.write()
    assert (book / CHAPTER).read_text(encoding="utf-8") == mine and "hated the tapestry" in cast.briefs("state")[0]
    assert "edited by the author after its checks" in step.news[-1]


def test_the_author_can_have_one_scene_revised_before_approving(book):
    cast = Cast(book)
    cast.write(1, Wishes(approve_chapter=True))
    Engine(book).decide("ch1-approval", "revise", "Let him sit.", 2)
    assert cast.write().decisions[0].id == "ch1-approval"
    assert ["Let him sit." in brief for brief in cast.briefs("revise")] == [True]


def test_no_role_is_sent_to_a_paragraph_that_the_author_wrote(book):
    raised = [finding("hated the tapestry"), finding("x0 today", "redraft")]
    cast = Cast(book, {"continuity-linter": [{"findings": raised}]})
    edit(cast.write(until="review").draft, "Ivo came in.", "Ivo hated the tapestry.")
    assert cast.write().accepted
    assert "Ivo hated the tapestry.\n" in (book / CHAPTER).read_text(encoding="utf-8")
    assert not cast.briefs("redraft") and len(cast.briefs("revise")) == 1


def test_an_edit_made_while_a_writer_is_at_work_survives(book):
    cast = Cast(book)
    step = cast.play(cast.write(until="draft").tasks[0])
    edit(step.draft, "Ivo came in.", "Ivo crept in.")
    cast.play(step.tasks[0])
    assert cast.write().accepted and "Ivo crept in." in (book / CHAPTER).read_text(encoding="utf-8")


def test_a_draft_whose_scenes_no_longer_match_is_left_alone(book):
    draft = Cast(book).write(until="review").draft
    edit(draft, "* * *", "")
    mine = draft.read_bytes()
    with pytest.raises(BookwrightError, match="has 2 scenes"):
        Engine(book).next_step()
    assert draft.read_bytes() == mine


@pytest.mark.parametrize("wish", [Wishes(restart=True), Wishes(redraft=True)])
def test_starting_again_keeps_every_draft(book, wish):
    cast = Cast(book)
    edit(cast.write(until="review").draft, "Ivo came in.", "Ivo crept in.")
    assert cast.write(1, wish).accepted and len(cast.briefs("plan")) == 1 + wish.restart
    kept = [path.read_text(encoding="utf-8") for path in book.glob(".work/chapter-01/candidates/*")]
    assert len(kept) == 3 and sum("Ivo crept in." in text for text in kept) == 1


def with_tam(update):
    update["scenes"][0]["present"].append("tam")
    return update | {"sheets": {"tam": "A boy with a cough."}}


def introduce(update):
    return with_tam(update) | {"entities": [{"id": "tam", "kind": "character", "name": "Tam"}]}


def test_a_new_character_gets_a_proposed_sheet_that_blocks_nothing(book):
    cast = Cast(book, {"draft": [lambda scene: scene.replace("Ivo came", "Tam came")], "state": [introduce]})
    [decision] = cast.write(1).decisions
    sheet = book / "bible/characters/tam.md"
    assert (decision.id, decision.blocking, sheet.exists()) == ("sheet-tam", False, False)
    assert cast.write(2).accepted
    Engine(book).decide("sheet-tam", "accept")
    assert "A boy with a cough." in sheet.read_text(encoding="utf-8") and book_status(book).decisions == []


def test_a_minor_character_who_grows_gets_one_added_to_the_authors_own(book):
    sheet = book / "bible/characters/tam.md"
    sheet.write_text("---\nname: Tam\nminor: yes\n---\nThe boot boy.\n", encoding="utf-8")
    cast = Cast(book, {"state": [with_tam] * 3})
    assert [len(cast.write(number).decisions) for number in (1, 2, 3)] == [0, 0, 1]
    Engine(book).decide("sheet-tam", "accept")
    assert "The boot boy.\n\nA boy with a cough." in sheet.read_text(encoding="utf-8")


def test_a_wrong_decision_or_choice_lists_the_right_ones(book):
    Cast(book).write(1, Wishes(approve_plan=True))
    with pytest.raises(BookwrightError, match="These wait: ch1-plan"):
        Engine(book).decide("ch2-plan", "approve")
    with pytest.raises(BookwrightError, match="approve or change"):
        Engine(book).decide("ch1-plan", "maybe")


def test_a_second_save_with_only_italics_still_protects_the_authors_paragraph(book):
    cast = Cast(book, {"continuity-linter": [{"findings": [finding("x0 today", "redraft")]}]})
    draft = cast.write(until="review").draft
    edit(draft, "Ivo came in.", "Ivo crept in.")
    Engine(book).next_step()
    edit(draft, "crept", "*crept*")
    assert cast.write().accepted and "Ivo *crept* in." in (book / CHAPTER).read_text(encoding="utf-8")


def test_the_authors_line_is_protected_in_a_scene_with_no_blank_lines(book):
    tight = lambda scene: scene.replace("\n\n", "\n")  # noqa: E731
    cast = Cast(book, {"draft": [str, tight], "continuity-linter": [{"findings": [finding("x0 today", "redraft", 2)]}]})
    edit(cast.write(until="review").draft, "Ivo took the key.", "Ivo stole the key.")
    assert cast.write().accepted and "Ivo stole the key." in (book / CHAPTER).read_text(encoding="utf-8")


def test_the_best_candidate_never_predates_the_authors_italics_or_their_note(book):
    one, two = {"findings": [finding()]}, {"findings": [finding(), finding("x0 today", scene=2)]}
    cast = Cast(book, {"continuity-linter": [{"findings": []}, two, one, two]})
    edit(cast.write(1, Wishes(approve_chapter=True)).draft, "Bea hid", "Bea *hid*")
    Engine(book).decide("ch1-approval", "revise", "Let her sit.", 3)
    step = cast.write()
    last = step.draft.read_text(encoding="utf-8").split("* * *")[2]
    assert step.decisions[0].id == "ch1-bar" and "Bea *hid*" in last and "Then he sat" in last


def test_a_save_from_an_editor_opened_earlier_keeps_the_scenes_drafted_since(book):
    cast = Cast(book)
    step = cast.play(cast.write(until="draft").tasks[0])
    opened = step.draft.read_text(encoding="utf-8")
    cast.write(until="review")
    step.draft.write_text(opened.replace("came", "crept"), encoding="utf-8")
    assert cast.write().accepted and len(cast.briefs("draft")) == 3
    assert all(words in (book / CHAPTER).read_text(encoding="utf-8") for words in ("Ivo crept in.", "Bea hid"))


def test_the_authors_comment_and_subheading_survive_a_revision_unread(book):
    cast = Cast(book, {"continuity-linter": [{"findings": [finding("x0 today")]}]})
    mine = "Ivo came in. <!-- a quagga -->\n\n## Tuesday"
    edit(cast.write(until="review").draft, "Ivo came in.", mine)
    assert cast.write().accepted and mine in (book / CHAPTER).read_text(encoding="utf-8")
    assert cast.briefs("revise") and not any("quagga" in brief for _, brief in cast.shown)


def test_the_authors_use_of_a_forbidden_word_does_not_excuse_the_writers(book):
    cast = Cast(book, {"draft": [lambda scene: scene.replace("x1 today", "x1 tapestry")]})
    edit(cast.play(cast.write(until="draft").tasks[0]).draft, "Ivo came in.", "Ivo hated the tapestry.")
    assert cast.write().accepted and (book / CHAPTER).read_text(encoding="utf-8").count("tapestry") == 1


def test_a_drafted_scene_cannot_be_moved_in_the_plan(book):
    Cast(book).write(until="review")
    path = book / "story/plans/chapter-01.yaml"
    plan = yaml.safe_load(path.read_bytes())
    plan["scenes"].insert(1, plan["scenes"][1] | {"turn": "Something new."})
    path.write_text(yaml.safe_dump(plan), encoding="utf-8")
    with pytest.raises(BookwrightError, match="moved.*--redraft"):
        Engine(book).next_step()


def test_a_scene_added_while_approval_waits_is_drafted_first(book):
    Cast(book).write(1, Wishes(approve_chapter=True))
    path = book / "story/plans/chapter-01.yaml"
    plan = yaml.safe_load(path.read_bytes())
    path.write_text(yaml.safe_dump(plan | {"scenes": [*plan["scenes"], scene_plan(turn="New.")]}), encoding="utf-8")
    assert [task.scene for task in Engine(book).decide("ch1-approval", "revise", "More.").tasks] == [4]


def test_a_pass_under_earlier_rules_is_not_recorded_as_a_pass(book):
    cast = Cast(book)
    cast.write(1, Wishes(approve_chapter=True))
    edit(book / "bible/style.md", "[tapestry]", "[today]")
    Engine(book).decide("ch1-approval", "accept")
    assert "rules that have since changed" in cast.write().news[-1]
    checks = yaml.safe_load((book / "records/chapters/chapter-01.yaml").read_bytes())["checks"]
    assert (checks["style"]["result"], checks["length"]["result"]) == ("skipped", "passed")


def test_a_discovery_survives_an_edit_and_waives_no_other_replan(book):
    replans = [{"findings": [finding(quote, "replan", why=f"About {quote}")]} for quote in ("Ivo came in.", "x1 today")]
    cast = Cast(book, {"continuity-linter": replans})
    edit(cast.write().draft, "Bea hid", "Bea buried")
    Engine(book).decide("ch1-replan", "discovery", "Keep it.")
    assert "- About Ivo came in.\n- Keep it." in (book / "story/plan.md").read_text(encoding="utf-8")
    assert cast.write().decisions[0].id == "ch1-replan"


def test_a_revision_that_keeps_failing_can_be_given_up(book):
    cast = Cast(book, {"continuity-linter": [{"findings": [finding()]}], "revise": ["", ""]})
    assert Engine(book).decide(cast.write().decisions[0].id, "skip").decisions[0].id == "ch1-bar"


def test_a_scene_added_to_the_draft_at_approval_is_accepted(book):
    coda = lambda update: update | {"scenes": [*update["scenes"], update["scenes"][-1]]}  # noqa: E731
    cast = Cast(book, {"state": [coda]})
    draft = cast.write(1, Wishes(approve_chapter=True)).draft
    mine = draft.read_text(encoding="utf-8") + "\n* * *\n\nThen it snowed.\n"
    draft.write_text(mine, encoding="utf-8")
    with pytest.raises(BookwrightError, match="4 scenes"):
        Engine(book).decide("ch1-approval", "revise", "More.")
    Engine(book).decide("ch1-approval", "accept")
    assert cast.write().accepted and (book / CHAPTER).read_text(encoding="utf-8") == mine


@pytest.mark.parametrize(("old", "new", "revisions"), [("Bea hid", "Bea buried", 1), ("Ivo came", "Ivo crept", 0)])
def test_an_edit_during_a_revision_costs_no_round(book, old, new, revisions):
    cast = Cast(book, {"continuity-linter": [{"findings": [finding()]}]})
    edit(cast.write(until="revise").draft, old, new)
    assert cast.write().accepted and len(cast.briefs("revise")) == revisions
    assert yaml.safe_load((book / "records/chapters/chapter-01.yaml").read_bytes())["revisions"] == revisions


def test_a_comment_that_is_never_closed_hides_no_prose_from_the_reviewers(book):
    cast = Cast(book)
    draft = cast.write(until="review").draft
    edit(draft, "Ivo came in.", "<!-- a quagga ->\n\nIvo crept in.\n\n<!-- closed -->")
    assert cast.write().accepted
    assert "Ivo crept in." in cast.briefs("state")[0] and "quagga" not in cast.briefs("state")[0]
