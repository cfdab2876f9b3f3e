import json
import os
import subprocess
import sys

import anyio
import pytest
from helpers import command, hook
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


def talk(program, *messages, folder=None):
    lines = "".join(f"{each if isinstance(each, str) else json.dumps(each)}\n" for each in messages)
    done = subprocess.run(program, input=lines, capture_output=True, text=True, cwd=folder, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr


def test_the_tools_are_listed_before_anything_slow_is_imported(vault):
    program = [sys.executable, "-X", "importtime", *command(vault, "mcp")[1:]]
    (listed,), imports = talk(program, {"id": 1, "method": "tools/list"})
    assert listed["result"]["tools"][0]["name"] == "search"
    assert {"click", "git", "numpy", "vaultmem.vault"}.isdisjoint(imports.split())


def test_bad_input_and_a_missing_vault_get_an_error_and_the_server_goes_on(tmp_path):
    call = {"id": 3, "method": "tools/call", "params": {"name": "recall"}}
    messages = ["{", "7", {"id": 1, "method": "lunch"}, {"id": 2, "method": "tools/call", "params": 5}, call]
    (*errors, refusal), _ = talk(command(tmp_path / "gone", "mcp"), *messages)
    assert [each["error"]["code"] for each in errors] == [-32700, -32700, -32601, -32603]
    assert "gone is not a folder" in refusal["result"]["content"][0]["text"]


@pytest.mark.parametrize("told_by", ["option", "roots", "hook"])
def test_the_project_is_found_from_the_home_folder(vault, alone, tmp_path, told_by):
    (shop := tmp_path / "my shop").joinpath(".git").mkdir(parents=True)
    if told_by == "hook":
        hook(vault, "codex", {"hook_event_name": "SessionStart", "cwd": str(shop)})
    opening = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {"roots": {}}}},
        {"method": "notifications/initialized"},
        {"id": "r", "result": {"roots": [{"uri": shop.as_uri()}] if told_by == "roots" else []}},
    ]
    remember = {"name": "remember", "arguments": {"text": "The cache is Redis."}}
    program = command(vault, "--agent", "codex", "mcp", "--folder", str(shop) if told_by == "option" else "${unset}")
    answers, _ = talk(
        program, *opening, {"id": 2, "method": "tools/call", "params": remember}, folder=tmp_path / "home"
    )
    assert (answers[1]["method"], [each.project for each in vault.list()]) == ("roots/list", ["my shop"])


def test_another_projects_task_is_never_the_current_one(vault):
    task = vault.tasks.start(vault.tasks.add("Migrate the schema", project="shop").id).task
    with pytest.raises(VaultError, match="No task is under way"):
        tools.tasks(vault, Caller(project="blog"), "done")
    assert task.id in tools.tasks(vault, Caller(project="shop"), "done")
