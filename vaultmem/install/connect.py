"""Connects a host to a vault, and takes that back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from vaultmem.config import user_config_path
from vaultmem.errors import check_choice
from vaultmem.install.edits import Edits
from vaultmem.install.hosts import HOSTS, INSTALLERS, Setup, folder_of, program
from vaultmem.install.openclaw import add_plugin
from vaultmem.store.journal import load_state, save_state

# Raised when a new `connect` would give a host more than its earlier one did.
RECEIPT_FORMAT = 2


@dataclass(frozen=True)
class Connection:
    """`changes` says what was done to each file, and `grants` what the agent may now do unasked."""

    host: str
    vault: str
    changes: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    grants: list[str] = field(default_factory=list)


def _receipts_file() -> Path:
    return user_config_path().with_name("connections.json")


def receipts() -> dict[str, dict[str, Any]]:
    """For each connected host: its `vault`, its `agent`, the user's `choices`, and the `steps` to take back."""
    return load_state(_receipts_file())


def choices_of(host: str) -> dict[str, bool]:
    return dict(receipts().get(host, {}).get("choices", {}))


def connect(
    host: str, vault: Path, agent: str | None = None, dry_run: bool = False, choices: dict[str, bool] | None = None
) -> Connection:
    """An earlier connection is taken back first, so that a repeat, or one for another vault, leaves no second entry."""
    steps = receipts().get(check_choice("host", host, HOSTS), {}).get("steps", [])
    choices = choices_of(host) | (choices or {})
    # The rules of other projects stay.
    kept = [step for step in steps if step["file"].endswith(".mdc") and Path(step["file"]).parents[2] != Path.cwd()]
    edits = Edits()
    edits.take_back([step for step in steps if step not in kept])
    setup = Setup(host, program(vault, "--agent", agent or host), edits)
    if host == "openclaw":
        setup.notes += add_plugin(edits, vault)
    else:
        INSTALLERS[host](setup)
    if choices.get("replace_memory"):
        edits.set(folder_of(host) / "settings.json", ("autoMemoryEnabled",), False)
    if not dry_run:
        receipt = {"format": RECEIPT_FORMAT, "vault": str(vault), "agent": agent, "choices": choices}
        save_state(_receipts_file(), receipts() | {host: receipt | {"steps": kept + edits.undo}})
        edits.save()
    return Connection(host, str(vault), edits.summary(), setup.notes, setup.grants)


def disconnect(host: str, dry_run: bool = False) -> Connection:
    others = receipts()
    receipt = others.pop(check_choice("host", host, HOSTS), {"vault": "", "steps": []})
    edits = Edits()
    edits.take_back(receipt["steps"])
    if not dry_run and receipt["vault"]:
        edits.save()
        save_state(_receipts_file(), others)
    return Connection(host, receipt["vault"], edits.summary(), ["Your memories are untouched."])
