"""The events that the OpenClaw plugin forwards. Every decision is made here, so that the plugin stays thin."""

import json
import re
from pathlib import Path
from typing import Any

from vaultmem.config import Settings, bundled
from vaultmem.errors import VaultError
from vaultmem.hosts import tools
from vaultmem.hosts.caller import Caller
from vaultmem.hosts.service import Job, Service, context, recall
from vaultmem.memory.clean import without_envelopes
from vaultmem.memory.transcript import text_of
from vaultmem.notes.files import read_note
from vaultmem.notes.regions import STRAY_MARKER
from vaultmem.store.problems import report_problem

NO_OWNERS = "`owners` is empty, so every chat sender is a stranger. Run `vaultmem config set owners CHANNEL:ID`."
_SHARED = re.compile(r":((?:[^:]+:)?(?:group|channel|room):.+)")
_LOCAL_CHANNELS = ("", "webchat", "cli", "tui", "internal", "heartbeat", "cron")
_READING_TOOLS = re.compile(r"read|memory_.*|web_.*")


def _text(values: dict[str, Any], *keys: str) -> str:
    return next((str(values[key]) for key in keys if values.get(key) not in (None, "")), "")


def caller_of(about: dict[str, Any], settings: Settings) -> Caller:
    """When in doubt, a caller is a stranger."""
    key, sender = _text(about, "sessionKey"), _text(about, "senderId", "requesterSenderId")
    channel = _text(about, "messageProvider", "messageChannel", "channel").lower()
    shared = _SHARED.search(key)
    is_scheduled = _text(about, "trigger") in ("heartbeat", "cron")
    is_local = (channel in _LOCAL_CHANNELS and bool(channel or not sender)) or (is_scheduled and not sender)
    owners = {each.lower() for each in settings.owners}
    is_owner = (is_local and not shared) or bool(sender and owners & {sender.lower(), f"{channel}:{sender}".lower()})
    # A subagent works for whoever started it, and the event does not say who that was.
    is_owner = is_owner and ":subagent:" not in key
    chat = shared[1] if shared else "" if is_owner else f"{channel or 'unknown'}:direct:{sender or key}"
    name = "" if is_owner else sender
    is_off = settings.is_off(_text(about, "workspaceDir"))
    return Caller(_text(about, "agentId"), _text(about, "sessionId", "sessionKey"), "", chat, is_owner, name, is_off)


def _is_a_persons(event: dict[str, Any], about: dict[str, Any]) -> bool:
    is_relayed = event.get("provenance") not in (None, "external_user")
    is_internal = re.search(r":(?:cron|subagent|internal-session-effects):", _text(about, "sessionKey"))
    return (_text(about, "trigger") or "user") == "user" and not is_relayed and not is_internal


def _commands(parts: list[dict[str, Any]], turn: list[dict[str, Any]]) -> list[tuple[str, bool, str]]:
    """Each shell command, whether it worked, and its error."""
    run = {
        _text(part, "id"): _text(part.get("arguments") or {}, "command") for part in parts if part.get("name") == "exec"
    }
    results = ((run.get(_text(message, "toolCallId")), message) for message in turn)
    return [(command, not each.get("isError"), _text(each, "content")) for command, each in results if command]


def _turn(caller: Caller, event: dict[str, Any], is_captured: bool) -> Job:
    turn = [message for message in event.get("messages") or [] if isinstance(message, dict)]
    said = {
        role: [text_of(m.get("content")) or "" for m in turn if m.get("role") == role] for role in ("user", "assistant")
    }
    key = next((_text(m, "idempotencyKey") for m in turn if m.get("role") == "user"), "") or _text(event, "runId")
    messages = [
        {"role": "user", "content": text, "owner": caller.is_owner, "name": caller.name} for text in said["user"]
    ]
    messages += [{"role": "assistant", "content": text} for text in list(filter(None, said["assistant"]))[-1:]]
    parts = [
        part for m in turn if isinstance(m.get("content"), list) for part in m["content"] if isinstance(part, dict)
    ]
    calls = [p for p in parts if p.get("type") == "toolCall" and not _READING_TOOLS.fullmatch(str(p.get("name")))]
    # A file's new content may name other files, and may be long.
    places = [{k: v for k, v in (c.get("arguments") or {}).items() if k not in ("content", "edits")} for c in calls]
    results = [(_text(m, "toolName"), not m.get("isError")) for m in turn if m.get("role") == "toolResult"]
    commands = _commands(parts, turn)
    messages += [{"role": "assistant", "content": "", "commands": commands}] if commands else []
    return Job(
        caller,
        [message | {"id": key or None} for message in messages] if is_captured else [],
        tool_arguments=json.dumps(places, ensure_ascii=False).replace("\\n", " ") if places else "",
        began=float(event.get("began") or 0) / 1000,
        tools=results if is_captured else [],
        checkpoint=bool(event.get("checkpoint")),
    )


def _heartbeat(service: Service) -> str:
    try:
        text = read_note(service.vault.path, "HEARTBEAT.md").text
    except VaultError:
        # `openclaw doctor --fix` deletes the file.
        text = bundled("HEARTBEAT.md").read_text("utf-8")
    return STRAY_MARKER.sub("", text).strip()[:4000]


def handle(service: Service, agent: str, event: dict[str, Any]) -> dict[str, Any]:
    name, settings = event.get("event"), service.vault.settings
    about = {"agentId": agent} | (event["ctx"] if isinstance(event.get("ctx"), dict) else {})
    caller = caller_of(about, settings)
    if name == "prompt":
        prompt = _text(event, "prompt")
        if not caller.is_owner and not settings.owners and caller.name:
            report_problem(service.vault.path, "hook openclaw", NO_OWNERS)
        if _text(about, "trigger") in ("heartbeat", "memory") or without_envelopes(prompt[:100]).startswith(
            "[vaultmem"
        ):
            return {}
        workspace = _text(about, "workspaceDir")
        is_in_vault = bool(workspace) and Path(workspace).resolve() == service.vault.path.resolve()
        # OpenClaw shows MEMORY.md in a direct chat, but not to a scheduled job.
        has_memory_file = is_in_vault and not caller.chat and _text(about, "trigger") != "cron"
        service.vault.host.start_turn(caller.session, has_memory_file)
        blocks = [context(service, caller) if event.get("isStart") else "", recall(service, caller, prompt)]
        return {"prependContext": "\n".join(filter(None, blocks))} if any(blocks) else {}
    if name == "turn":
        is_captured = _is_a_persons(event, about) and event.get("success") is not False
        service.spool(_turn(caller, event, is_captured))
    elif name == "checkpoint":
        service.vault.host.start_again(caller.session)
        service.spool(Job(caller, checkpoint=True, handoff=bool(event.get("isCompaction")), reflect=True))
    elif name == "bootstrap":
        return {"isPrivate": not caller.chat}
    elif name == "heartbeat":
        return {"appendContext": _heartbeat(service)}
    elif name == "tool":
        return {"text": tools.call(service, caller, _text(event, "name"), event.get("arguments") or {})[0]}
    else:
        raise VaultError(f"it has no use for the event {str(name)[:40]!r}. Run `vaultmem connect openclaw` again.")
    return {}
