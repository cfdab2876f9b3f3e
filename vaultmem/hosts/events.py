"""Handles a host's event, in the resident process or without it."""

import json
from collections.abc import Callable
from typing import Any

from vaultmem.errors import VaultError, check_choice
from vaultmem.hosts import claude_code, codex, copilot, cursor, gemini, openclaw, opencode, windsurf
from vaultmem.hosts.conversation import follow
from vaultmem.hosts.event import Event, Origin, Payload
from vaultmem.hosts.service import Service

# What `doctor` sends. It is answered with the vault's path, and leaves no trace.
PROBE = {"hook_event_name": "VaultmemProbe"}
_READERS: dict[str, Callable[[Payload, Origin], Event | None]] = {
    "claude-code": claude_code.read,
    "codex": codex.read,
    "gemini": gemini.read,
    "opencode": opencode.read,
    "cursor": cursor.read,
    "copilot": copilot.read,
    "windsurf": windsurf.read,
}
# These also run the hooks that were installed for Claude Code.
_BORROWERS = {"cursor": cursor.is_sender, "windsurf": windsurf.is_sender, "copilot": copilot.is_sender}


def _answer(service: Service, door: str, agent: str, payload: Payload, origin: Origin) -> Payload:
    if payload == PROBE:
        service.read(agent, lambda vault: vault.context())
        return {"vault": str(service.vault.path)}
    if door == "openclaw":
        return openclaw.handle(service, agent, payload)
    host = door
    if door == "claude-code":
        host = next((name for name, is_sender in _BORROWERS.items() if is_sender(payload, origin)), door)
    event = _READERS[host](payload, origin)
    # A subagent's turns are no person's.
    if not event or (payload.get("agent_id") and event.step != "start"):
        return {}
    return follow(service, door, agent, event)


def handle(service: Service, host: str, agent: str, text: str, origin: dict[str, Any]) -> str:
    check_choice("host", host, (*_READERS, "openclaw"))
    service.vault.host.require_initialized()
    try:
        payload = json.loads(text)
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise VaultError("its input is not a JSON object. Check the host's hook settings.")
    answer = _answer(service, host, agent, payload, Origin(**origin))
    return json.dumps(answer, ensure_ascii=False) + "\n" if answer else ""
