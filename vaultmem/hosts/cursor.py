"""Cursor's hook events. It lets text in when a conversation starts and after a tool call, but not with a prompt."""

import json
from contextlib import suppress

from vaultmem.hosts import claude_code
from vaultmem.hosts.event import Event, Origin, Payload, Step, step_of
from vaultmem.importers.exchange import text_at, value_at
from vaultmem.memory.commands import Command

EVENTS: dict[str, Step] = {
    "sessionStart": "start",
    "beforeSubmitPrompt": "prompt",
    "postToolUse": "tool",
    "postToolUseFailure": "tool",
    "afterAgentResponse": "stop",
    "stop": "stop",
    "preCompact": "compact",
    "sessionEnd": "end",
}


def is_sender(payload: Payload, origin: Origin) -> bool:
    return "cursor_version" in payload or "workspace_roots" in payload


def _command(payload: Payload) -> Command | None:
    text = text_at(payload, "tool_input", "command")
    if not text or payload.get("is_interrupt") or payload.get("failure_type") == "permission_denied":
        return None
    if "error_message" in payload:
        return Command(text, False, text_at(payload, "error_message"))
    output = None
    with suppress(ValueError):
        output = json.loads(text_at(payload, "tool_output"))
    return Command(text, False, text_at(output, "stderr")) if value_at(output, "exitCode") else Command(text, True)


def read(payload: Payload, origin: Origin) -> Event:
    name, roots = text_at(payload, "hook_event_name"), payload.get("workspace_roots")
    step = step_of("cursor", EVENTS | claude_code.EVENTS, name)
    takes_text = step == "start" or name == "postToolUse"
    return Event(
        "cursor",
        step,
        text_at(payload, "conversation_id") or text_at(payload, "session_id"),
        str(roots[0]) if isinstance(roots, list) and roots else text_at(payload, "cwd"),
        prompt=text_at(payload, "prompt"),
        reply=text_at(payload, "text").strip(),
        command=_command(payload),
        is_script=origin.was_started_with("cursor-agent", "-p", "--print"),
        answer=(lambda text: {"additional_context": text}) if takes_text else None,
    )
