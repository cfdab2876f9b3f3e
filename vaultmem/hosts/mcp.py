"""`vaultmem mcp`: the tools over stdio.

Codex waits one second for the list of tools, and importing the MCP library takes longer. So the few messages that a
tool server needs are handled here, and the vault is opened by the first call.
"""

import json
import os
import sys
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from vaultmem import __version__
from vaultmem.config import bundled
from vaultmem.errors import VaultError

if TYPE_CHECKING:
    from vaultmem.vault import Vault

Message = dict[str, Any]
_VERSIONS = ("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05")
_READ_ONLY = ("search", "recall", "why")
_NOT_JSON, _UNKNOWN_METHOD, _FAILED = -32700, -32601, -32603


def _send(**message: object) -> None:
    sys.stdout.write(json.dumps({"jsonrpc": "2.0", **message}) + "\n")
    sys.stdout.flush()


def _listed() -> list[Message]:
    return [
        {
            "name": each["name"],
            "description": each["description"],
            "inputSchema": each["parameters"],
            "annotations": {"readOnlyHint": each["name"] in _READ_ONLY, "destructiveHint": False},
        }
        for each in json.loads(bundled("hooks/openclaw/tools.json").read_bytes())
    ]


class _Server:
    def __init__(self, root: str | None, agent: str | None, folder: str, use_models: bool) -> None:
        self._root, self._agent, self._named, self._use_models = root, agent, folder, use_models
        self._has_roots = False
        self._roots: list[str] = []

    @cached_property
    def _vault(self) -> "Vault":
        from vaultmem.vault import Vault

        return Vault(self._root, self._agent, use_models=self._use_models)

    def read(self, agent: str, use: Any) -> Any:
        return use(self._vault)

    write = read

    def _folder(self) -> str:
        """Some hosts start a server in the home folder, or in their own."""
        from vaultmem.hosts.conversation import latest_folder

        here = Path.cwd()
        is_nowhere = here in (Path.home().resolve(), Path(here.anchor))
        if os.path.isdir(self._named):
            return self._named
        if not is_nowhere and self._vault.host.project_of(str(here)):
            return str(here)
        told = next(iter(self._roots), "") or os.environ.get("CLAUDE_PROJECT_DIR")
        return told or (is_nowhere and latest_folder(self._vault)) or str(here)

    def _call(self, name: str, arguments: object) -> tuple[str, bool]:
        from vaultmem.hosts import tools
        from vaultmem.hosts.caller import Caller

        try:
            folder = self._folder()
            project = self._vault.host.project_of(folder)
            caller = Caller(self._vault.agent, project=project, is_off=self._vault.settings.is_off(folder, project))
        except VaultError as error:
            return str(error), True
        return tools.call(self, caller, name, arguments)

    def _result(self, method: str, given: Message) -> Message | None:
        if method == "initialize":
            self._has_roots = "roots" in given.get("capabilities", {})
            return {
                "protocolVersion": given["protocolVersion"]
                if given.get("protocolVersion") in _VERSIONS
                else _VERSIONS[0],
                "capabilities": {"tools": {}},
                "serverInfo": {"name": "vaultmem", "version": __version__},
                "instructions": bundled("hooks/rules.md").read_text("utf-8"),
            }
        if method == "tools/list":
            return {"tools": _listed()}
        if method == "tools/call":
            text, is_refusal = self._call(str(given.get("name")), given.get("arguments"))
            return {"content": [{"type": "text", "text": text}], "isError": is_refusal}
        return {} if method == "ping" else None

    def take(self, message: Message) -> None:
        method = message.get("method")
        if not method:
            roots = message.get("result", {}).get("roots", [])
            self._roots = [unquote(urlsplit(root["uri"]).path) for root in roots]
        elif "id" not in message:
            if self._has_roots and method in ("notifications/initialized", "notifications/roots/list_changed"):
                _send(id=os.urandom(4).hex(), method="roots/list")
        elif (result := self._result(method, message.get("params") or {})) is None:
            _send(id=message["id"], error={"code": _UNKNOWN_METHOD, "message": f"Unknown method {method}"})
        else:
            _send(id=message["id"], result=result)


def serve(root: str | None, agent: str | None, folder: str = "", use_models: bool = True) -> None:
    """Returns when the input closes."""
    server = _Server(root, agent, folder, use_models)
    for line in filter(bytes.strip, sys.stdin.buffer):
        try:
            message = dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            _send(id=None, error={"code": _NOT_JSON, "message": "That is not a JSON object"})
            continue
        try:
            server.take(message)
        except Exception as error:
            if "method" in message and "id" in message:
                _send(id=message["id"], error={"code": _FAILED, "message": f"{type(error).__name__}: {error}"})
