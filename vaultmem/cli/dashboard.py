"""Draws `status`."""

from typing import Any

import click

from vaultmem.cli.common import count, safe, styled

_WIDTH = 24


def _bar(label: str, value: int, whole: int, note: str = "") -> None:
    filled = min(round(_WIDTH * value / (whole or 1)), _WIDTH)
    click.echo(
        f"  {label:<16}{styled('█' * filled, fg='cyan')}{styled('░' * (_WIDTH - filled), dim=True)} {value:,}{note}"
    )


def _reflection(state: dict[str, Any] | None) -> str:
    if not state:
        return "none"
    waiting = f"{count(state['waiting'], 'batch', 'batches')} waiting"
    if not state["model"]:
        return f"{waiting}; no model is set, see `vaultmem reflect --help`"
    return f"{waiting}; {state['today']} of {state['daily_limit']} today, by {state['model']}"


def _injected(week: dict[str, int] | None) -> str:
    if not week or not (week["prompts"] or week["memories"]):
        return "nothing injected"
    blocks = f"{week['blocks']:,} of {count(week['prompts'], 'prompt')} got a block"
    size = f"{week['chars'] // (week['prompts'] or 1):,} characters a prompt"
    return f"{blocks}, {size}; {count(week['memories'], 'memory', 'memories')} given, {week['used']} used"


def echo_status(report: dict[str, Any]) -> None:
    models = ", ".join(f"{role} {name}" for role, name in report["models"].items() if name)
    waiting = count(report["pending_commits"], "saved change")
    rows = {
        "vault": report["vault"] + ("" if report["initialized"] else " (not set up; run `vaultmem init`)"),
        "health": f"{report['health']} of 100" if report["initialized"] else "none",
        "notes": report["notes"],
        "memories": ", ".join(f"{number:,} {status}" for status, number in report["by_status"].items()) or 0,
        "work": f"{count(report['decisions'], 'decision')}, {count(report['open_tasks'], 'open task')}",
        "checkpoints": f"{report['checkpoints']}, the last {report['last_checkpoint'] or 'still to come'}",
        "models": models or "keywords and rules",
        "backlog": f"{report['backlog']:,} to embed, {report['spooled']} to capture",
        "reflection": _reflection(report["reflection"]),
        "last 7 days": _injected(report["injected"]),
        "switched off": ", ".join("everywhere" if each == "1" else each for each in report["off"]) or "nowhere",
        "uncommitted": f"{count(report['uncommitted_files'], 'file')}; {waiting} waiting for git",
        "git hooks": "installed" if report["hooks"] else "not installed; `vaultmem init` adds them",
    }
    for name, value in rows.items():
        click.echo(f"{name:<13}{value}")
    for key in ("type", "tier", "heat", "scope", "reliability") if report["memories"] else ():
        click.echo(styled(f"\nBy {key}", bold=True))
        for name, number in report[f"by_{key}"].items():
            _bar(name, number, report["memories"])
    click.echo(styled("\nSizes", bold=True))
    for name, key, unit in (("MEMORY.md", "memory_md", "chars"), ("MEMORY_INDEX.md", "memory_index", "lines")):
        _bar(name, report[key][unit], report[key]["limit"], f" of {report[key]['limit']:,} {unit}")
    if report["runs"]:
        click.echo(styled("\nLast runs", bold=True))
    for job, run in report["runs"].items():
        click.echo(f"  {job:<16}{run['time'].replace('T', ' ')}  {run['seconds']} s{'  failed' * bool(run['error'])}")
    for line in report["advice"]:
        click.echo(f"- {line}")
    for line in report["secrets"] + report["broken"] + report["problems"]:
        click.echo(f"! {safe(line)}")
