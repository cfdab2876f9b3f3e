"""Claude Code's hook events, whose format other hosts have taken up."""

from dataclasses import replace

from vaultmem.hosts.event import Event, Origin, Payload, Step, step_of
from vaultmem.importers.claude_code import exchanges, is_headless
from vaultmem.importers.exchange import text_at

EVENTS: dict[str, Step] = {
    "SessionStart": "start",
    "UserPromptSubmit": "prompt",
    "Stop": "stop",
    "PreCompact": "compact",
    "SessionEnd": "end",
}


def in_its_format(host: str, steps: dict[str, Step], payload: Payload) -> Event:
    name = text_at(payload, "hook_event_name")
    step = step_of(host, steps, name)

    def answer(text: str) -> Payload:
        return {"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}}

    return Event(
        host,
        step,
        text_at(payload, "session_id"),
        text_at(payload, "cwd"),
        prompt=text_at(payload, "prompt"),
        reply=text_at(payload, "last_assistant_message").strip(),
        # On the other events, output would continue the turn.
        answer=answer if step in ("start", "prompt") else None,
    )


def read(payload: Payload, origin: Origin) -> Event:
    entrypoint = origin.variables.get("CLAUDE_CODE_ENTRYPOINT", "")
    return replace(
        in_its_format("claude-code", EVENTS, payload),
        is_script=is_headless(entrypoint, origin.variables.get("CLAUDE_CODE_SESSION_ATTENDED") == "0"),
        transcript=text_at(payload, "transcript_path"),
        read=exchanges,
        restarts=True,
    )
