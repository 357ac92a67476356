"""The draft that the author can read and edit while the chapter is in hand, and the candidates kept beside it."""

from __future__ import annotations

from bookwright.book.transaction import unused_path
from bookwright.errors import BookwrightError
from bookwright.text import split_scenes
from bookwright.text.folding import Quotable, fold
from bookwright.workflow.desk import Desk
from bookwright.workflow.markdown import paragraphs, widen
from bookwright.workflow.run import Candidate, digest
from bookwright.workflow.typography import curl

BREAK = "\n\n* * *\n\n"
_HEADINGS = {"fr": "Chapitre {}", "de": "Kapitel {}", "es": "Capítulo {}", "zh": "第{}章", "en": "Chapter {}"}


def compose(desk: Desk, scenes: list[str] | None = None) -> str:
    """The chapter's file."""
    scenes = desk.run.scenes if scenes is None else scenes
    number = _HEADINGS.get(desk.language.code, "{}").format(desk.chapter)
    title = typeset(desk, " ".join(desk.plan.title.split()))
    opening, *between, closing = desk.run.joints or [f"# {number}: {title}\n\n" if title else f"# {number}\n\n", "\n"]
    joints = [opening, *between, *[BREAK] * len(scenes)]
    return "".join(joint + scene for joint, scene in zip(joints, scenes, strict=False)) + closing


def typeset(desk: Desk, text: str, before: str = "", after: str = "") -> str:
    """A model's text in the book's quote marks. The author's text never comes through here."""
    wanted = desk.language.code == "en" and desk.terms["quotes"] == ("curly",)
    return curl(text, before, after) if wanted else text


def keep_candidate(desk: Desk, label: str) -> None:
    run = desk.run
    run.current = len(run.candidates)
    run.candidates.append(Candidate(label=label, scenes=list(run.scenes)))
    path = desk.folder.candidate(run.current)
    desk.changes.write(unused_path(path, "later") if path.exists() else path, compose(desk))


def set_aside(desk: Desk) -> None:
    """Keep the draft as it stands, edits and all, before the chapter is begun again."""
    if text := desk.changes.read(desk.folder.draft):
        desk.changes.write(unused_path(desk.folder.candidate(0).with_name("draft.md"), "given-up"), text)
        desk.changes.write(desk.folder.draft, None)


def publish(desk: Desk) -> None:
    if desk.run.scenes:
        text = compose(desk)
        if digest(text) != desk.run.draft_digest or not desk.changes.read(desk.folder.draft).strip():
            desk.changes.write(desk.folder.draft, text)
            desk.run.draft_digest = digest(text)


def adopt_hand_edits(desk: Desk) -> None:
    """If the author has changed the draft, their text is now the draft."""
    run = desk.run
    text = desk.changes.read(desk.folder.draft)
    if not text.strip() or digest(text) == run.draft_digest:
        return
    if run.plan is None:
        set_aside(desk)
        return
    scenes = split_scenes(text)
    if not len(run.scenes) <= len(scenes) <= len(run.plan.scenes):
        raise BookwrightError(
            f"your draft has {len(scenes)} scenes, where Bookwright's had {len(run.scenes)}. Nothing was changed.",
            path=desk.folder.draft,
            remedy="Put the scene breaks (* * *) back as they were, or move the file away to go on from Bookwright's "
            f"version, or save it as {desk.book.relative(desk.book.chapter_path(desk.chapter))} to make it your own.",
        )
    ours = {fold(paragraph) for scene in run.scenes for paragraph in paragraphs(scene)}
    theirs = [fold(paragraph) for scene in scenes for paragraph in paragraphs(scene)]
    run.draft_digest, run.joints = digest(text), _joints(text, scenes)
    changed = list(map(fold, scenes)) != list(map(fold, run.scenes))
    run.scenes = scenes
    if not changed:
        return
    run.authors_own += [paragraph for paragraph in theirs if paragraph not in ours]
    run.edited, run.pending = True, []
    if run.texture is None:
        run.rewrites = None
    if len(scenes) == len(run.plan.scenes):
        keep_candidate(desk, "edited by the author")
    desk.announce("edited", "Your edits to the draft are kept, and no role will change those paragraphs.")


def is_authors(desk: Desk, scene: int, quote: str = "") -> bool:
    """Whether a quote, or with none the scene, touches a paragraph that the author wrote."""
    if not desk.run.authors_own:
        return False
    text = desk.run.scenes[scene - 1]
    spans = [widen(text, *span) for span in Quotable(text).find(quote)] if quote else [(0, len(text))]
    return any(
        fold(each) in desk.run.authors_own for start, end in spans for each in paragraphs(text[start:end] + "\n\n")
    )


def _joints(text: str, scenes: list[str]) -> list[str]:
    joints, end = [], len(text)
    for scene in reversed(scenes):  # From the end, since a heading may repeat the first scene's words.
        start = text.rindex(scene, 0, end)
        joints.append(text[start + len(scene) : end])
        end = start
    return [text[:end], *reversed(joints)]
