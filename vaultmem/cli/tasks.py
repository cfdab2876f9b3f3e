"""The `task` command."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from vaultmem.cli import common
from vaultmem.cli.common import command, dry_run_option, echo_json, json_option, open_vault, safe, say, styled

if TYPE_CHECKING:
    from vaultmem.store.memory import Memory
    from vaultmem.work.tasks import Started

priority_option = click.option("--priority", metavar="P0..P3", help="P0 is the most pressing; P2 by default.")
due_option = click.option("--due", metavar="DATE", help="A date, or words such as `friday`.")
step_option = click.option("--step", "steps", multiple=True, metavar="TEXT", help="A step to add; may be repeated.")
output_option = click.option("--output", "outputs", multiple=True, metavar="TEXT", help="Something that it produced.")


@click.group(epilog='\b\nExample:\n  vaultmem task add "Renew the lease" --due friday')
def task() -> None:
    """Keep track of work across conversations."""


def _echo(found: Memory, as_json: bool) -> None:
    from vaultmem.views.lines import task_line

    if as_json:
        echo_json(found)
    else:
        click.echo(f"{styled(found.id, fg='yellow')}  {found.get('priority') or 'P2'}  {safe(task_line(found))}")


def _echo_started(started: Started, as_json: bool) -> None:
    if as_json:
        echo_json(started)
        return
    _echo(started.task, False)
    for each in started.related:
        click.echo(f"  {each.memory.type} {each.memory.id} ({safe(each.reason)})")
        click.echo("\n".join(f"    {safe(line)}" for line in each.memory.text.split("\n") if line))


@command('task add "Renew the lease" --priority P1 --due friday --step "Call the agent"', "add", task)
@click.argument("title", nargs=-1, required=True)
@priority_option
@due_option
@step_option
@common.project_option
@common.private_option
@dry_run_option
@json_option
def add(title: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Add a task."""
    _echo(open_vault().tasks.add(" ".join(title), **given), as_json)


@command("task list --state blocked", "list", task)
@click.option("--state", metavar="STATE", help="open, in_progress, blocked, done, failed, cancelled or all.")
@common.project_option
@json_option
def list_tasks(as_json: bool, **given: Any) -> None:
    """List the open tasks, the most pressing first."""
    tasks = open_vault().tasks.list(**given)
    if as_json:
        echo_json({"tasks": tasks})
    elif not tasks:
        say("No tasks match.")
    for each in [] if as_json else tasks:
        _echo(each, False)


@command("task next", "next", task)
@common.project_option
@json_option
def next_task(project: str | None, as_json: bool) -> None:
    """Show the task to start next."""
    found = open_vault().tasks.next(project=project)
    echo_json({"task": found}) if as_json else _echo(found, False) if found else say("No task is waiting.")


@command("task start k7f3", "start", task)
@click.argument("id")
@dry_run_option
@json_option
def start(id: str, dry_run: bool, as_json: bool) -> None:
    """Begin a task, and see related experiences and lessons."""
    _echo_started(open_vault().tasks.start(id, dry_run=dry_run), as_json)


@command("task resume", "resume", task)
@click.argument("id", required=False)
@dry_run_option
@json_option
def resume(id: str | None, dry_run: bool, as_json: bool) -> None:
    """Take up a begun or blocked task; the current one by default."""
    _echo_started(open_vault().tasks.resume(id, dry_run=dry_run), as_json)


@command('task update k7f3 --tick 1 --note "The agent calls back at 3"', "update", task)
@click.argument("id", required=False)
@click.option("--progress", type=int, metavar="0..100", help="How far along it is.")
@click.option("--note", metavar="TEXT", help="Where it stands.")
@click.option("--tick", multiple=True, type=int, metavar="N", help="The number of a step that is done.")
@step_option
@output_option
@priority_option
@due_option
@dry_run_option
@json_option
def update(as_json: bool, **given: Any) -> None:
    """Record progress; on the current task by default."""
    _echo(open_vault().tasks.update(**given), as_json)


@command('task block k7f3 "No answer from the agent"', "block", task)
@click.argument("id")
@click.argument("reason", nargs=-1, required=True)
@dry_run_option
@json_option
def block(id: str, reason: tuple[str, ...], dry_run: bool, as_json: bool) -> None:
    """Say what stops a task."""
    _echo(open_vault().tasks.block(id, " ".join(reason), dry_run=dry_run), as_json)


@command('task done k7f3 --outcome "Signed" --problem "Mail went unread" --fix "Phone them"', "done", task)
@click.argument("id", required=False)
@click.option("--outcome", metavar="TEXT", help="What really happened.")
@click.option("--failed", is_flag=True, help="It did not work.")
@click.option("--problem", "problems", multiple=True, metavar="TEXT", help="Something that went wrong.")
@click.option("--fix", "fixes", multiple=True, metavar="TEXT", help="What solved the problem in the same place.")
@click.option("--reuse", multiple=True, metavar="TEXT", help="What to do again next time.")
@output_option
@common.no_model_option
@dry_run_option
@json_option
def done(as_json: bool, **given: Any) -> None:
    """Finish a task, and keep its experience, lessons and summary."""
    finished = open_vault().tasks.done(**given)
    if as_json:
        echo_json(finished)
    else:
        _echo(finished.task, False)
        common.echo_memories([finished.experience, *finished.lessons, finished.summary])


@command('task plan --takeaway "Phone calls beat mail" --tomorrow "Book the van"', "plan", task)
@click.option("--takeaway", "takeaways", multiple=True, metavar="TEXT", help="Something that today taught.")
@click.option("--tomorrow", multiple=True, metavar="TEXT", help="A task for tomorrow.")
@dry_run_option
@json_option
def plan(as_json: bool, **given: Any) -> None:
    """Add today's takeaways and tomorrow's tasks to TASK_QUEUE.md."""
    planned = open_vault().tasks.plan(**given)
    echo_json({"memories": planned}) if as_json else common.echo_memories(planned) if planned else say(
        "Nothing to plan."
    )
