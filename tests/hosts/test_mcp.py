import os
import subprocess

import anyio
import pytest
from helpers import command
from mcp import Client, StdioServerParameters

from vaultmem import VaultError
from vaultmem.hosts import tools
from vaultmem.hosts.caller import Caller


def test_the_tools_work_with_the_real_client(vault):
    program, *arguments = command(vault, "--agent", "cursor", "mcp")

    async def session():
        async with Client(StdioServerParameters(command=program, args=arguments, env=dict(os.environ))) as client:

            async def call(name, **given):
                result = await client.call_tool(name, given)
                return "refused: " * result.is_error + result.content[0].text

            names = [tool.name for tool in (await client.list_tools()).tools]
            assert names == ["search", "get", "recall", "remember", "feedback", "tasks", "why", "reflect", "note"]
            await call("remember", text="I prefer oolong tea.")
            (memory,) = vault.list()
            for name, given in (("search", {"query": "tea"}), ("recall", {}), ("get", {"id": memory.id})):
                assert "oolong" in await call(name, **given)
            assert "agent cursor" in await call("why", id=memory.id)
            assert "sencha" in await call("feedback", id=memory.id, verdict="correct", text="I prefer sencha.")
            await call("tasks", action="add", text="Order more sencha")
            await call("tasks", action="start", id=vault.tasks.next().id)
            assert "(failed)" in await call("tasks", action="fail", text="Sold out")
            assert await call("search") == "refused: `query` must be given, as string. Plain words or a question."
            assert (await call("accept", id="x")).startswith("refused: Unknown tool")

    anyio.run(session)


def test_it_exits_when_its_input_closes(vault):
    done = subprocess.run(command(vault, "mcp"), input=b"", capture_output=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, b"")


def test_another_projects_task_is_never_the_current_one(vault):
    task = vault.tasks.start(vault.tasks.add("Migrate the schema", project="shop").id).task
    with pytest.raises(VaultError, match="No task is under way"):
        tools.tasks(vault, Caller(project="blog"), "done")
    assert task.id in tools.tasks(vault, Caller(project="shop"), "done")
