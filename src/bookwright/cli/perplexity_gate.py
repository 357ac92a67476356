"""The command behind scripts/perplexity_gate.py."""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from bookwright.book.atomic import write_atomic
from bookwright.book.locate import find_book, require_book
from bookwright.cli.boundary import COULD_NOT_RUN, FINDINGS, FINE, guarded, print_json, progress
from bookwright.errors import BookwrightError
from bookwright.perplexity import DEFAULT_MODEL, Calibration, assess, load_calibration
from bookwright.perplexity.calibration import CALIBRATION
from bookwright.perplexity.heatmap import Draft, check_target, render
from bookwright.perplexity.report import as_text, phrases_of
from bookwright.perplexity.results import MEANING
from bookwright.text import read_text

if TYPE_CHECKING:
    pass


@dataclass(frozen=True)
class _BookRules:
    language: str | None = None
    model: str | None = None
    forbidden_words: tuple[str, ...] = ()
    calibration: Calibration | None = None


def run(argv: list[str]) -> int:
    options = _parser().parse_intermixed_args(argv)
    named_book = require_book(options.book) if options.book else None
    calibration = _named_calibration(options.calibration) if options.calibration else None
    if options.html:
        check_target(options.html, map(Path, options.files))
    rules_of = cache(lambda root: _book_rules(root, calibration))
    drafts = []
    for name in options.files:
        try:
            text = read_text(Path(name))
            draft = _check(name, text, rules_of(named_book or find_book(Path(name).parent)), options)
        except BookwrightError as error:
            draft = Draft(name, error=str(error) if error.path else f"{name}: {error}")
            progress(draft.error)
        drafts.append(draft)
        if draft.result and not options.json:
            print(as_text(name, draft.result))
    if options.html and any(draft.result for draft in drafts):
        check_target(options.html, map(Path, options.files))  # Again, as scoring can take minutes.
        write_atomic(options.html.resolve(), render(drafts), durable=False)
        progress(f"The heat map is in {options.html}. Open it in a browser.")
    if options.json:
        print_json({"files": [_as_json(draft) for draft in drafts]})
    elif any(draft.result and draft.result.passed is not None for draft in drafts):
        print(MEANING)
    return max(map(_status, drafts))


def main() -> NoReturn:
    guarded(lambda: run(sys.argv[1:]))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="perplexity_gate.py",
        description=f"Find the flat, predictable passages of a draft. {MEANING}",
        epilog="Exit status: 0 every file passed, 1 one failed, 2 one could not be judged.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="plain text or Markdown")
    parser.add_argument("--json", action="store_true", help="print every passage and its scores as JSON")
    parser.add_argument("--html", type=Path, metavar="PAGE", help="also write the drafts as a heat map, for a browser")
    parser.add_argument("--no-cache", action="store_true", help="neither read nor save the passages' scores")
    parser.add_argument("--model", help=f"a GGUF file, or a Hugging Face repository of them (default: {DEFAULT_MODEL})")
    parser.add_argument("--language", metavar="CODE", help="such as en or fr (default: the book's, or else detected)")
    parser.add_argument("--book", type=Path, metavar="DIR", help="whose settings apply (default: the file's own book)")
    parser.add_argument(
        "--calibration", type=Path, metavar="FILE", help="limits from `bookwright calibrate` (default: the book's)"
    )
    return parser


def _check(name: str, text: str, rules: _BookRules, options: argparse.Namespace) -> Draft:
    result = assess(
        text,
        language=options.language or rules.language,
        model=options.model or rules.model,
        forbidden_words=rules.forbidden_words,
        calibration=rules.calibration,
        cache=not options.no_cache,
        progress=progress,
    )
    return Draft(name, text, result)


def _status(draft: Draft) -> int:
    """A file with no prose is fine, as it is for the style checker: a chapter not yet begun should block nothing."""
    if draft.result is None:
        return COULD_NOT_RUN
    return {True: FINE, False: FINDINGS, None: COULD_NOT_RUN if draft.result.units else FINE}[draft.result.passed]


def _named_calibration(path: Path) -> Calibration:
    if calibration := load_calibration(path):
        return calibration
    problem = "This file has no limits for the gate." if path.exists() else "There is no such file."
    raise BookwrightError(problem, path=path, remedy="Check the name, or make it with `bookwright calibrate`.")


def _book_rules(root: Path | None, calibration: Calibration | None) -> _BookRules:
    if root is None:
        return _BookRules(calibration=calibration)
    from bookwright.book import Book
    from bookwright.style import load_rules

    book = Book(root)
    forbidden = load_rules(book.style_path)["forbidden_word"].terms
    calibration = calibration or load_calibration(book.root / CALIBRATION)
    return _BookRules(book.settings.language, book.perplexity_model(), forbidden, calibration)


def _as_json(draft: Draft) -> dict[str, object]:
    result = draft.result
    if result is None:
        metrics = dict.fromkeys(("median_perplexity", "flagged_share", "flatness"))
        return {"path": draft.name, "passed": False, "metrics": metrics, "units": [], "error": draft.error}
    of_file = ("passed", "reason", "metrics", "language", "model")
    of_limits = ("calibrated", "own_limits", "calibration_note", "perplexity_skipped")
    of_unit = ("line", "text", "perplexity", "causes", "flatness", "waived")
    return {
        "path": draft.name,
        **{key: getattr(result, key) for key in (*of_file, *of_limits)},
        "units": [
            {**{key: getattr(unit, key) for key in of_unit}, "phrases": phrases_of(unit)} for unit in result.units
        ],
    }
