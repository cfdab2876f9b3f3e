"""Codex's hook events. They have Claude Code's names and fields."""

from dataclasses import replace

from vaultmem.hosts.claude_code import EVENTS, in_its_format
from vaultmem.hosts.event import Event, Origin, Payload
from vaultmem.importers.codex import exchanges, is_headless
from vaultmem.importers.exchange import json_lines, text_at


def _is_script(transcript: str, origin: Origin) -> bool:
    try:
        with open(transcript, "rb") as file:
            _, first = next(json_lines(file), (0, {}))
    except OSError:
        first = {}
    if first.get("type") == "session_meta" and isinstance(first.get("payload"), dict):
        return is_headless(first["payload"])
    # `--ephemeral` writes no transcript.
    return origin.was_started_with("codex", "exec", "e")


def read(payload: Payload, origin: Origin) -> Event:
    event, transcript = in_its_format("codex", EVENTS, payload), text_at(payload, "transcript_path")
    is_script = _is_script(transcript, origin)
    return replace(event, is_script=is_script, transcript=transcript, read=exchanges, restarts=True)
