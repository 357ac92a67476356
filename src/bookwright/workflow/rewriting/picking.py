"""Choosing the passages of an author's file to work on, and the brief for working on them."""

from __future__ import annotations

from collections.abc import Callable

from bookwright import perplexity, style
from bookwright.errors import BookwrightError
from bookwright.style.phrases import stock_phrases
from bookwright.style.rules import listed_terms
from bookwright.text import count_words, parse, split_front_matter
from bookwright.workflow import gate_options
from bookwright.workflow.briefs.budget import templates
from bookwright.workflow.markdown import body, uncommented
from bookwright.workflow.rewriting.objections import MOST_GROWTH
from bookwright.workflow.rewriting.sitting import MOST_LOOPS, Passage, Progress, Sitting
from bookwright.workflow.rewriting.techniques import techniques

#: With the guides, this much fits in what Claude Code shows of a command's output.
MOST_CHARACTERS = 14_000
_MOST_VOICE = 4_000
_AROUND = 250


def flattest(
    sitting: Sitting, count: int, lines: range | None, progress: Callable[[str], None] | None
) -> tuple[list[Passage], perplexity.Assessment]:
    """The flattest units, in reading order."""
    assessment = gate_options.assess(sitting.book, sitting.text, progress)
    if not assessment.units:
        raise BookwrightError("the file holds no prose.", path=sitting.source.path, remedy="Check that it is saved.")
    if assessment.passed is None:
        raise BookwrightError(
            assessment.reason, path=sitting.source.path, remedy="Run `bookwright setup perplexity`, or use `line-edit`."
        )
    units = [unit for unit in assessment.units if not unit.waived and "<!--" not in unit.text]
    units = [unit for unit in units if not lines or unit.line in lines]
    document, passages, room = parse(sitting.text, sitting.language.code), [], MOST_CHARACTERS
    for unit in sorted(units, key=lambda unit: -(unit.flatness or 0))[:count]:
        room -= len(unit.text) + 2 * _AROUND
        if room < 0:
            break
        phrases = [f"“{each.text}”" for each in stock_phrases(document, 4, start=unit.start, end=unit.end)]
        remarks = [perplexity.CAUSES[cause] for cause in unit.causes if cause != "stock_phrasing"]
        remarks += [f"stock wording: {', '.join(phrases)}"] if phrases else []
        passages.append((unit.start, sitting.passage(unit.start, unit.end, "; ".join(remarks))))
    return [passage for _, passage in sorted(passages, key=lambda pair: pair[0])], assessment


def stretch(sitting: Sitting, lines: range | None) -> Passage:
    """The given lines, or the whole text, with what the checker says of them."""
    text, rows = sitting.text, sitting.text.split("\n")
    start, end = len(text) - len(split_front_matter(text)[1]), len(text)
    if lines:
        start, end = (sum(len(row) + 1 for row in rows[: line - 1]) for line in (lines.start, lines.stop))
    chosen = text[start:end]
    if not count_words(chosen):
        raise BookwrightError("there is no prose there.", path=sitting.source.path, remedy=f"It has {len(rows)} lines.")
    if len(chosen) > MOST_CHARACTERS:
        last = text.count("\n", 0, start + MOST_CHARACTERS)
        first = text.count("\n", 0, start) + 1
        raise BookwrightError(
            f"a line edit takes {MOST_CHARACTERS:,} characters at a time.",
            path=sitting.source.path,
            remedy=f"Begin with --lines {first}-{last}." if last >= first else "Break this paragraph up first.",
        )
    start += len(chosen) - len(chosen.lstrip())
    end = start + len(chosen.strip())
    names = sitting.book.names() if sitting.book else []
    found = style.check(text, sitting.rules, language=sitting.language.code, names=names).findings
    remarks = [each.message for each in found if start <= each.start < end and each.severity != "info"]
    return sitting.passage(start, end, " ".join(remarks[:12]))


def brief(sitting: Sitting, progress: Progress) -> str:
    """The first loop's brief holds the guides. A later one holds only what was refused, and why."""
    shown = []
    for passage in progress.passages:
        start, end = sitting.find(passage) or (0, 0)
        head, rest = sitting.text[:start], sitting.text[end:] if end else ""
        shown.append((passage, uncommented(head)[-_AROUND:], uncommented(rest)[:_AROUND]))
    page = templates().get_template(f"briefs/{progress.kind}.md.j2")
    return page.render(
        loop_number=progress.loops + 1,
        loops=MOST_LOOPS,
        passages=shown,
        voice=body(sitting.book.read(sitting.book.style_path))[:_MOST_VOICE] if sitting.book else "",
        rules=listed_terms(sitting.rules),
        techniques=techniques(),
        growth=round(MOST_GROWTH * 100 - 100),
    )
