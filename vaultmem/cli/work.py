"""Commands for projects, decisions, signals, summaries and handoffs."""

from typing import Any

import click

from vaultmem.cli import common
from vaultmem.cli.common import command, count, dry_run_option, echo_json, json_option, open_vault, safe, say
from vaultmem.cli.tasks import task


@click.group(epilog="\b\nExample:\n  vaultmem project new Kitchen")
def project() -> None:
    """Begin, list and archive projects."""


@command('project new Kitchen --goal "Done by June"', "new", project)
@click.argument("name")
@click.option("--goal", default="", metavar="TEXT", help="The first line of its note.")
@dry_run_option
@json_option
def new_project(as_json: bool, **given: Any) -> None:
    """Make a project's folder and note."""
    made = open_vault().projects.new(**given)
    echo_json(made) if as_json else click.echo(made.path)


@command("project list", "list", project)
@json_option
def list_projects(as_json: bool) -> None:
    """List the projects."""
    projects = open_vault().projects.list()
    if as_json:
        echo_json({"projects": projects})
    for each in [] if as_json else projects:
        click.echo(
            f"{safe(each.name)}  {each.status}, {count(each.notes, 'note')}, {count(each.open_tasks, 'open task')}"
        )


@command("project archive Kitchen", "archive", project)
@click.argument("name")
@common.yes_option
@dry_run_option
@json_option
def archive_project(name: str, yes: bool, dry_run: bool, as_json: bool) -> None:
    """Move a project's folder, your notes too, to the archive."""
    projects = open_vault().projects
    archived = projects.archive(name, dry_run=True)
    for line in [f"move {old} → {new}" for old, new in archived.moved.items()] + [
        f"change links in {each}" for each in archived.relinked
    ]:
        click.echo(safe(line), err=as_json)
    if not dry_run:
        common.confirm("Archive it?", yes)
        archived = projects.archive(name)
    if as_json:
        echo_json(archived)


@command('decide "Queue" --option Redis --option SQS --chose Redis --reason "We run it already"')
@click.argument("title")
@click.option("--option", "options", multiple=True, metavar="TEXT", help="One of the choices; repeat it.")
@click.option("--chose", default="", metavar="OPTION", help="The one that was taken.")
@click.option("--reason", default="", metavar="TEXT", help="Why.")
@click.option("--context", metavar="TEXT", help="What led to it.")
@click.option("--expect", metavar="TEXT", help="What should come of it.")
@click.option("--outcome", metavar="TEXT", help="Later, with the decision's id as TITLE: what did come of it.")
@common.project_option
@common.private_option
@dry_run_option
@json_option
def decide(title: str, outcome: str | None, as_json: bool, **given: Any) -> None:
    """Record a decision, or its outcome."""
    vault = open_vault()
    if outcome is not None and given["options"]:
        raise click.UsageError("Give --outcome later, with the decision's id alone.")
    memory = (
        vault.decide(title, **given)
        if outcome is None
        else vault.record_outcome(title, outcome, dry_run=given["dry_run"])
    )
    common.echo_memory(memory, as_json)
    if outcome is None:
        common.say_if_at_odds(memory)


@command("summary --session 7d1c --max-chars 1200")
@common.session_option
@common.budget_option
@common.no_model_option
@dry_run_option
@json_option
def summary(session: str | None, max_chars: int | None, dry_run: bool, as_json: bool) -> None:
    """Show the summaries of work, or write one of a conversation."""
    if max_chars is not None and not session:
        raise click.UsageError("--max-chars is the size of one conversation's summary. Add --session ID.")
    vault = open_vault()
    found = [vault.summary(session, max_chars, dry_run=dry_run)] if session else vault.summaries()
    if as_json:
        echo_json({"summaries": found})
    elif not found:
        say("No task is finished yet, so there is no summary.")
    elif not dry_run:
        texts = (each.text if session else f"## {each.get('level')} {each.id}\n{each.text}" for each in found)
        click.echo(safe("\n\n".join(texts)))


@command('handoff --note "The cache is the suspect" --cannot "Reach production"')
@click.option("--note", metavar="TEXT", help="The reasoning so far.")
@click.option("--question", "questions", multiple=True, metavar="TEXT", help="An open question.")
@click.option("--can", multiple=True, metavar="TEXT", help="Something that the agent can do.")
@click.option("--cannot", multiple=True, metavar="TEXT", help="Something that it cannot.")
@click.option("--next", "next_steps", multiple=True, metavar="TEXT", help="A next step.")
@common.session_option
@common.project_option
@common.private_option
@common.no_model_option
@dry_run_option
@json_option
def handoff(as_json: bool, **given: Any) -> None:
    """Write one note for the next agent or person."""
    vault = open_vault()
    vault.host.require_conversation(given["session"])
    note = vault.handoff(**given)
    if as_json:
        echo_json({"handoff": note})
    elif not note:
        say("There is nothing to hand over.")
    elif not given["dry_run"]:
        click.echo(safe(note.text))
        say(f"Saved as {note.path}")


@command('signal tool deploy --failed --note "timed out"')
@click.argument("kind", type=click.Choice(["task", "tool", "feedback"]))
@click.argument("name")
@click.option("--failed", is_flag=True, help="It went badly.")
@click.option("--note", metavar="TEXT", help="A few words on it.")
@dry_run_option
@json_option
def signal(as_json: bool, **given: Any) -> None:
    """Record how a task or a tool went, or the user's feedback.

    Feedback whose NAME is a memory's id moves that memory's reliability.
    """
    memory = open_vault().signal(**given)
    if as_json:
        echo_json({"kind": given["kind"], "name": given["name"], "ok": not given["failed"], "memory": memory})
    elif not given["dry_run"]:
        say(f"Recorded.{f' Reliability of {memory.id}: {memory.reliability}' if memory else ''}")


COMMANDS = [task, project, decide, summary, handoff, signal]
