"""Commands for lessons, coaching and the audit."""

from typing import Any

import click

from vaultmem.cli import common
from vaultmem.cli.common import command, dry_run_option, echo_json, json_option, memory_line, open_vault, safe, say


@click.group(epilog='\b\nExample:\n  vaultmem lesson add "Use pnpm" --wrong "npm install"')
def lesson() -> None:
    """Add, list and check lessons."""


@command('lesson add "Use pnpm" --wrong "npm install" --when "adding a package"', "add", lesson)
@click.argument("right")
@click.option("--wrong", metavar="TEXT", help="What was said or done wrongly.")
@click.option("--when", metavar="TEXT", help="When the lesson applies.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="A tag; may be repeated.")
@common.project_option
@common.private_option
@common.no_model_option
@dry_run_option
@json_option
def add_lesson(as_json: bool, **given: Any) -> None:
    """Add a lesson: what is RIGHT."""
    added = open_vault().lessons.add(**given)
    common.echo_memory(added, as_json)
    common.say_if_at_odds(added)


@command("lesson list", "list", lesson)
@json_option
def list_lessons(as_json: bool) -> None:
    """List the lessons."""
    lessons = open_vault().lessons.list()
    if as_json:
        echo_json({"lessons": lessons})
    for each in [] if as_json else lessons:
        again = len(each.items("recurrences"))
        click.echo(memory_line(each) + f"  (came back {again}×)" * bool(again))


@command("lesson check --verify", "check", lesson)
@click.option("--verify", is_flag=True, help="Have the chat model compare each with its exchange.")
@common.no_model_option
@dry_run_option
@json_option
def check_lessons(as_json: bool, **given: Any) -> None:
    """Find duplicate, stale and untagged lessons."""
    checked = open_vault().lessons.check(**given)
    if as_json:
        echo_json(checked)
        return
    for name, found in vars(checked).items():
        lines = ("\n  = ".join(map(memory_line, each if name == "duplicates" else [each])) for each in found)
        click.echo(f"{name}: {len(found)}" + "".join(f"\n  {line}" for line in lines))


@command('coach "I am too tired for this"')
@click.argument("turns", nargs=-1, metavar="[TURN]...")
@common.session_option
@common.project_option
@common.no_model_option
@dry_run_option
@json_option
def coach(as_json: bool, **given: Any) -> None:
    """Tell the user's mode from their last turns, and what to do."""
    vault = open_vault()
    vault.host.require_conversation(given["session"])
    advice = vault.coach(**given)
    if as_json:
        echo_json(advice)
        return
    rows = {"mode": advice.mode, "action": advice.action, "shown by": ", ".join(advice.evidence), "offer": advice.offer}
    click.echo(safe("\n".join(f"{name}: {value}" for name, value in rows.items() if value)))


@command('clarify "Plan the team dinner"', takes_text=True)
@click.argument("request", nargs=-1, required=True)
@common.project_option
@json_option
def clarify(request: tuple[str, ...], project: str | None, as_json: bool) -> None:
    """Show what memory answers of a request, and what is left to ask."""
    checks = open_vault().clarify(common.words(request), project=project)
    if as_json:
        echo_json({"checks": checks, "questions": [each.question for each in checks if each.question]})
    for each in [] if as_json else checks:
        lines = [f"said: {each.stated}"] * bool(each.stated) + [f"ask: {each.question}"] * bool(each.question)
        lines += [f"known: {' '.join(hit.text.split())[:200]} ({hit.path}:{hit.line})" for hit in each.known]
        click.echo(safe("\n  ".join([f"{each.name}:", *lines])))


@click.group(invoke_without_command=True, epilog="\b\nExample:\n  vaultmem audit")
@dry_run_option
@json_option
def audit(dry_run: bool, as_json: bool) -> None:
    """Measure whether learning works, and make proposals."""
    if click.get_current_context().invoked_subcommand:
        if dry_run:
            raise click.UsageError("Put --dry-run after the proposal's id.")
        return
    vault = open_vault()
    found = vault.audit(dry_run=dry_run)
    if as_json:
        echo_json(found)
        return
    for row in found.lessons:
        record = f"corrected {row.before}× before, {row.after}× in {row.days} days since; used {row.uses}×"
        click.echo(f"{row.id}  {record}  {safe(row.text)}")
    for each in found.unused:
        click.echo(f"never used: {memory_line(each)}")
    for mode, counts in found.coaching.items():
        click.echo(f"coaching in {mode}: {counts['taken']} of {counts['offers']} offers taken")
    for each in found.proposals:
        about = "".join(
            f"\n  {key}: {each.get(key)}" for key in ("state", "evidence", "effect", "risk", "result") if each.get(key)
        )
        click.echo(f"proposal {memory_line(each)}{safe(about)}")
        for change in vault.log(1, op="accept", note=each.id) if each.get("result").startswith("Flagged") else []:
            click.echo(f"  vaultmem undo {change.commit[:8]}")
    if not found.lessons and not found.coaching:
        say("There are no lessons or offers to measure yet.")


@command("audit accept k7f3", "accept", audit)
@click.argument("id")
@dry_run_option
@json_option
def accept(id: str, dry_run: bool, as_json: bool) -> None:
    """Apply a proposal, as one commit."""
    common.echo_memory(open_vault().accept(id, dry_run=dry_run), as_json)


@command("audit reject k7f3", "reject", audit)
@click.argument("id")
@dry_run_option
@json_option
def reject(id: str, dry_run: bool, as_json: bool) -> None:
    """Archive a proposal; it is not made again."""
    common.echo_memory(open_vault().reject(id, dry_run=dry_run), as_json)


COMMANDS = [lesson, coach, clarify, audit]
