"""`vaultmem mcp`: the tools over stdio."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from vaultmem import __version__
from vaultmem.config import bundled
from vaultmem.hosts import tools
from vaultmem.hosts.caller import Caller
from vaultmem.hosts.service import Result
from vaultmem.vault import Vault

_READ_ONLY = ("search", "recall", "why")


class _OneAtATime:
    def __init__(self, vault: Vault) -> None:
        self._vault, self._lock = vault, threading.Lock()

    def read(self, agent: str, use: Callable[[Vault], Result]) -> Result:
        with self._lock:
            return use(self._vault)

    write = read


def serve(vault: Vault) -> None:
    """Returns when the input closes."""
    service, caller = _OneAtATime(vault), Caller(vault.agent, project=vault.host.project_of(str(Path.cwd())))

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        listed = [
            types.Tool(
                name=each["name"],
                description=each["description"],
                input_schema=each["parameters"],
                annotations=types.ToolAnnotations(read_only_hint=each["name"] in _READ_ONLY, destructive_hint=False),
            )
            for each in tools.described()
        ]
        return types.ListToolsResult(tools=listed)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        text, is_refusal = await anyio.to_thread.run_sync(tools.call, service, caller, params.name, params.arguments)
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=is_refusal)

    async def run() -> None:
        rules = bundled("hooks/rules.md").read_text("utf-8")
        server = Server(
            "vaultmem", version=__version__, instructions=rules, on_list_tools=list_tools, on_call_tool=call_tool
        )
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(run)
