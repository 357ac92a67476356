"""`bookwright log`"""

from __future__ import annotations

from typing import Annotated

import typer

from bookwright.book.locate import require_book
from bookwright.cli.boundary import print_json
from bookwright.cli.options import BookOption, JsonOption
from bookwright.workflow.log import read_log
from bookwright.workflow.wording import counted


def log(
    chapter: Annotated[int | None, typer.Argument(help="By default, the latest that was worked on.")] = None,
    book: BookOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how a chapter was made: each call, finding, refusal and decision."""
    events = read_log(require_book(book), chapter)
    if as_json:
        print_json({"events": events})
        return
    if not events:
        print("There is no log. Only a chapter that Bookwright has worked on has one.")
        return
    print(f"Chapter {events[0].get('chapter')} (times are UTC)")
    for event in events:
        who = f"[{event['role']}, {event.get('model')}] " if "role" in event else ""
        print(f"{str(event.get('time'))[:16].replace('T', ' ')}  {who}{event.get('text')}")
    calls = [event for event in events if "role" in event]
    briefs, answers = (sum(call.get(f"estimated_{part}_tokens", 0) for call in calls) for part in ("brief", "answer"))
    print(f"{counted(len(calls), 'role call')}. Estimated tokens: {briefs:,} in briefs, {answers:,} in answers.")
