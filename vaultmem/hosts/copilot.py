"""The hook events of Copilot CLI, and of VS Code, which reads the same files and gives events Claude Code's names."""

from contextlib import suppress

from vaultmem.hosts import claude_code
from vaultmem.hosts.event import Event, Origin, Payload, Step, step_of
from vaultmem.importers.exchange import json_lines, text_at

EVENTS: dict[str, Step] = {
    "sessionStart": "start",
    "userPromptSubmitted": "prompt",
    "userPromptTransformed": "recall",
    "agentStop": "stop",
    "preCompact": "compact",
    "sessionEnd": "end",
}


def is_sender(payload: Payload, origin: Origin) -> bool:
    """Claude Code's own events carry no time."""
    has_time = "timestamp" in payload and "CLAUDE_CODE_ENTRYPOINT" not in origin.variables
    return has_time or "hookEventName" in payload


def _last_reply(transcript: str) -> str:
    reply = ""
    with suppress(OSError), open(transcript, "rb") as file:
        for _, line in json_lines(file):
            if line.get("type") == "user.message":
                reply = ""
            elif line.get("type") == "assistant.message":
                reply = text_at(line, "data", "content").strip() or reply
    return reply


def _answer(name: str, payload: Payload, text: str) -> Payload:
    if name == "sessionStart":
        return {"additionalContext": text}
    if name == "userPromptTransformed":
        return {"modifiedTransformedPrompt": f"{text}\n\n{payload['transformedPrompt']}"}
    return {"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}}


def read(payload: Payload, origin: Origin) -> Event:
    # Copilot CLI's own events do not carry their name.
    name = text_at(payload, "hook_event_name") or text_at(payload, "hookEventName") or origin.event
    step = step_of("copilot", EVENTS | claude_code.EVENTS, name)
    transcript = text_at(payload, "transcriptPath") or text_at(payload, "transcript_path")
    takes_text = step == "start" or (step == "recall" and bool(text_at(payload, "transformedPrompt")))
    return Event(
        "copilot",
        step,
        text_at(payload, "sessionId") or text_at(payload, "session_id"),
        text_at(payload, "cwd") or origin.folder,
        prompt=text_at(payload, "prompt"),
        reply=_last_reply(transcript) if step == "stop" else "",
        is_script=origin.was_started_with("copilot", "-p", "--prompt"),
        answer=(lambda text: _answer(name, payload, text)) if takes_text else None,
    )
