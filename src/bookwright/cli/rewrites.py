"""`bookwright rewrites`"""

from __future__ import annotations

import re
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from bookwright.cli.boundary import FINDINGS, print_json
from bookwright.cli.options import JsonOption, note_text
from bookwright.errors import BookwrightError
from bookwright.text import read_text
from bookwright.workflow.answers import unfenced
from bookwright.workflow.rewriting import picking, proposing
from bookwright.workflow.rewriting.sitting import Progress, Sitting
from bookwright.workflow.wording import counted


def rewrites(
    file: Annotated[Path, typer.Argument(help="The file given to `improve` or `line-edit`.")],
    propose: Annotated[
        str | None, typer.Option(metavar="ANSWER", help="A file with the answer to the brief, or -.")
    ] = None,
    apply: Annotated[str | None, typer.Option(metavar="1,3", help="Make these changes, or `all`, in the file.")] = None,
    undo: Annotated[str | None, typer.Option(metavar="1,3", help="Take these changes back, or `all`.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Check and list the rewrites proposed for a file. Only --apply and --undo change it."""
    if sum(option is not None for option in (propose, apply, undo)) > 1:
        raise BookwrightError("--propose, --apply and --undo are separate steps.", remedy="Give one of them.")
    sitting = Sitting(file)
    progress, refused, chosen = sitting.load(), [], []
    if propose is not None:
        answer = note_text("-") if propose == "-" else read_text(Path(propose))
        refused = proposing.propose(sitting, progress, unfenced(answer.strip()))
    elif (picked := undo if apply is None else apply) is not None:
        chosen = _numbers(picked, progress, applied=apply is None)
        proposing.apply(sitting, progress, chosen, undo=apply is None)
    again = picking.brief(sitting, progress) if refused and progress.passages else None
    shown = _listed(progress, chosen)
    if as_json:
        print_json({"path": str(file), "proposals": shown, "refused": list(map(asdict, refused)), "brief": again})
    else:
        for each in refused:
            print(f"Refused{f' “{_one_line(each.after)[:60]}…”' if each.after else ''}: {each.reason.rstrip('.')}.")
        if again:
            print(f"\n{again}")
        else:
            print(
                _summary(file, progress, chosen, undone=undo is not None),
                *(_report(progress, each) for each in shown),
                sep="\n\n",
            )
    if refused:
        raise typer.Exit(FINDINGS)


def _numbers(text: str, progress: Progress, *, applied: bool) -> list[int]:
    """`all` is every change that was made, or every one of the latest proposals that was not."""
    if text.strip().lower() == "all":
        numbered = list(enumerate(progress.proposals, 1))[0 if applied else progress.first :]
        numbers = [number for number, proposal in numbered if proposal.applied == applied]
        if not numbers:
            raise BookwrightError(f"There is no change to {'take back' if applied else 'make'}.")
        return numbers
    parts = [re.fullmatch(r"([0-9]{1,4})(?:[-–]([0-9]{1,4}))?", part) for part in text.replace(",", " ").split()]
    numbers = [number for part in parts if part for number in range(int(part[1]), int(part[2] or part[1]) + 1)]
    if not numbers or not all(parts):
        raise BookwrightError(f"'{text[:40]}' is not a list of proposals.", remedy="Write it like 1,3 or 1-4 or all.")
    return numbers


def _listed(progress: Progress, chosen: list[int]) -> list[dict[str, Any]]:
    """The proposals just changed; or else the latest ones, and earlier ones that can still be undone."""
    return [
        {"number": number, "line": each.before.line, "before": each.before.text}
        | each.model_dump(include={"after", "technique", "applied"})
        for number, each in enumerate(progress.proposals, 1)
        if (number in chosen if chosen else number > progress.first or each.applied)
    ]


def _summary(file: Path, progress: Progress, chosen: list[int], *, undone: bool) -> str:
    if chosen:
        return f"{file}: {counted(len(chosen), 'change')} {'taken back' if undone else 'made'}."
    count = len(progress.proposals) - progress.first
    alone = f", and {counted(progress.picked - count, 'passage')} left alone" if progress.kind == "improve" else ""
    earlier = sum(each.applied for each in progress.proposals[: progress.first])
    before = f" From before: {counted(earlier, 'change')} made." if earlier else ""
    return f"{file}: {counted(count, 'rewrite')} proposed{alone}.{before}"


def _report(progress: Progress, each: dict[str, Any]) -> str:
    before, after = each["before"], each["after"]
    if progress.kind == "line-edit":  # A few changed words are shown with their neighbours.
        passage = progress.proposals[each["number"] - 1].before
        head, rest = passage.head.rpartition("\n\n")[2], passage.rest.partition("\n\n")[0]
        before, after = (f"…{head}[{text}]{rest}…" for text in (before, after))
    title = f"{each['number']}. Line {each['line']}{', applied' * each['applied']}: {each['technique']}"
    return f"{title}\n   Before: {_one_line(before)}\n   After:  {_one_line(after)}"


def _one_line(text: str) -> str:
    return " ".join(text.strip().replace("\n\n", " ¶ ").split())
