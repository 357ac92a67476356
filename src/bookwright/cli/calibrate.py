"""`bookwright calibrate`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from bookwright import style
from bookwright.book import Book
from bookwright.book.locate import find_book, require_book
from bookwright.cli.boundary import print_json, progress
from bookwright.cli.options import BookOption, JsonOption
from bookwright.errors import BookwrightError
from bookwright.perplexity import DEFAULT_MODEL, calibration_file
from bookwright.perplexity.calibration import CALIBRATION, language_name, model_name
from bookwright.perplexity.changes import gate_changes, style_changes
from bookwright.perplexity.fitting import ADVISED_WORDS, FEWEST_WORDS, Fit, fit
from bookwright.perplexity.own_prose import gather
from bookwright.text import get_language

#: A warning is due when this share of the prose would fail the default limit on flatness.
_STOCK_SHARE = 0.25
_FILES = (
    f"Text or Markdown that you wrote, or folders of it: {FEWEST_WORDS:,} words at least, better {ADVISED_WORDS:,}."
)


def calibrate(
    files: Annotated[list[Path], typer.Argument(metavar="FILES...", help=_FILES)],
    book: BookOption = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help=f"By default {CALIBRATION}, or outside a book calibration.yaml.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="As the gate takes it. By default, the book's or the gate's.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Such as en or fr. By default the book's, or else detected.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Set the style checker's and the gate's limits from your own prose, so that the target is your voice."""
    root = require_book(book) if book else find_book(Path.cwd())
    target = output or (root / CALIBRATION if root else Path("calibration.yaml"))
    automatic = root is not None and target.resolve() == (root / CALIBRATION).resolve()
    if root:
        language, model = _of_book(Book(root), language, model, automatic)
    prose = gather(files, language)
    if not automatic:
        calibration_file.check_target(target)
    texts = list(prose.texts.values())
    fitted = fit(texts, prose.language, model if root else model or DEFAULT_MODEL, progress)
    rules, gate = style.calibrate(texts, prose.language), fitted.calibration
    kept = calibration_file.save(target, calibration_file.compose(rules, gate, fitted.words))

    changes = {"style": list(style_changes(rules)), "gate": list(gate_changes(gate))}
    warnings = prose.warnings + _warnings(fitted)
    if root and automatic and gate.model and gate.model != model_name(Book(root).perplexity_model() or DEFAULT_MODEL):
        warnings.append("The book uses another model. To use this one, name it as `perplexity_model` in book.yaml.")
    if kept:
        warnings.append(f"You had edited the earlier file. It is kept as {kept}: copy over what should still hold.")
    if as_json:
        print_json(
            {
                "output": str(target),
                "kept": kept and str(kept),
                "files": [str(path) for path in prose.texts],
                "words": fitted.words,
                "style": rules,
                "gate": {"language": gate.language, "model": gate.model, **gate.limits},
                "perplexity_skipped": fitted.perplexity_skipped,
                "changes": changes,
                "warnings": warnings,
            }
        )
        return
    print(f"Read {fitted.words:,} words in {len(texts)} file{'s' * (len(texts) != 1)}, and wrote {target}.")
    for title, said in (("The style checker", changes["style"]), ("The perplexity gate", changes["gate"])):
        print(f"\n{title}", *(said or ["The default limits already fit your prose."]), sep="\n  ")
    if warnings:
        print("\nTake note", *warnings, sep="\n  ")
    if automatic:
        print("\nBoth now use these limits in this book. Delete the file to go back to the defaults.")
    else:
        print(f'\nTo use these limits, give either script: --calibration "{target}"')


def _of_book(book: Book, language: str | None, model: str | None, automatic: bool) -> tuple[str, str | None]:
    """The language and the model to calibrate for. The model is None if the book has turned perplexity off."""
    own = book.settings.language
    if automatic and language and get_language(language).code != get_language(own).code:
        raise BookwrightError(
            f"This book is in {language_name(own)}, so limits for another language would never apply.",
            path=book.root / "book.yaml",
            remedy="Change its `language`, or write them elsewhere with --output.",
        )
    wanted = book.settings.gates.perplexity != "off"
    return language or own, model or (book.perplexity_model() or DEFAULT_MODEL if wanted else None)


def _warnings(fitted: Fit) -> list[str]:
    said = []
    if fitted.stock_share and fitted.stock_share >= _STOCK_SHARE:
        said.append(
            f"{fitted.stock_share:.0%} of this prose already looks like models' stock prose, so these limits will let "
            "more of it through. That is no proof of who wrote it. If a model helped with some, leave that out."
        )
    if fitted.words < ADVISED_WORDS:
        said.append(f"With under {ADVISED_WORDS:,} words the limits are rough. More chapters would steady them.")
    if fitted.perplexity_skipped:
        language = language_name(fitted.calibration.language)
        left = "its limits are not set" if fitted.stock_share is not None else f"the gate cannot judge {language} yet"
        said.append(f"Perplexity was skipped, so {left}. {fitted.perplexity_skipped} Calibrate again once it runs.")
    return said
