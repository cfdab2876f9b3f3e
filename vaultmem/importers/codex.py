"""Codex's transcript. Only its events are read: the model's own items include AGENTS.md as a user's message."""

from collections.abc import Iterable

from vaultmem.importers.exchange import (
    Exchange,
    Line,
    json_lines,
    note_command,
    objects_at,
    quoted,
    text_at,
    value_at,
)

# Earlier releases wrote these events in place of items.
_OLD_EVENTS = {"user_message": "UserMessage", "agent_message": "AgentMessage"}
# The editor extension puts the open files and the selection above this line.
_REQUEST = "## My request for Codex:\n"


def is_headless(header: Line) -> bool:
    """A subagent's source is an object."""
    return text_at(header, "source") not in ("cli", "vscode") or "sdk" in text_at(header, "originator")


def _as_typed(text: str) -> str:
    attached, _, request = text.rpartition(_REQUEST)
    return f"{quoted(attached.strip())}\n{request}" if attached else text


def _note_command(found: list[Exchange], item: Line) -> None:
    command, has_worked = item.get("command"), item.get("exit_code") == 0
    if isinstance(command, list) and command and isinstance(item.get("exit_code"), int):
        found[-1].tools.append(("shell", has_worked))
        # The words before the last start the shell.
        note_command(found, str(command[-1]), has_worked, text_at(item, "aggregated_output"))


def exchanges(lines: Iterable[bytes]) -> list[Exchange]:
    found: list[Exchange] = []
    header: Line = {}
    usual = is_script = start = None
    for offset, line in json_lines(lines):
        payload = line.get("payload")
        if line.get("type") == "session_meta" and isinstance(payload, dict) and not header:
            header = payload
            usual = is_script = is_headless(header)
        if line.get("type") != "event_msg":
            continue
        event, item = text_at(payload, "type"), value_at(payload, "item")
        if event == "task_started":
            # A script may resume a person's conversation.
            is_exec = text_at(payload, "turn_attribution", "turn_trigger") == "exec"
            is_script, start = is_exec or usual, offset
        kind = text_at(item, "type") if event == "item_completed" else _OLD_EVENTS.get(event)
        parts = (text_at(part, "text") for part in objects_at(item, "content"))
        text = (text_at(payload, "message") or "\n".join(parts)).strip()
        if kind == "UserMessage":
            about = (text_at(header, "id"), text_at(header, "cwd"), is_script)
            place = offset if start is None else start
            found.append(Exchange(_as_typed(text), text_at(item, "id"), line.get("timestamp"), place, *about))
            start = None
        elif kind == "AgentMessage" and text and found:
            found[-1].reply = text
        elif kind == "CommandExecution" and found:
            _note_command(found, item)
    return found
