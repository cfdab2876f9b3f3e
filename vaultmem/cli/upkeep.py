"""Commands that look after a vault."""

import click

from vaultmem.cli.common import command, count, echo_json, json_option, no_model_option, open_vault, safe


@command("status --json")
@no_model_option
@json_option
def status(as_json: bool) -> None:
    """Show what the vault holds, and anything that needs you."""
    report = open_vault().status()
    if as_json:
        echo_json(report)
        return
    size = report["memory_md"]
    rows = {
        "vault": report["vault"] + ("" if report["initialized"] else " (not set up; run `vaultmem init`)"),
        "notes": report["notes"],
        "memories": report["memories"],
        **{key: ", ".join(f"{n} {name}" for name, n in report[f"by_{key}"].items()) for key in ("type", "tier")},
        "MEMORY.md": f"{size['chars']:,} of {size['limit']:,} characters",
        "checkpoints": f"{report['checkpoints']}, the last {report['last_checkpoint'] or 'still to come'}",
        "models": ", ".join(f"{role} {name}" for role, name in report["models"].items() if name)
        or "keywords and rules",
        "backlog": f"{count(report['backlog'], 'passage')} to embed",
        "git hooks": "installed" if report["hooks"] else "not installed; `vaultmem init` adds them",
        "uncommitted": count(report["pending_commits"], "change"),
    }
    for name, value in rows.items():
        click.echo(f"{name:<13}{value}")
    for line in report["secrets"] + report["broken"] + report["problems"]:
        click.echo(f"! {safe(line)}")


@command("index --rebuild")
@click.option("--rebuild", is_flag=True, help="Start from nothing.")
@no_model_option
@json_option
def index(rebuild: bool, as_json: bool) -> None:
    """Bring the index up to date, and embed the backlog."""
    report = open_vault().index(rebuild=rebuild)
    if as_json:
        echo_json(report)
    else:
        changes = f"{report.added} added, {report.modified} modified, {report.removed} removed"
        click.echo(f"{count(report.passages, 'passage')} in {count(report.notes, 'note')}: {changes}.")
        if report.embedded or report.backlog:
            click.echo(f"{report.embedded:,} embedded, {report.backlog:,} still to embed.")


COMMANDS = [status, index]
