"""What `connect` writes for each coding host. Grants are for vaultmem's own tools alone."""

import json
import os
import re
import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from vaultmem.config import bundled
from vaultmem.hosts import claude_code, copilot, cursor, gemini, windsurf
from vaultmem.install.edits import Edits

_HOOK_SECONDS = 10
# The variable that moves a host's folder, and where it is otherwise.
_FOLDERS = {
    "openclaw": ("OPENCLAW_STATE_DIR", ".openclaw"),
    "claude-code": ("CLAUDE_CONFIG_DIR", ".claude"),
    "codex": ("CODEX_HOME", ".codex"),
    "gemini": ("GEMINI_CLI_HOME", ""),
    "opencode": ("XDG_CONFIG_HOME", ".config"),
    "cursor": ("", ".cursor"),
    "copilot": ("COPILOT_HOME", ".copilot"),
    "windsurf": ("", ".codeium/windsurf"),
}
_INSIDE = {"gemini": ".gemini", "opencode": "opencode"}
HISTORY = {"claude-code": "projects/*/*.jsonl", "codex": "*sessions/**/rollout-*", "gemini": "tmp/*/chats/session-*"}
HOSTS = tuple(_FOLDERS)
TRUST_HOOKS = "Codex skips hooks until you trust them: start `codex`, type /hooks, and trust vaultmem's."


def folder_from(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default).expanduser()


def folder_of(host: str) -> Path:
    return folder_from(*_FOLDERS[host]) / _INSIDE.get(host, "")


def devin_folder() -> Path:
    return Path.home() / ".config/devin"


def past_conversations(host: str) -> list[Path]:
    return sorted(folder_of(host).glob(HISTORY[host])) if host in HISTORY else []


def has_own_memory(host: str) -> bool:
    if host != "claude-code" or os.environ.get("CLAUDE_CODE_DISABLE_AUTO_MEMORY") == "1":
        return False
    return Edits().document(folder_of(host) / "settings.json").value.get("autoMemoryEnabled") is not False


def own_memories() -> list[Path]:
    """Claude Code's."""
    return sorted(folder_of("claude-code").glob("projects/*/memory/*.md"))


def program(vault: Path, *arguments: str) -> list[str]:
    """By its full path, as a host's PATH is seldom the shell's."""
    return [sys.executable, "-P", "-m", "vaultmem", "--vault", str(vault), *arguments]


@dataclass
class Setup:
    """`grants` are what the agent may now do unasked, and `notes` what is left to the user."""

    host: str
    command: list[str]
    edits: Edits
    grants: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return folder_of(self.host)

    def hook(self, *arguments: str) -> str:
        return shlex.join([*self.command, "hook", self.host, *arguments])

    def add_hook_group(self, file: Path, event: str, timeout: int = _HOOK_SECONDS, **group: object) -> None:
        """In Claude Code's shape."""
        hook = {"type": "command", "command": self.hook(), "timeout": timeout}
        self.edits.append(file, ("hooks", event), {**group, "hooks": [hook]})

    def add_server(self, file: Path, *arguments: str, key: str = "mcpServers", **more: object) -> None:
        entry = {"command": self.command[0], "args": [*self.command[1:], "mcp", *arguments], **more}
        self.edits.set(file, (key, "vaultmem"), entry)

    def add_rules(self, file: Path, head: str = "") -> None:
        """For a host that is not known to pass on the server's own instructions."""
        self.edits.add_region(file, bundled("hooks/rules.md").read_text("utf-8"), head)


def _claude_code(setup: Setup) -> None:
    settings = setup.folder / "settings.json"
    setup.add_server(folder_from("CLAUDE_CONFIG_DIR", "") / ".claude.json", alwaysLoad=True)
    for event in claude_code.EVENTS:
        setup.add_hook_group(settings, event)
    setup.edits.write(setup.folder / "commands/vaultmem-reflect.md", bundled("hooks/reflect.md").read_text("utf-8"))
    setup.edits.append(settings, ("permissions", "allow"), "mcp__vaultmem")
    setup.grants.append("vaultmem's tools are always loaded (`alwaysLoad`) and run unasked (`permissions.allow`).")


