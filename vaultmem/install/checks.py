"""The state of each host's connection, for `connect` to list and for `doctor` to prove."""

import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vaultmem.config import CONFIG_PATH
from vaultmem.errors import VaultError, logger
from vaultmem.hosts.events import PROBE
from vaultmem.hosts.openclaw import NO_OWNERS
from vaultmem.importers.exchange import value_at
from vaultmem.install.connect import RECEIPT_FORMAT, connect, receipts
from vaultmem.install.edits import Edits, place_of
from vaultmem.install.hosts import HOSTS, TRUST_HOOKS, devin_folder, folder_of
from vaultmem.upkeep.health.doctor import Finding
from vaultmem.vault import Vault

Receipt = dict[str, Any]
_PROBE_SECONDS = 60
_CLIENT = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "doctor", "version": "1"}}
_TOOL_CALL = [
    {"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": _CLIENT},
    {"jsonrpc": "2.0", "method": "notifications/initialized"},
    {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "tasks", "arguments": {"action": "list"}}},
]


@dataclass(frozen=True)
class HostState:
    """`state` is `connected`, `broken`, `not connected` or `not found`."""

    host: str
    state: str
    vault: str = ""
    note: str = ""


def _commands_in(value: object) -> Iterator[list[str]]:
    if isinstance(value, dict) and "command" in value:
        command = value["command"]
        if "args" in value:
            yield [command, *value["args"]]
        else:
            yield shlex.split(command) if isinstance(command, str) else command
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _commands_in(inner)


def _commands(receipt: Receipt) -> dict[str, list[str]]:
    """One that the host runs for its `hook`, and one for its `tools`."""
    found = [command for step in receipt["steps"] for command in _commands_in([step.get("new"), step.get("item")])]
    for step in receipt["steps"]:
        if step["file"].endswith("vaultmem.js"):
            with suppress(OSError, ValueError):
                found += map(json.loads, re.findall(r"const COMMAND = (.*);", Path(step["file"]).read_text("utf-8")))
    return {"hook" if "hook" in command[6:] else "tools": command for command in found}


def _is_lost(edits: Edits, step: dict[str, Any]) -> bool:
    file = Path(step["file"])
    if "path" not in step:
        return not file.exists()
    value = value_at(edits.document(file).value, *step["path"])
    if "item" in step:
        return not place_of(step["item"], value)
    if isinstance(step["new"], dict):
        # A host may add keys of its own to an entry.
        return any(value_at(value, key) != inner for key, inner in step["new"].items())
    return bool(value != step["new"])


def _is_vault_gone(receipt: Receipt) -> bool:
    return not Path(receipt["vault"], CONFIG_PATH).is_file()


def _fault(receipt: Receipt) -> str:
    """Empty if the files are as `connect` left them."""
    if _is_vault_gone(receipt):
        return f"Its vault is no longer at {receipt['vault']}"
    edits = Edits()
    try:
        lost = [step for step in receipt["steps"] if _is_lost(edits, step)]
    except VaultError as error:
        return str(error).rstrip(".")
    faults = [f"{'.'.join(step.get('path', ['its text']))} in {step['file']} has changed" for step in lost]
    faults += [f"{each[0]} is gone" for each in _commands(receipt).values() if not os.path.exists(each[0])]
    return "; ".join(dict.fromkeys(faults))


def _probe(kind: str, command: list[str]) -> str:
    """Runs a command as its host would. Returns what went wrong."""
    # A resident process started from here would have this shell's settings, not the host's.
    env = os.environ | {"VAULTMEM_HOOK_TIMEOUT": str(_PROBE_SECONDS), "VAULTMEM_RESIDENT": "false"}
    env.pop("VAULTMEM_OFF", None)
    try:
        data = "".join(f"{json.dumps(each)}\n" for each in ([PROBE] if kind == "hook" else _TOOL_CALL))
        done = subprocess.run(command, input=data, capture_output=True, text=True, env=env, timeout=_PROBE_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"Its {kind} could not be run: {error}"
    with suppress(ValueError):
        answer = json.loads(done.stdout.strip().rpartition("\n")[2])
        if value_at(answer, "vault") or value_at(answer, "result", "isError") is False:
            return ""
    said = (done.stderr or done.stdout).strip().rpartition("\n")[2][:300]
    return f"Its {kind} gave no answer: {said or '`vaultmem status` shows why'}"


def _proven_fault(host: str) -> str:
    receipt = receipts()[host]
    if fault := _fault(receipt):
        return fault
    commands = _commands(receipt)
    for kind, command in commands.items():
        if fault := _probe(kind, command):
            return fault
    logger.info(f"{host}: its {' and '.join(sorted(commands))} answered.")
    return ""


def _left_to_do(host: str, receipt: Receipt) -> tuple[str, str] | None:
    """What keeps a sound connection from doing all that it could, and the cure."""
    if receipt.get("format") != RECEIPT_FORMAT:
        return "It was connected by an earlier release.", f"It works; `vaultmem connect {host}` adds what is new."
    with suppress(VaultError):
        if host == "codex":
            trusted = value_at(Edits().document(folder_of(host) / "config.toml").value, "hooks", "state") or {}
            if not any(key.startswith(str(folder_of(host) / "hooks.json")) for key in trusted):
                return "Its hooks are not trusted yet.", TRUST_HOOKS
        settings = folder_of(host) / "settings.json"
        if host == "claude-code" and Edits().document(settings).value.get("disableAllHooks"):
            return "All its hooks are turned off.", f"Remove `disableAllHooks` from {settings}."
    return None


def _state(host: str, receipt: Receipt | None) -> HostState:
    if not receipt:
        has_folder = folder_of(host).is_dir() or (host == "windsurf" and devin_folder().is_dir())
        is_found = has_folder or shutil.which(host.removesuffix("-code"))
        return HostState(host, "not connected" if is_found else "not found")
    if fault := _fault(receipt):
        return HostState(host, "broken", receipt["vault"], f"{fault}. `vaultmem doctor` names the cure.")
    return HostState(host, "connected", receipt["vault"], " ".join(_left_to_do(host, receipt) or ()))


def host_states() -> list[HostState]:
    return [_state(host, receipts().get(host)) for host in HOSTS]


def _findings(vault: Vault, host: str, receipt: Receipt, fix: bool) -> Iterator[Finding]:
    if _is_vault_gone(receipt):
        # Not for `--fix`: only the user knows whether this is that vault.
        again = shlex.join(["vaultmem", "--vault", str(vault.path), "connect", host])
        cure = f"If it was moved here, run `{again}`. If it is gone, run `vaultmem connect {host} --remove`."
        yield Finding(host, f"{_fault(receipt)}.", cure)
    if receipt["vault"] != str(vault.path):
        return
    if fault := _proven_fault(host):
        if fix:
            with suppress(VaultError):
                connect(host, vault.path, receipt.get("agent"))
        yield Finding(host, f"{fault}.", f"Run `vaultmem connect {host}`.", is_fixed=fix and not _proven_fault(host))
    elif left := _left_to_do(host, receipt):
        yield Finding(host, *left, is_fault=False)
    if host == "openclaw" and not vault.config()["owners"]["value"]:
        yield Finding(host, "No chat sender is the owner.", NO_OWNERS, is_fault=False)


def host_findings(vault: Vault, fix: bool) -> list[Finding]:
    return [finding for host, receipt in receipts().items() for finding in _findings(vault, host, receipt, fix)]
