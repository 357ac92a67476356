"""Drafts as one page that needs no network and runs no script, shaded by each unit's flatness."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from bookwright.errors import BookwrightError
from bookwright.perplexity import report
from bookwright.perplexity.calibration import model_name
from bookwright.perplexity.results import MEANING, Assessment, Unit
from bookwright.resources import TEMPLATES
from bookwright.text import parse

#: Every heat map has this near its top, and only a file that has it is ever replaced.
_MARK = '<meta name="generator" content="Bookwright heat map">'
_BARS = 90


class Draft(NamedTuple):
    name: str
    text: str = ""
    #: None if the file could not be checked, and then `error` says why.
    result: Assessment | None = None
    error: str = ""


class _Piece(NamedTuple):
    text: str
    #: The number of the unit that it is in, from 1, or 0 between units.
    number: int
    stock: bool
    opens: bool


@dataclass
class _Block:
    """A paragraph, or what stands between two: headings, scene breaks, comments and front matter."""

    kind: str
    pieces: list[_Piece] = field(default_factory=list)

    def runs(self) -> list[tuple[int, list[_Piece]]]:
        return [(number, list(run)) for number, run in groupby(self.pieces, key=lambda piece: piece.number)]


def check_target(path: Path, inputs: Iterable[Path]) -> None:
    """Refuse a place for the page where writing it would cost the author a file."""
    remedy = "Give --html a new name, such as map.html."
    for source in inputs:
        if path.resolve() == source.resolve() or (path.exists() and source.exists() and path.samefile(source)):
            raise BookwrightError("The heat map would replace a draft that it shows.", path=path, remedy=remedy)
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            top = file.read(300)
        if top.startswith(b"<!doctype html>") and _MARK.encode() in top:
            return
    raise BookwrightError("This exists and is not an earlier heat map, so it is left alone.", path=path, remedy=remedy)


def render(drafts: Sequence[Draft]) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "perplexity", encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    page = environment.get_template("heatmap.html.j2").render(
        drafts=drafts, blocks=_blocks, bars=_bars, report=report, model_name=model_name, meaning=MEANING
    )
    return page.encode("utf-8", "replace").decode("utf-8")  # A file's name need not be valid Unicode.


def _blocks(text: str, result: Assessment) -> Iterator[_Block]:
    """The whole text in order, cut wherever a paragraph, a unit or a named phrase begins or ends."""
    units = result.units
    starts = [unit.start for unit in units]
    marked = [span for unit in units if report.names_wording(unit) for span in unit.phrases]
    cuts = sorted({*starts, *(unit.end for unit in units), *(offset for span in marked for offset in span)})
    phrases = dict(marked)
    opened = 0
    for index, (start, end) in enumerate(pairwise([0, *_paragraph_edges(text, result.language), len(text)])):
        if index % 2 == 0:
            for part in filter(str.strip, text[start:end].split("\n\n")):
                heading = part.strip().lstrip("#").strip() if part.strip().startswith("#") else ""
                is_heading = heading and "\n" not in heading
                shown = heading if is_heading else part.strip()
                yield _Block("heading" if is_heading else "aside", [_Piece(shown, 0, False, False)])
            continue
        block = _Block("prose")
        for first, last in pairwise([start, *cuts[bisect_right(cuts, start) : bisect_right(cuts, end - 1)], end]):
            number = bisect_right(starts, first)
            if number and first >= units[number - 1].end:
                number = 0
            block.pieces.append(_Piece(text[first:last], number, first in phrases, number > opened))
            opened = max(opened, number)
        yield block


def _paragraph_edges(text: str, language: str) -> list[int]:
    """Each paragraph's start and end, widened to whole lines so that a mark or a comment beside it stays there."""
    edges: list[int] = []
    for span in parse(text, language).paragraphs:
        start, end = text.rfind("\n", 0, span.start) + 1, text.find("\n", span.end)
        if edges and start < edges[-1]:
            edges.pop()
        else:
            edges.append(start)
        edges.append(len(text) if end < 0 else end)
    return edges


def _bars(units: Sequence[Unit]) -> list[tuple[int, Unit]]:
    """The draft from start to end in at most `_BARS` steps: the flattest unit of each, with its number."""
    numbered = list(enumerate(units, 1))
    size = -(-len(units) // _BARS)
    steps = (numbered[at : at + size] for at in range(0, len(units), size))
    return [max(step, key=lambda each: each[1].flatness or 0) for step in steps]
