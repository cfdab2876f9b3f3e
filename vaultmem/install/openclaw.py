"""What `connect openclaw` changes in OpenClaw's config."""

import os
from pathlib import Path
from typing import Any

from vaultmem.config import bundled
from vaultmem.errors import VaultError
from vaultmem.importers.exchange import value_at
from vaultmem.install.edits import Edits
from vaultmem.install.hosts import folder_of, program


def config_file() -> Path:
    return Path(os.environ.get("OPENCLAW_CONFIG_PATH") or folder_of("openclaw") / "openclaw.json").expanduser()


def workspace(edits: Edits | None = None) -> Path:
    named = value_at((edits or Edits()).document(config_file()).value, "agents", "defaults", "workspace")
    return Path(named or folder_of("openclaw") / "workspace").expanduser().resolve()


def owners() -> list[str]:
    """OpenClaw's own list; failing that, the sender of each channel that admits only one."""
    config: dict[str, Any] = Edits().document(config_file()).value
    listed = [str(each) for each in value_at(config, "commands", "ownerAllowFrom") or []]
    for channel, settings in {} if listed else (value_at(config, "channels") or {}).items():
        if len(senders := value_at(settings, "allowFrom") or []) == 1 and "*" not in senders:
            listed.append(f"{channel}:{str(senders[0]).rpartition(':')[2]}")
    return [each for each in listed if "*" not in each]


def add_plugin(edits: Edits, vault: Path) -> list[str]:
    file, source, plugin = config_file(), bundled("hooks/openclaw"), folder_of("openclaw") / "vaultmem-plugin"
    config = edits.document(file).value
    if value_at(config, "plugins", "$include"):
        raise VaultError(f"`plugins` in {file} is included from another file. Move it in there, and run again.")
    # A copy, so that it outlives a reinstall in another place.
    for each in sorted(each for each in source.rglob("*") if each.is_file()):
        edits.write(plugin / each.relative_to(source), each.read_text("utf-8"))
    edits.append(file, ("plugins", "load", "paths"), str(plugin))
    if value_at(config, "plugins", "allow"):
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
    if own != vault and (value_at(config, "agents", "defaults", "workspace") or any(own.glob("*.md"))):
        notes.append(f"OpenClaw's workspace stays {own}, so it does not read this vault's MEMORY.md.")
    elif own != vault:
        edits.set(file, ("agents", "defaults", "workspace"), str(vault))
    if value_at(config, "plugins", "enabled") is False or "vaultmem" in (value_at(config, "plugins", "deny") or []):
        notes.append(f"`plugins.enabled` or `plugins.deny` in {file} keeps the plugin from loading. Change it.")
    return notes
