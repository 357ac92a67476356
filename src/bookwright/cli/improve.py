"""`bookwright improve`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from bookwright.cli.boundary import print_json, progress
from bookwright.cli.options import JsonOption, LinesOption, line_range
from bookwright.workflow.rewriting import picking
from bookwright.workflow.rewriting.sitting import Sitting


def improve(
    file: Annotated[Path, typer.Argument(help="A chapter or any draft. It is not changed.")],
    passages: Annotated[int, typer.Option(min=1, max=20, help="How many passages to pick.")] = 8,
    lines: LinesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Pick a file's flattest passages, and print the brief for rewriting them. `rewrites` takes the answer."""
    sitting = Sitting(file)
    picked, assessment = picking.flattest(sitting, passages, line_range(lines), progress)
    brief = picking.brief(sitting, sitting.begin("improve", picked)) if picked else "No passage starts on those lines."
    if as_json:
        shown = [passage.model_dump(include={"line", "text", "remark"}) for passage in picked]
        verdict = {"passed": assessment.passed, "perplexity_skipped": assessment.perplexity_skipped}
        print_json({"path": str(file), **verdict, "passages": shown, "brief": brief})
        return
    print(f"The text {'passes' if assessment.passed else 'fails'} the gate. {assessment.reason}")
    if assessment.perplexity_skipped:
        print(f"Perplexity was skipped. {assessment.perplexity_skipped}")
    else:
        print(f"Perplexity was measured with {assessment.model}.")
    print(f"\n{brief}")
