"""Gemini CLI's hook events."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from vaultmem.hosts.claude_code import in_its_format
from vaultmem.hosts.event import Event, Origin, Payload, Step
from vaultmem.importers.exchange import text_at
from vaultmem.importers.gemini import as_typed, exchanges

EVENTS: dict[str, Step] = {
    "SessionStart": "start",
    "BeforeAgent": "prompt",
    "AfterAgent": "stop",
    "PreCompress": "compact",
    "SessionEnd": "end",
}


def read(payload: Payload, origin: Origin) -> Event | None:
    event, transcript = in_its_format("gemini", EVENTS, payload), text_at(payload, "transcript_path")
    # It is sent before every turn, whether or not anything is compressed.
    if event.step == "compact" and payload.get("trigger") != "manual":
        return None
    return replace(
        event,
        prompt=as_typed(event.prompt),
        reply=text_at(payload, "prompt_response").strip(),
        is_script=event.prompt.startswith("<hook_context>") or origin.was_started_with("gemini", "-p", "--prompt"),
        transcript=transcript,
        read=partial(exchanges, file=Path(transcript)),
    )
