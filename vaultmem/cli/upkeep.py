"""Commands that look after a vault."""

import click

from vaultmem.cli import common
from vaultmem.cli.common import (
    command,
    count,
    dry_run_option,
    echo_json,
    json_option,
    memory_line,
    no_model_option,
    open_vault,
    safe,
    say,
    styled,
)
from vaultmem.cli.dashboard import echo_status


@command("status --json")
@no_model_option
@json_option
def status(as_json: bool) -> None:
    """Show what the vault holds, and anything that needs you."""
    report = open_vault().status()
    (echo_json if as_json else echo_status)(report)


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


@command("doctor --fix")
@click.option("--fix", is_flag=True, help="Apply the cures that lose nothing.")
@dry_run_option
@json_option
def doctor(fix: bool, dry_run: bool, as_json: bool) -> None:
    """Check the vault and its connections. Exits 1 on a real fault."""
    from vaultmem.install.checks import host_findings

    vault = open_vault()
    findings = vault.doctor(fix=fix, dry_run=dry_run) + host_findings(vault, fix and not dry_run)
    is_sound = not any(each.is_fault and not each.is_fixed for each in findings)
    if as_json:
        echo_json({"ok": is_sound, "findings": findings})
    for each in [] if as_json else findings:
        mark = "fixed" if each.is_fixed else "fault" if each.is_fault else "note"
        click.echo(
            f"{styled(f'{mark:<6}', fg='red' if mark == 'fault' else 'green')}{each.check}: {safe(each.problem)}"
        )
        if not each.is_fixed:
            click.echo(f"      {safe(each.cure)}")
    if not findings and not as_json:
        click.echo("Nothing is wrong.")
    click.get_current_context().exit(not is_sound)


@command("refine --dry-run")
@click.option(
    "--strategy", type=click.Choice(["summarize", "extract", "delete", "promote", "archive"]), help="Run this alone."
)
@dry_run_option
@json_option
def refine(strategy: str | None, dry_run: bool, as_json: bool) -> None:
    """Promote, merge, link and expire memories, as one commit."""
    refined = open_vault().refine(strategy, dry_run=dry_run)
    if as_json:
        echo_json(refined)
        return
    for what, memories in refined.changes.items():
        click.echo(f"{'Would be ' + what if dry_run else what.title()}:")
        click.echo("\n".join(f"  {memory_line(memory)}" for memory in memories))
    if not refined.changes:
        say("Nothing to refine.")


def _schedule(install: bool, via: str, dry_run: bool, as_json: bool) -> None:
    from vaultmem.install.schedule import Schedule

    vault = open_vault()
    vault.host.require_initialized()
    schedule = Schedule(vault.path, dry_run)
    schedule.by_system(install) if via == "system" else schedule.by_openclaw(install, vault.settings)
    echo_json({"steps": schedule.steps}) if as_json else click.echo("\n".join(schedule.steps))


@command("maintain --install")
@click.option("--install/--remove", default=None, help="Schedule this to run every hour, or stop that.")
@click.option("--via", type=click.Choice(["system", "openclaw"]), default="system", help="Whose scheduler to use.")
@click.option("--quiet", is_flag=True, help="Print only reports and failures.")
@no_model_option
@dry_run_option
@json_option
def maintain(install: bool | None, via: str, quiet: bool, dry_run: bool, as_json: bool) -> None:
    """Run the upkeep that is due; exits 1 if a job failed."""
    from vaultmem.daemon.spool import drain

    if install is not None:
        _schedule(install, via, dry_run, as_json)
        return
    vault = open_vault()
    if not dry_run:
        drain(vault, commit=True)
    runs = vault.maintain(dry_run=dry_run)
    if as_json:
        echo_json({"runs": runs})
    elif not runs and not quiet:
        say("Nothing is due.")
    for run in [] if as_json else runs:
        if not quiet or run.state == "failed" or (run.state == "done" and run.news and run.job != "nightly"):
            click.echo(f"{run.job}: {run.state}. {safe(run.news)}".rstrip())
    click.get_current_context().exit(any(run.state == "failed" for run in runs))


@command("trim --dry-run")
@common.yes_option
@dry_run_option
@json_option
def trim(yes: bool, dry_run: bool, as_json: bool) -> None:
    """Move the text of an overlong MEMORY.md into notes. `undo` takes it back."""
    vault = open_vault()
    moved = vault.trim(dry_run=True)
    for path, length in {} if as_json else moved.items():
        click.echo(f"{length:>7,} characters to {safe(path)}")
    if not dry_run:
        common.confirm("Move them?", yes)
        moved = vault.trim()
    if as_json:
        echo_json({"notes": moved})


@command("report weekly")
@click.argument("period", type=click.Choice(["daily", "weekly", "nightly"]))
@dry_run_option
@json_option
def report(period: str, dry_run: bool, as_json: bool) -> None:
    """Write a note on what was learned, with charts."""
    written = open_vault().report(period, dry_run=dry_run)
    if as_json:
        echo_json({"report": written})
    elif not written:
        say("Nothing was learned in that period, so there is no report.")
    elif not dry_run:
        click.echo(f"{written.headline}\n{written.path}")


COMMANDS = [status, doctor, index, refine, maintain, report, trim]
