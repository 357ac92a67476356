"""Targeted edits. Each replaces one stretch of a scene, and every other byte stays as it was."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from bookwright.text import count_words, split_scenes
from bookwright.workflow.answers import Refusal

# One character for one, so that an offset in the levelled text is an offset in the scene.
_LEVEL = str.maketrans("“”„‘’\n\u00a0\u202f–", '"""\'\'   —')


@dataclass(frozen=True)
class Replacement:
    start: int
    end: int
    text: str


def locate(scene: str, old: str) -> tuple[int, int]:
    """Where `old` stands in the scene. It must stand there once."""
    text, wanted = (scene, old) if old in scene else (scene.translate(_LEVEL), old.translate(_LEVEL))
    start = text.find(wanted)
    if start < 0:
        raise Refusal(f"{old[:150]!r} is not in the scene. Copy the text to replace exactly.")
    if text.find(wanted, start + 1) >= 0:
        raise Refusal(f"{old[:150]!r} stands in the scene more than once. Take in more words, so that it is unique.")
    return start, start + len(old)


def apply(scene: str, replacements: list[Replacement]) -> str:
    ordered = sorted(replacements, key=lambda each: each.start)
    if any(second.start < first.end for first, second in pairwise(ordered)):
        raise Refusal("Two edits overlap. Make them one edit that lists both findings.")
    for each in reversed(ordered):
        before, after = scene[: each.start], scene[each.end :]
        if not each.text and before.endswith("\n\n") and after.startswith("\n\n"):
            after = after[2:]  # A paragraph that is cut takes its blank line with it.
        scene = before + each.text + after
    return check_scene(scene.strip("\n"))


def check_scene(text: str) -> str:
    """Refuse what would not come back as one scene when the chapter is read from disk."""
    if not count_words(text):
        raise Refusal("The scene is empty.")
    markup = any(line.lstrip().startswith(("#", "```")) for line in text.split("\n")) and "<!--" not in text
    if (
        markup
        or text.count("<!--") > text.count("-->")
        or [part.strip() for part in split_scenes(text)] != [text.strip()]
    ):
        raise Refusal("A scene is prose alone, with no heading, scene break, code fence or open comment in it.")
    return text
