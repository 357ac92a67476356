"""The corpus as labelled passages, split once into what training may see and what only the report may."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

AUTHORS = {
    "austen": ["human/en/pride_and_prejudice.txt"],
    "buchan": ["human/en/thirty_nine_steps.txt"],
    "carroll": ["dialogue/AlicesAdventuresInWonderland/novel_text.txt"],
    "cather": ["human/en/my_antonia.txt"],
    "christie": ["human/en/mysterious_affair_at_styles.txt"],
    "doctorow": ["human/contemporary/doctorow_*.txt"],
    "fitzgerald": ["human/en/great_gatsby.txt"],
    "hemingway": ["human/en/sun_also_rises.txt"],
    "joyce": ["human/en/dubliners.txt", "human/en/portrait_of_the_artist.txt"],
    "london": ["human/en/call_of_the_wild.txt"],
    "necromancer": ["human/contemporary/necromancers_apprentice/*.md"],
    "stoker": ["human/en/dracula.txt"],
    "stross": ["human/contemporary/stross_accelerando.txt"],
    "twain": ["human/en/huckleberry_finn.txt"],
    "wells": ["dialogue/TheInvisibleMan/novel_text.txt"],
}
CONTEMPORARY = {"doctorow", "necromancer", "stross"}
HELD_OUT_AUTHORS = {"cather", "fitzgerald", "stross", "wells"}


@dataclass(frozen=True)
class Passage:
    group: str  # The author, or the prompt that the models were given.
    text: str
    model: str | None = None


@dataclass(frozen=True)
class Edit:
    draft: str
    edited: str


def human(corpus: Path, *, held_out: bool) -> list[Passage]:
    """Passages of 1,000 words, in whole paragraphs."""
    passages = []
    for author, patterns in AUTHORS.items():
        if (author in HELD_OUT_AUTHORS) == held_out:
            for pattern in patterns:
                found = [part for file in sorted(corpus.glob(pattern)) for part in _body(file)]
                passages += [Passage(author, "\n\n".join(run)) for run in runs(found, 1000)]
    return passages


def machine(corpus: Path, *, held_out: bool) -> list[Passage]:
    """Whole pieces. Every fourth prompt is held out, with all its chapters by all the models."""
    passages = []
    for file in sorted((corpus / "machine").glob("*.txt")):
        model, _, piece = file.stem.partition("__")
        prompt = piece.partition("-")[0]
        if (int(re.sub(r"\D", "", prompt)) % 4 == 3) == held_out:
            passages.append(Passage(prompt, "\n\n".join(paragraphs(_read(file))), model))
    return passages


def edits(corpus: Path, *, held_out: bool) -> list[Edit]:
    """Models' paragraphs with professional writers' edits. Every third is held out."""
    rows = map(json.loads, _read(corpus / "edits" / "lamp.jsonl").strip().split("\n"))
    return [Edit(row["draft"], row["edited"]) for index, row in enumerate(rows) if (index % 3 == 2) == held_out]


def paragraphs(text: str) -> list[str]:
    """Unwrapped, and without headings, which would tell models from people by their Markdown."""
    blocks = (" ".join(block.split()) for block in re.split(r"\n\s*\n", text))
    return [block for block in blocks if re.search("[a-z]", block) and not re.fullmatch(r"#.*|\*\*[^*]*\*\*", block)]


def runs(parts: Sequence[str], words: int) -> Iterator[list[str]]:
    run: list[str] = []
    count = 0
    for part in parts:
        run.append(part)
        count += len(part.split())
        if count >= words:
            yield run
            run, count = [], 0


def spread(passages: Sequence[Passage], count: int) -> list[Passage]:
    """An even sample, the same every time."""
    count = min(count, len(passages))
    return [passages[(2 * index + 1) * len(passages) // (2 * count)] for index in range(count)]


def by_group(passages: Sequence[Passage]) -> dict[str, list[Passage]]:
    groups: dict[str, list[Passage]] = {}
    for passage in passages:
        groups.setdefault(passage.group, []).append(passage)
    return groups


def auroc(high: Sequence[float], low: Sequence[float]) -> float:
    return sum((a > b) + (a == b) / 2 for a in high for b in low) / (len(high) * len(low))


def _body(file: Path) -> list[str]:
    """A book without its two ends, where the licence, prefaces and afterwords are."""
    text = _read(file)
    if file.suffix == ".md":
        return paragraphs(text)
    text = re.split(r"\*\*\* ?END OF TH", text)[0]
    return paragraphs(text[len(text) * 6 // 100 : len(text) * 92 // 100])[1:-1]


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        return file.read_text(encoding="latin-1")
