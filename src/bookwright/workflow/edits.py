"""Targeted edits. Each replaces one stretch of a scene, and every other byte stays as it was."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from bookwright.text import count_words, split_scenes
from bookwright.workflow.answers import Refusal
from bookwright.workflow.markdown import comments

# One character for one, so that an offset in the levelled text is an offset in the scene.
_LEVEL = str.maketrans("“”„‘’\n\u00a0\u202f–", '"""\'\'   —')
_MARKUP = re.compile(r"^ {0,3}(?:#+\s|```)", re.MULTILINE)


@dataclass(frozen=True)
class Replacement:
    start: int
    end: int
    text: str


def locate(scene: str, old: str, where: str = "the scene") -> tuple[int, int]:
    """Where `old` stands in the scene. It must stand there once."""
    text, wanted = (scene, old) if old in scene else (scene.translate(_LEVEL), old.translate(_LEVEL))
    start = text.find(wanted)
    if start < 0:
        raise Refusal(f"{old[:150]!r} is not in {where}. Copy the text to replace exactly.")
    if text.find(wanted, start + 1) >= 0:
        raise Refusal(f"{old[:150]!r} stands in {where} more than once. Take in more words.")
    return start, start + len(old)


def apply(scene: str, replacements: list[Replacement]) -> str:
    ordered = sorted(replacements, key=lambda each: each.start)
    if any(second.start < first.end for first, second in pairwise(ordered)):
        raise Refusal("Two edits overlap. Make them one edit that lists both findings.")
    edited = scene
    for each in reversed(ordered):
        before, after = edited[: each.start], edited[each.end :]
        if not each.text and before.endswith("\n\n") and after.startswith("\n\n"):
            after = after[2:]  # A paragraph that is cut takes its blank line with it.
        edited = before + each.text + after
    return check_scene(edited.strip("\n"), scene)


def _markup(text: str) -> list[str]:
    return [*_MARKUP.findall(text), *comments(text)]


def check_scene(text: str, before: str = "") -> str:
    """Refuse what would not come back from disk as one scene. Markup that the author put in `before` may stay."""
    if not count_words(text):
        raise Refusal("The scene is empty.")
    whole = [part.strip() for part in split_scenes(f"Text.\n\n{text}" if before else text)]
    if len(whole) != 1 or not whole[0].endswith(text.strip()) or _markup(text) != _markup(before):
        raise Refusal("A scene is prose alone, with no heading, scene break, code fence or comment added or changed.")
    return text
