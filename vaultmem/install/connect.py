"""Connects a host to a vault, and takes that back."""

import os
import shlex
import sys
from dataclasses import dataclass, field
from pathlib import Path

from vaultmem.config import bundled, user_config_path
from vaultmem.errors import VaultError, check_choice
from vaultmem.hosts import claude_code
from vaultmem.install.edits import Edits, found
from vaultmem.store.journal import load_state, save_state

HOSTS = ("openclaw", "claude-code", "cursor", "copilot", "codex", "windsurf")
_HOOK_SECONDS = 10


@dataclass(frozen=True)
class Connection:
    """`changes` says what was done to each file."""

    host: str
    vault: str
    changes: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def receipts_file() -> Path:
    return user_config_path().with_name("connections.json")


def folder_from(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default).expanduser()


def program(vault: Path, *arguments: str) -> list[str]:
    """By its full path, as a host's PATH is seldom the shell's."""
    return [sys.executable, "-P", "-m", "vaultmem", "--vault", str(vault), *arguments]


def _mcp(edits: Edits, file: Path, command: list[str], key: str = "mcpServers", **more: object) -> None:
    edits.set(file, (key, "vaultmem"), {"command": command[0], "args": [*command[1:], "mcp"], **more})


def _coding_host(edits: Edits, host: str, command: list[str]) -> list[str]:
    rules, home = bundled("hooks/rules.md").read_text("utf-8"), Path.home()
    if host == "claude-code":
        folder = folder_from("CLAUDE_CONFIG_DIR", ".claude")
        _mcp(edits, folder_from("CLAUDE_CONFIG_DIR", "") / ".claude.json", command)
        edits.add_region(folder / "rules/vaultmem.md", rules)
        edits.write(folder / "commands/vaultmem-reflect.md", bundled("hooks/reflect.md").read_text("utf-8"))
        hook = {"type": "command", "command": shlex.join([*command, "hook", host]), "timeout": _HOOK_SECONDS}
        for event in claude_code.EVENTS:
            edits.append(folder / "settings.json", ("hooks", event), {"hooks": [hook]})
    elif host == "cursor":
        _mcp(edits, home / ".cursor/mcp.json", command)
        head = "---\ndescription: Long-term memory\nalwaysApply: true\n---\n"
        edits.add_region(Path.cwd() / ".cursor/rules/vaultmem.mdc", rules, head)
        return ["Cursor reads rules from a project: run this again in each project's folder."]
    elif host == "copilot":
        folder = folder_from("COPILOT_HOME", ".copilot")
        _mcp(edits, folder / "mcp-config.json", command, tools=["*"])
        edits.add_region(folder / "instructions/vaultmem.instructions.md", rules, '---\napplyTo: "**"\n---\n')
    elif host == "codex":
        folder = folder_from("CODEX_HOME", ".codex")
        _mcp(edits, folder / "config.toml", command, "mcp_servers")
        override = folder / "AGENTS.override.md"
        edits.add_region(override if override.exists() else folder / "AGENTS.md", rules)
    else:
        folders = [home / ".codeium/windsurf", home / ".config/devin"]
        for folder in [each for each in folders if each.is_dir()] or folders:
            _mcp(edits, folder / "mcp_config.json", command)
        edits.add_region(folders[0] / "memories/global_rules.md", rules)
    return []


def plan(host: str, vault: Path, agent: str | None, steps: list[dict[str, object]]) -> tuple[Edits, list[str]]:
    """An earlier connection is taken back first, so that a repeat, or one for another vault, leaves no second entry."""
    edits = Edits()
    edits.take_back(steps)
    if host == "openclaw":
        from vaultmem.install.openclaw import add_plugin

        return edits, add_plugin(edits, vault)
    return edits, _coding_host(edits, host, program(vault, "--agent", agent or host))


def connect(host: str, vault: Path, agent: str | None = None, dry_run: bool = False) -> Connection:
    receipts = load_state(receipts_file())
    steps = receipts.get(check_choice("host", host, HOSTS), {}).get("steps", [])
    # The rules of other projects stay.
    kept = [step for step in steps if step["file"].endswith(".mdc") and Path(step["file"]).parents[2] != Path.cwd()]
    edits, notes = plan(host, vault, agent, [step for step in steps if step not in kept])
    if not dry_run:
        save_state(
            receipts_file(), receipts | {host: {"vault": str(vault), "agent": agent, "steps": kept + edits.undo}}
        )
        edits.save()
    return Connection(
        host, str(vault), {str(file): edits.said.get(file, ["restore"]) for file in edits.changed()}, notes
    )


def disconnect(host: str, dry_run: bool = False) -> Connection:
    receipts = load_state(receipts_file())
    receipt = receipts.pop(check_choice("host", host, HOSTS), {"vault": "", "steps": []})
    edits = Edits()
    edits.take_back(receipt["steps"])
    if not dry_run and receipt["vault"]:
        edits.save()
        save_state(receipts_file(), receipts)
    changes = {str(file): ["delete" if edits.texts[file] is None else "restore"] for file in edits.changed()}
    return Connection(host, receipt["vault"], changes, ["Your memories are untouched."])


def faults(vault: Path) -> dict[str, str]:
    """What is wrong with each host that was connected to this vault; empty text if nothing is."""
    result = {}
    for host, receipt in load_state(receipts_file()).items():
        if receipt["vault"] == str(vault):
            edits, lost = Edits(), []
            try:
                for step in receipt["steps"]:
                    file = Path(step["file"])
                    value = found(edits.document(file).value, step["path"]) if "path" in step else None
                    is_lost = value != step["new"] if "new" in step else step.get("item") not in (value or [None])
                    if is_lost or not file.exists():
                        lost.append(f"{'.'.join(step.get('path', ['its text']))} in {file} has changed")
                    if isinstance(value, dict) and "command" in value:
                        python = value["command"] if isinstance(value["command"], str) else value["command"][0]
                        lost += [f"{python} is gone"] * (not os.path.exists(python))
            except VaultError as error:
                lost.append(str(error))
            result[host] = "; ".join(dict.fromkeys(lost))
    return result
