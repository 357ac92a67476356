"""A role has returned. Its answer is handed in here, which spares the main conversation a turn for each stage."""

from __future__ import annotations

from bookwright.cli.boundary import progress
from bookwright.errors import BookwrightError
from bookwright.hooks.dispatch import submit_command
from bookwright.hooks.protocol import REPLY, Json, Ticket, answer
from bookwright.workflow import relay
from bookwright.workflow.engine import Engine


def collect(event: Json) -> Json:
    ticket, response = Ticket.parse(event["tool_input"].get("description")), event["tool_response"]
    if ticket is None:
        return {}
    if response.get("status") != "completed":
        later = f"{ticket.task} is at work in the background. Once it has finished: {submit_command(event, ticket)}"
        return answer("PostToolUse", additionalContext=f"Bookwright: {later}")
    return answer(
        "PostToolUse",
        additionalContext=f"Bookwright, on {ticket.task}:\n{_hand_in(ticket)}",
        # A role's reply may tell the story. A role that is asked again starts afresh, from its brief.
        updatedToolOutput=response | {"content": [{"type": "text", "text": REPLY}], "canContinueAgent": False},
    )


def _hand_in(ticket: Ticket) -> str:
    try:
        step = Engine(ticket.root, progress).submit(ticket.task)
    except BookwrightError as error:
        return f"{error}\nStop, and tell the author. The answer is kept."
    return relay.as_text(step, [task for task in step.tasks if task.new or task.id == ticket.task])