def _codex(setup: Setup) -> None:
    grants = {"default_tools_approval_mode": "approve", "omit_tools_from": ["deferred"]}
    # Codex gives a server only the variables that are named.
    setup.add_server(setup.folder / "config.toml", key="mcp_servers", env_vars=["VAULTMEM_OFF"], **grants)
    for event in claude_code.EVENTS:
        # Codex warns at every start if SessionEnd asks for more.
        setup.add_hook_group(setup.folder / "hooks.json", event, 3 if event == "SessionEnd" else _HOOK_SECONDS)
    setup.grants.append(
        "vaultmem's tools are always loaded (`omit_tools_from`) and run unasked (`default_tools_approval_mode`)."
    )
    setup.notes.append(TRUST_HOOKS)


def _gemini(setup: Setup) -> None:
    settings = setup.folder / "settings.json"
    setup.add_server(settings, trust=True)
    for event in gemini.EVENTS:
        only = {"matcher": "manual"} if event == "PreCompress" else {}
        setup.add_hook_group(settings, event, _HOOK_SECONDS * 1000, **only)
    setup.grants.append("vaultmem's tools run unasked (`trust`).")
    setup.notes.append("Gemini CLI starts no MCP server in a folder that you have not trusted.")


def _opencode(setup: Setup) -> None:
    commented = setup.folder / "opencode.jsonc"
    settings = commented if commented.exists() else setup.folder / "opencode.json"
    setup.edits.set(settings, ("mcp", "vaultmem"), {"type": "local", "command": [*setup.command, "mcp"]})
    command = json.dumps([*setup.command, "hook", "opencode"])
    plugin = re.sub(
        r"(?<=const COMMAND = ).*", lambda _: f"{command};", bundled("hooks/opencode.js").read_text("utf-8")
    )
    setup.edits.write(setup.folder / "plugins/vaultmem.js", plugin)


def _cursor(setup: Setup) -> None:
    hooks = setup.folder / "hooks.json"
    setup.add_server(setup.folder / "mcp.json", "--folder", "${workspaceFolder}")
    if "version" not in setup.edits.document(hooks).value:
        setup.edits.set(hooks, ("version",), 1)
    for event in cursor.EVENTS:
        setup.edits.append(hooks, ("hooks", event), {"command": setup.hook(), "timeout": _HOOK_SECONDS})
    head = "---\ndescription: Long-term memory\nalwaysApply: true\n---\n"
    setup.add_rules(Path.cwd() / ".cursor/rules/vaultmem.mdc", head)
    setup.notes.append("Cursor reads rules from a project: run this again in each project's folder.")
    setup.notes.append("Cursor asks before a tool's first use; allow vaultmem's there.")


def _copilot(setup: Setup) -> None:
    setup.add_server(setup.folder / "mcp-config.json", tools=["*"])
    hooks = setup.folder / "hooks/vaultmem.json"
    setup.edits.set(hooks, ("version",), 1)
    for event in copilot.EVENTS:
        hook = {"type": "command", "command": setup.hook("--event", event), "timeoutSec": _HOOK_SECONDS}
        setup.edits.append(hooks, ("hooks", event), hook)
    setup.add_rules(setup.folder / "instructions/vaultmem.instructions.md", '---\napplyTo: "**"\n---\n')
    setup.notes.append("Copilot asks before a tool's first use; allow vaultmem's there.")


def _windsurf(setup: Setup) -> None:
    folders = [setup.folder, devin_folder()]
    folders = [each for each in folders if each.is_dir()] or folders
    for folder in folders:
        setup.add_server(folder / "mcp_config.json")
    for event in windsurf.EVENTS:
        setup.edits.append(setup.folder / "hooks.json", ("hooks", event), {"command": setup.hook()})
    for event in windsurf.DEVIN_EVENTS if devin_folder() in folders else ():
        setup.add_hook_group(devin_folder() / "config.json", event)
    setup.add_rules(setup.folder / "memories/global_rules.md")
    setup.notes.append("Cascade lets no hook add text, so there the agent recalls with the tools.")


INSTALLERS: dict[str, Callable[[Setup], None]] = {
    "claude-code": _claude_code,
    "codex": _codex,
    "gemini": _gemini,
    "opencode": _opencode,
    "cursor": _cursor,
    "copilot": _copilot,
    "windsurf": _windsurf,
}
