"""Gemini CLI's transcript. A message is written again, under the same id, each time that it grows."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from vaultmem.importers.exchange import Exchange, Line, json_lines, note_command, objects_at, text_at
from vaultmem.memory.transcript import text_of

_NOT_TYPED = re.compile(r"<(hook_context|session_context)>.*?</\1>|--- Content from referenced files ---.*", re.S)
_FAILED = re.compile(r"^(?:Exit Code: -?[1-9]|Signal: \d)", re.M)


def as_typed(prompt: str) -> str:
    return _NOT_TYPED.sub("", prompt).strip()


def _note_call(found: list[Exchange], call: Line) -> None:
    output = "".join(text_at(part, "functionResponse", "response", "output") for part in objects_at(call, "result"))
    command = text_at(call, "args", "command")
    has_worked = call["status"] == "success" and not (command and _FAILED.search(output))
    found[-1].tools.append((text_at(call, "name"), has_worked))
    if command and output:
        note_command(found, command, has_worked, output.partition("Output: ")[2])


def _exchanges(messages: Iterable[tuple[int, Line]]) -> list[Exchange]:
    found: list[Exchange] = []
    session, calls = "", set()
    for offset, line in messages:
        session = session or text_at(line, "sessionId")
        if line.get("kind") == "subagent":
            break
        text = (text_of(line.get("displayContent") or line.get("content")) or "").strip()
        if line.get("type") == "user" and as_typed(text):
            # Only a headless run puts a hook's text before the prompt.
            is_script = text.startswith("<hook_context>") or None
            about = (text_at(line, "id"), line.get("timestamp"), offset, session)
            found.append(Exchange(as_typed(text), *about, is_script=is_script))
        elif line.get("type") == "gemini" and found:
            found[-1].reply = text or found[-1].reply
            for call in objects_at(line, "toolCalls"):
                if call.get("status") in ("success", "error") and text_at(call, "id") not in calls:
                    calls.add(text_at(call, "id"))
                    _note_call(found, call)
    return found


def _typed_prompts(project: Path) -> set[str] | None:
    """Only the terminal interface writes this list, for its up arrow. None if this is no folder of Gemini CLI's."""
    try:
        entries = json.loads((project / "logs.json").read_bytes())
    except (OSError, ValueError):
        return set() if (project / ".project_root").exists() else None
    return {text_at(entry, "message").strip() for entry in objects_at(entries)}


def exchanges(lines: Iterable[bytes], file: Path) -> list[Exchange]:
    if file.suffix == ".json":
        # Earlier releases wrote one object.
        whole = next(json_lines([file.read_bytes()]), (0, {}))[1]
        found = _exchanges((0, line) for line in [whole, *objects_at(whole, "messages")])
    else:
        found = _exchanges(json_lines(lines))
    typed, root = _typed_prompts(file.parent.parent), file.parent.parent / ".project_root"
    folder = root.read_text("utf-8", "replace").strip() if root.is_file() else ""
    for exchange in found:
        exchange.folder = folder
        if typed is not None:
            exchange.is_script = exchange.prompt not in typed
    return found
