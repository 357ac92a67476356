"""Events shaped like Claude Code's own, for the hooks' tests."""

import json

from bookwright.hooks.main import respond


def event(cwd, tool, arguments, name="PreToolUse", **more):
    common = {"session_id": "one", "cwd": str(cwd), "permission_mode": "default", "hook_event_name": name}
    return common | more | {"tool_name": tool, "tool_input": arguments}


def start(cwd, role, prompt, **arguments):
    return event(cwd, "Agent", {"subagent_type": f"bookwright:{role}", "prompt": prompt, **arguments})


def said(event):
    return respond(event)["hookSpecificOutput"]


class Agent:
    """A role at work. Given a `description`, Claude Code's note of it is kept beside the transcript."""

    def __init__(self, cwd, folder, role, description=None, agent_id="a1"):
        self.cwd = cwd
        self.fields = {
            "transcript_path": str(folder / "session.jsonl"),
            "agent_id": agent_id,
            "agent_type": f"bookwright:{role}",
        }
        if description is not None:
            notes = folder / "session" / "subagents" / f"agent-{agent_id}.meta.json"
            notes.parent.mkdir(parents=True, exist_ok=True)
            notes.write_text(json.dumps({"description": description}), encoding="utf-8")

    def call(self, tool, path=None, **arguments):
        return event(self.cwd, tool, ({"file_path": str(path)} if path else {}) | arguments, **self.fields)

    def may(self, tool, path=None, **arguments):
        return {"allow": True, "deny": False}[said(self.call(tool, path, **arguments))["permissionDecision"]]
