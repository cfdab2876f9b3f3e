"""What `connect openclaw` changes in OpenClaw's config."""

import os
from pathlib import Path
from typing import Any

from vaultmem.config import bundled
from vaultmem.errors import VaultError
from vaultmem.install.connect import folder_from, program
from vaultmem.install.edits import Edits, found


def _state_folder() -> Path:
    return folder_from("OPENCLAW_STATE_DIR", ".openclaw")


def config_file() -> Path:
    return Path(os.environ.get("OPENCLAW_CONFIG_PATH") or _state_folder() / "openclaw.json").expanduser()


def workspace(edits: Edits | None = None) -> Path:
    named = found((edits or Edits()).document(config_file()).value, ("agents", "defaults", "workspace"))
    return Path(named or _state_folder() / "workspace").expanduser().resolve()


def owners() -> list[str]:
    """OpenClaw's own list; failing that, the sender of each channel that admits only one."""
    config: dict[str, Any] = Edits().document(config_file()).value
    listed = [str(each) for each in found(config, ("commands", "ownerAllowFrom")) or []]
    for channel, settings in {} if listed else (found(config, ("channels",)) or {}).items():
        if len(senders := found(settings, ("allowFrom",)) or []) == 1 and "*" not in senders:
            listed.append(f"{channel}:{str(senders[0]).rpartition(':')[2]}")
    return [each for each in listed if "*" not in each]


def add_plugin(edits: Edits, vault: Path) -> list[str]:
    file, source, plugin = config_file(), bundled("hooks/openclaw"), _state_folder() / "vaultmem-plugin"
    config = edits.document(file).value
    if found(config, ("plugins", "$include")):
        raise VaultError(f"`plugins` in {file} is included from another file. Move it in there, and run again.")
    # A copy, so that it outlives a reinstall in another place.
    for each in sorted(each for each in source.rglob("*") if each.is_file()):
        edits.write(plugin / each.relative_to(source), each.read_text("utf-8"))
    edits.append(file, ("plugins", "load", "paths"), str(plugin))
    if found(config, ("plugins", "allow")):
        edits.append(file, ("plugins", "allow"), "vaultmem")
    ours = ("plugins", "entries", "vaultmem")
    edits.set(file, (*ours, "enabled"), True)
    edits.set(file, (*ours, "hooks", "allowConversationAccess"), True)
    edits.set(file, (*ours, "hooks", "allowPromptInjection"), True)
    edits.set(file, (*ours, "config"), {"command": program(vault, "hook", "openclaw")})
    edits.set(file, ("plugins", "slots", "memory"), "vaultmem")
    edits.set(file, ("plugins", "entries", "memory-core", "enabled"), False)
    notes = ["Restart OpenClaw's gateway to load the plugin."]
    own = workspace(edits)
    if own != vault and (found(config, ("agents", "defaults", "workspace")) or any(own.glob("*.md"))):
        notes.append(f"OpenClaw's workspace stays {own}, so it does not read this vault's MEMORY.md.")
    elif own != vault:
        edits.set(file, ("agents", "defaults", "workspace"), str(vault))
    if found(config, ("plugins", "enabled")) is False or "vaultmem" in (found(config, ("plugins", "deny")) or []):
        notes.append(f"`plugins.enabled` or `plugins.deny` in {file} keeps the plugin from loading. Change it.")
    return notes
