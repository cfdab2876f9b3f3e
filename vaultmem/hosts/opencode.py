"""The events that the OpenCode plugin forwards."""

from vaultmem.hosts.event import Event, Origin, Payload, Step, step_of
from vaultmem.importers.exchange import Exchange, note_command, objects_at, text_at

_EVENTS: dict[str, Step] = {"start": "start", "prompt": "prompt", "idle": "stop", "compact": "compact", "end": "end"}
# `serve` is what the SDK starts.
_HEADLESS = ("run", "serve", "github")


def _exchanges(messages: list[Payload]) -> list[Exchange]:
    found: list[Exchange] = []
    for message in messages:
        parts = objects_at(message, "parts")
        text = "\n".join(filter(None, (text_at(part, "text") for part in parts))).strip()
        if message.get("role") == "user" and text:
            found.append(Exchange(text, text_at(message, "id"), message.get("time")))
        elif message.get("role") == "assistant" and found and not message.get("isSummary"):
            found[-1].reply = text or found[-1].reply
            for call in (part for part in parts if part.get("status") in ("completed", "error")):
                has_worked = call["status"] == "completed" and not call.get("exit")
                found[-1].tools.append((text_at(call, "tool"), has_worked))
                if text_at(call, "command") and call.get("exit") is not None:
                    note_command(found, call["command"], has_worked, text_at(call, "error"))
    return found


def read(payload: Payload, origin: Origin) -> Event:
    arguments = payload.get("argv")
    is_headless = isinstance(arguments, list) and any(word in _HEADLESS for word in arguments)
    return Event(
        "opencode",
        step_of("opencode", _EVENTS, text_at(payload, "event")),
        text_at(payload, "session"),
        text_at(payload, "folder"),
        prompt=text_at(payload, "prompt"),
        is_script=is_headless and payload.get("client") != "desktop",
        exchanges=_exchanges(objects_at(payload, "messages")),
        answer=lambda text: {"text": text},
    )
