"""The manual against the product."""

import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from vaultmem.cli import cli
from vaultmem.config import FIELDS

TOP = Path(__file__).parents[2]
PAGES = [*TOP.glob("*.md"), *TOP.glob("docs/*.md")]
needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="needs sh")


def page(name):
    return (TOP / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page(name))


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """Runs `sh` with this checkout as `vaultmem`, and returns all that it prints."""
    program = tmp_path / "bin/vaultmem"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m vaultmem "$@"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent), prepend=os.pathsep)
    monkeypatch.setenv("TMPDIR", str(tmp_path))

    def run(*arguments):
        done = subprocess.run(["sh", "-e", *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        assert done.returncode == 0, done.stdout
        return done.stdout

    return run


def assert_shows(output, shown):
    """Each line, in order. `…` stands for any text."""
    lines = iter(output.splitlines())
    for wanted in shown.splitlines():
        pattern = ".*".join(map(re.escape, wanted.split("…")))
        assert any(re.fullmatch(pattern, line) for line in lines), f"{wanted!r} is not in:\n{output}"


@needs_a_shell
def test_the_tutorial_prints_what_it_shows(shell):
    steps = re.findall(r"(?ms)^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?", page("docs/tutorial.md"))
    outputs = shell("-c", "echo ====\n".join(commands for commands, _ in steps)).split("====\n")
    assert sum(bool(shown) for _, shown in steps) == len(blocks("docs/tutorial.md", "text")) > 4
    for output, (_, shown) in zip(outputs, steps, strict=True):
        assert_shows(output, shown)


@needs_a_shell
def test_the_readme_shows_the_output_of_the_demo(shell):
    output = shell(str(TOP / "examples/demo.sh"))
    (said,), (project,), (later,) = (blocks("README.md", each) for each in ("text", "markdown", "console"))
    assert_shows(output, re.sub(r"(?m)^\w+: +(.*)", r"…\1…", said) + project + later)
    assert "4 memories kept" in output and "replays a recorded answer" in output
    dinner = output.partition("推荐一个晚餐菜谱")[2].partition("\n$ ")[0]
    assert "花生" in dinner and "PostgreSQL" not in dinner


def test_the_reference_has_every_command_and_setting():
    named = set(re.findall(r"(?m)^\| `([a-z]+(?: [a-z]+)?)", page("docs/commands.md")))
    for name, command in cli.commands.items():
        inner = command.commands if isinstance(command, click.Group) else [""]
        assert {f"{name} {each}".strip() for each in inner} <= named
    assert set(re.findall(r"(?m)^\| `([a-z_]+)`", page("docs/settings.md"))) == FIELDS.keys()


def test_every_link_leads_somewhere():
    for source in PAGES:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", source.read_text("utf-8"))
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = source.parent / path if path else source
            assert target.exists(), f"{source.name}: {path}"
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert anchor in anchors, f"{source.name}: {path}#{anchor}"
