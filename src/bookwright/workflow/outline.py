"""story/plan.md, cut into each chapter's part and the parts that concern the whole book."""

from __future__ import annotations

import re

from bookwright.workflow.markdown import body

_HEADING = re.compile(r"^(#{1,6})[ \t]+(.*)$", re.MULTILINE)
_NUMBERED = re.compile(
    r"[*_]*(?:(?:chapter|chapitre|kapitel|cap[ií]tulo|ch\.?|第)\s*([0-9]{1,5})|([0-9]{1,5})\s*(?:[.:—–]|$))",
    re.IGNORECASE,
)


class Outline:
    def __init__(self, text: str) -> None:
        text = body(text)
        self.chapters: dict[int, str] = {}
        self.general: list[str] = []
        headings = list(_HEADING.finditer(text))
        starts = [heading.start() for heading in headings]
        if opening := text[: starts[0] if starts else None].strip():
            self.general.append(opening)
        chapter, depth = None, 0
        for heading, end in zip(headings, [*starts[1:], len(text)], strict=False):
            part, level = text[heading.start() : end].strip(), len(heading[1])
            if chapter is None or level <= depth:
                numbered = _NUMBERED.match(heading[2].strip())
                chapter, depth = (int(numbered[1] or numbered[2]), level) if numbered else (None, 0)
            if chapter is not None:
                self.chapters[chapter] = f"{self.chapters.get(chapter, '')}\n\n{part}".strip()
            elif "\n" in part:
                self.general.append(part)

    def after(self, chapter: int) -> list[str]:
        return [part for number, part in sorted(self.chapters.items()) if number > chapter]
