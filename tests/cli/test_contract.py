"""What a released main promises: a format-1 vault opens whole, and commands, flags and JSON fields stay."""

import inspect
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest
from helpers import chat, files, publish, run_json, write

from vaultmem import Vault
from vaultmem.cli import cli

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.mark.parametrize("name", ["format-1", "release-1.1.0"])
def test_a_released_vault_opens_whole(tmp_path, at, name):
    at("2026-03-20T12:00")
    root = shutil.copytree(FROZEN / name, tmp_path / "old")
    before = files(root)
    vault = Vault.init(root)
    expected = json.loads((FROZEN / f"{name}.json").read_bytes())
    assert [{key: new[key] for key in old} for old, new in zip(expected, vault.export(), strict=True)] == expected
    assert all(memory.id in [hit.id for hit in vault.search(memory.text)] for memory in vault.list(type="preference"))
    assert (vault.search("walnuts"), vault.checkpoint().memories, vault.doctor()) == ([], [], [])
    assert [path for path, data in before.items() if "/" in path and files(root)[path] != data] == []


def commands(group, prefix=""):
    for name, command in group.commands.items():
        yield prefix + name, command
        if isinstance(command, click.Group):
            yield from commands(command, f"{prefix}{name} ")


def fields(value, prefix=""):
    """Every path of keys. Tables keyed by the user's own data are left out."""
    if isinstance(value, list):
        return {path for item in value for path in fields(item, prefix)}
    is_open = prefix.endswith(
        ("extra.", "folders.", "terms.", "signals.", "moved.", "changes.", "by_type.", "settings.")
    )
    if not isinstance(value, dict) or (is_open and not prefix.startswith("log")):
        return set()
    if {"id", "tier", "extra"} <= value.keys() and not prefix.startswith("show"):
        return {prefix + "<memory>"}
    return {path for key, inner in value.items() for path in {prefix + key} | fields(inner, f"{prefix}{key}.")}


def surface(vault, tmp_path):
    vault.capture(chat("Which port is staging on?", "Staging is on port 8080.", "No, it's 9090."), session="s")
    memory, task = vault.remember("I prefer tea.").id, vault.tasks.add("Order tea").id
    vault.remember("I use Emacs.")
    vault.remember("My editor is Zed.")
    publish(vault, tmp_path / "remote.git")
    write(tmp_path, "in/MEMORY.md", "- The shed is blue\n")
    calls = f"""show {memory}; search tea --explain; why {memory}; log; confirm {memory}; review; undo; sync
        status; doctor
        task list; task next; task start {task}; task update --progress 5; coach next,; task done --reuse Steep
        project new Tea; project list; project archive Tea --yes; decide Tea --option a --chose a --reason r
        task plan; summary
        handoff; signal tool t; lesson list; lesson check; clarify tea; audit; refine; maintain; report daily; index
        import {tmp_path}/in; export; models list; connect codex --dry-run; purge {memory} --dry-run; checkpoint
        note new Pot [[Lid]] [[Home]] #tea; note show Pot; note list; note tags; note links Pot; note unresolved
        note move Pot Kettle; note history Kettle; connect; reflect --prompt"""
    found = {f"{name} {flag}" for name, command in commands(cli) for each in command.params for flag in each.opts}
    for call in (each.split() for line in calls.splitlines() for each in line.split(";")):
        name = " ".join(call[: 1 + isinstance(cli.commands[call[0]], click.Group)])
        found |= fields(run_json(vault, *call), f"{name}: ")
    public = (getattr(vault, name) for name in ("tasks", "projects", "lessons", "notes"))
    for owner in (vault, *public):
        methods = {name: getattr(owner, name) for name in dir(owner) if name[0] != "_"}
        arguments = {name: inspect.signature(each).parameters for name, each in methods.items() if callable(each)}
        found |= {
            f"{type(owner).__name__}.{name}({argument})" for name in arguments for argument in ["", *arguments[name]]
        }
    return found


def test_no_command_flag_field_or_argument_is_lost(vault, tmp_path):
    """After adding one, run this with UPDATE_SURFACE=1. Lines are only ever added."""
    file, found = FROZEN / "surface.txt", surface(vault, tmp_path)
    promised = set(file.read_text().splitlines())
    if os.environ.get("UPDATE_SURFACE"):
        file.write_text("".join(f"{line}\n" for line in sorted(promised | found)))
    assert (sorted(promised - found), sorted(found - promised)) == ([], [])


def test_shell_completion_offers_commands():
    env = os.environ | {"_VAULTMEM_COMPLETE": "bash_complete", "COMP_WORDS": "vaultmem task d", "COMP_CWORD": "2"}
    assert subprocess.check_output([sys.executable, "-m", "vaultmem"], env=env) == b"plain,done\n"
