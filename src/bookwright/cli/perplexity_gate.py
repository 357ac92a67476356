"""The command behind scripts/perplexity_gate.py."""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from bookwright.book.locate import find_book, require_book
from bookwright.cli.boundary import COULD_NOT_RUN, FINDINGS, FINE, guarded, print_json, progress
from bookwright.errors import BookwrightError
from bookwright.perplexity import CAUSES, DEFAULT_MODEL, Assessment, assess
from bookwright.text import read_text

MEANING = "The score is likeness to models' stock prose: no proof of who wrote a text, and no measure of its quality."
_SHOWN_UNITS = 10


@dataclass(frozen=True)
class _BookRules:
    language: str | None = None
    model: str | None = None
    forbidden_words: tuple[str, ...] = ()


def run(argv: list[str]) -> int:
    options = _parser().parse_intermixed_args(argv)
    named_book = require_book(options.book) if options.book else None
    reports = []
    status = FINE
    judged = False
    for name in options.files:
        try:
            result = _check(Path(name), named_book, options)
        except BookwrightError as error:
            message = str(error) if error.path else f"{name}: {error}"
            progress(message)
            metrics = dict.fromkeys(("median_perplexity", "flagged_share", "flatness"))
            reports.append({"path": name, "passed": False, "metrics": metrics, "units": [], "error": message})
            status = COULD_NOT_RUN
            continue
        status = max(status, {True: FINE, False: FINDINGS, None: COULD_NOT_RUN}[result.passed])
        judged |= result.passed is not None
        if options.json:
            reports.append(_as_json(name, result))
        else:
            print(_as_text(name, result))
    if options.json:
        print_json({"files": reports})
    elif judged:
        print(MEANING)
    return status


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
    parser.add_argument("--no-cache", action="store_true", help="neither read nor save the passages' scores")
    parser.add_argument("--model", help=f"a GGUF file, or a Hugging Face repository of them (default: {DEFAULT_MODEL})")
    parser.add_argument("--language", metavar="CODE", help="such as en or fr (default: the book's, or else detected)")
    parser.add_argument("--book", type=Path, metavar="DIR", help="whose settings apply (default: the file's own book)")
    return parser


def _check(path: Path, named_book: Path | None, options: argparse.Namespace) -> Assessment:
    text = read_text(path)
    root = named_book or find_book(path.parent)
    rules = _book_rules(root) if root else _BookRules()
    result = assess(
        text,
        language=options.language or rules.language,
        model=options.model or rules.model,
        forbidden_words=rules.forbidden_words,
        cache=not options.no_cache,
        progress=progress,
    )
    if not result.units:
        raise BookwrightError(
            "The file holds no prose.", path=path, remedy="Check that it is the right one, and saved."
        )
    return result


def _book_rules(root: Path) -> _BookRules:
    from bookwright.book import Book
    from bookwright.style import load_rules

    book = Book(root)
    model = book.settings.gates.perplexity_model
    if model and (book.root / model).is_file():
        model = str(book.root / model)
    rules = load_rules(book.style_path)
    return _BookRules(book.settings.language, model, rules["forbidden_word"].terms)


def _as_json(name: str, result: Assessment) -> dict[str, object]:
    return {
        "path": name,
        "passed": result.passed,
        "reason": result.reason,
        "metrics": result.metrics,
        "language": result.language,
        "model": result.model,
        "calibrated": result.calibrated,
        "perplexity_skipped": result.perplexity_skipped,
        "units": [
            {key: getattr(unit, key) for key in ("line", "text", "perplexity", "causes", "flatness")}
            for unit in result.units
        ],
    }


def _as_text(name: str, result: Assessment) -> str:
    verdict = {True: "passed", False: "failed", None: "not judged"}[result.passed]
    lines = [f"{name}: {verdict}. {result.reason}"]
    if result.perplexity_skipped:
        lines.append(f"  Perplexity was skipped. {result.perplexity_skipped}")
    else:
        lines.append(f"  Median perplexity is {result.metrics['median_perplexity']}, by {result.model}.")
        if not result.calibrated:
            lines.append(f"  This model is not calibrated for this language ({result.language}): take it as a hint.")
    flagged = sorted((unit for unit in result.units if unit.causes), key=lambda unit: -(unit.flatness or 0))
    for unit in sorted(flagged[:_SHOWN_UNITS], key=lambda unit: unit.start):
        lines.append(f"{name}:{unit.line}: {'; '.join(CAUSES[cause] for cause in unit.causes)}")
        lines.append(f"    {_excerpt(unit.text)}")
    if len(flagged) > _SHOWN_UNITS:
        lines.append(f"  These are the flattest {_SHOWN_UNITS} of {len(flagged)} flagged passages. --json lists all.")
    return "\n".join(lines)


def _excerpt(text: str) -> str:
    """One line, without the control characters that a terminal would obey."""
    line = "".join(character for character in " ".join(text.split()) if character.isprintable())
    return line if len(line) <= 110 else line[:109].rstrip() + "…"
