"""Handles a host's event, in the resident process or without it."""

import json

from vaultmem.errors import VaultError, check_choice
from vaultmem.hosts import claude_code, openclaw
from vaultmem.hosts.service import Service

_HOSTS = {"claude-code": claude_code.handle, "openclaw": openclaw.handle}


def handle(service: Service, host: str, agent: str, text: str) -> str:
    check_choice("host", host, tuple(_HOSTS))
    service.vault.host.require_initialized()
    try:
        event = json.loads(text)
    except (ValueError, RecursionError):
        event = None
    if not isinstance(event, dict):
        raise VaultError("its input is not a JSON object. Check the host's hook settings.")
    answer = _HOSTS[host](service, agent, event)
    return json.dumps(answer, ensure_ascii=False) + "\n" if answer else ""
