"""`bookwright line-edit`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from bookwright.book.atomic import write_atomic
from bookwright.book.locate import find_book
from bookwright.book.transaction import unused_path
from bookwright.cli.boundary import print_json
from bookwright.cli.options import JsonOption, LinesOption, line_range, note_text
from bookwright.workflow.rewriting import picking
from bookwright.workflow.rewriting.sitting import Sitting


def line_edit(
    file: Annotated[Path, typer.Argument(help="It is not changed. With -, pasted text is read from standard input.")],
    lines: LinesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print the brief for line-editing a passage by the craft guide. `rewrites` takes the answer."""
    if str(file) == "-":
        file = unused_path((find_book(Path.cwd()) or Path.cwd()) / ".work" / "passage.md", "pasted")
        write_atomic(file, note_text("-"))
    sitting = Sitting(file)
    brief = picking.brief(sitting, sitting.begin("line-edit", [picking.stretch(sitting, line_range(lines))]))
    if as_json:
        print_json({"path": str(file), "brief": brief})
    else:
        print(f"The file: {file}\n\n{brief}")
