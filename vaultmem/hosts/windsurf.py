"""The hook events of Windsurf's two agents. Cascade lets no text in; Devin has Claude Code's format."""

import re
from dataclasses import replace

from vaultmem.hosts import claude_code
from vaultmem.hosts.event import Event, Origin, Payload, Step, step_of
from vaultmem.importers.exchange import text_at

EVENTS: dict[str, Step] = {"pre_user_prompt": "prompt", "post_cascade_response": "stop"}
DEVIN_EVENTS: dict[str, Step] = {
    "SessionStart": "start",
    "UserPromptSubmit": "prompt",
    "Stop": "stop",
    "PostCompaction": "compact",
    "SessionEnd": "end",
}
# A response tells all that Cascade did. Its own words are under this heading, up to the line of its next action.
_SPOKEN = re.compile(r"^### Planner Response\n(.*?)(?=^### Planner Response|^\*[^*\n]+\*$|\Z)", re.S | re.M)


def is_sender(payload: Payload, origin: Origin) -> bool:
    """Claude Code has the variable too, if Devin started it."""
    return "DEVIN_PROJECT_DIR" in origin.variables and "CLAUDE_CODE_ENTRYPOINT" not in origin.variables


def read(payload: Payload, origin: Origin) -> Event:
    if "hook_event_name" in payload:
        event = claude_code.in_its_format("windsurf", DEVIN_EVENTS | claude_code.EVENTS, payload)
        folder = event.folder or origin.variables.get("DEVIN_PROJECT_DIR", origin.folder)
        return replace(event, folder=folder, is_script=origin.was_started_with("devin", "-p", "--print"))
    response = text_at(payload, "tool_info", "response")
    return Event(
        "windsurf",
        step_of("windsurf", EVENTS, text_at(payload, "agent_action_name")),
        text_at(payload, "trajectory_id"),
        origin.folder,
        prompt=text_at(payload, "tool_info", "user_prompt"),
        reply=[response, *_SPOKEN.findall(response)][-1].strip(),
    )
