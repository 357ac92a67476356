"""The state-updater's brief: the final prose and the ledger so far, and nothing of the plan."""

from __future__ import annotations

from bookwright.ledger.names import mentioned
from bookwright.workflow.briefs import material
from bookwright.workflow.briefs.budget import Pool, render
from bookwright.workflow.desk import Desk


def brief(desk: Desk) -> str:
    story, text = desk.story, "\n".join(desk.run.scenes)
    subjects = [entity.id for entity in mentioned(story, text)]
    narrators = [who for scene in story.scenes.values() for who in scene.entry.pov][-6:]  # "I" names nobody.
    people = material.characters(story, [*subjects, *narrators])
    point = story.after_chapter(desk.chapter - 1)
    facts = material.by_relevance(desk, material.so_far(desk), [*subjects, *narrators], text)
    chapter = material.numbered(desk.run.scenes)
    return render(
        desk,
        "state-updater",
        "state",
        on_top=chapter,
        chapter=chapter,
        count=len(desk.run.scenes),
        roster=Pool(material.roster(story, [*subjects, *narrators]), 0.15),
        scenes=Pool(material.scene_lines(desk), 0.1, unbroken=True),
        facts=Pool((material.fact_line(story, fact, point, people) for fact in facts), 0.6),
    )
