import os
import re
import subprocess
import sys

import pytest
from helpers import run

from vaultmem.cli import cli

needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def bare(folder):
    import pty

    ours, theirs = pty.openpty()
    subprocess.run([sys.executable, "-m", "vaultmem"], stdout=theirs, cwd=folder, check=True)
    return os.read(ours, 9999).decode()


def test_help_leads_with_the_everyday_commands_and_names_all():
    _, everyday, alike, rest = re.split(r"(?m)^(?:Everyday|Commands that|All).*:$", run(None, "--help").stdout)
    leading = re.findall(r"(?m)^  (\w+)", everyday)
    assert leading[:2] == ["init", "connect"] and len(leading) <= 12 and "..." not in everyday
    for names in (("checkpoint", "refine", "maintain"), ("deny", "forget", "purge")):
        assert any(all(name in line for name in names) for line in alike.splitlines())
    assert set(re.findall(r"`(\w+)`", alike)) <= cli.commands.keys() <= set(re.findall(r"\w+", rest))


@pytest.mark.parametrize("names", [(), ("remember",), ("task",), ("task", "add")])
def test_help_is_a_command_too(names):
    assert run(None, "help", *names).stdout == run(None, *names, "--help").stdout


@pytest.mark.parametrize("names", ["nonsense", "task nonsense", "forget it"])
def test_help_for_no_such_command_says_so(names):
    assert f"No such command '{names}'" in run(None, "help", *names.split(), code=2).stderr


def test_no_command_in_a_script_is_wrong_usage():
    result = run(None, code=2)
    assert result.stdout == "" and "Everyday commands" in result.stderr


@needs_a_terminal
def test_no_command_in_a_terminal_names_the_next_step(vault, tmp_path):
    assert "vaultmem init ~/vault" in bare(tmp_path)
    assert "vaultmem connect HOST" in bare(vault.path)
    run(vault, "connect", "codex")
    assert "is connected to codex" in bare(vault.path)
    assert f"vaultmem config set vault {vault.path}" in bare(tmp_path)
    run(None, "config", "set", "vault", str(vault.path))
    assert "is connected to codex" in bare(tmp_path)


def test_init_names_the_next_step(tmp_path):
    assert "`vaultmem connect`" in run(tmp_path / "new", "init").stderr


def test_a_list_says_which_project_a_memory_is_for(vault):
    vault.remember("I prefer tea.")
    vault.remember("Staging is on Fly.", project="shop", scope="project")
    lines = sorted(line[26:] for line in run(vault, "list").stdout.splitlines())
    assert lines == ["I prefer tea.", "Staging is on Fly.  (in shop)"]
