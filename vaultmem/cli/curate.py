"""Commands that give a person's word on a memory."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from vaultmem.cli.common import (
    command,
    dry_run_option,
    echo_json,
    echo_memory,
    json_option,
    memory_line,
    open_vault,
    say,
    words,
)

if TYPE_CHECKING:
    from vaultmem.memory.curate import ReviewItem
    from vaultmem.vault import Vault


def _verdict(name: str, about: str) -> click.Command:
    def run(id: str, dry_run: bool, as_json: bool) -> None:
        from vaultmem.store.links import linked_ids

        memory = getattr(open_vault(), name)(id, dry_run=dry_run)
        echo_memory(memory, as_json)
        if name in ("confirm", "deny") and not as_json:
            say(f"Reliability: {memory.reliability}")
        if name == "forget" and memory.supersedes:
            say("It had replaced another, which stays so. `vaultmem list --status superseded` and `restore` undo that.")
        for origin in linked_ids(memory, "learned_from") if name == "forget" else []:
            say(f"It came from an experience, which is a memory of its own. `vaultmem forget {origin}` hides that.")

    run.__doc__ = about
    return command(f"{name} k7f3", name)(click.argument("id")(dry_run_option(json_option(run))))


@command('correct k7f3 "I prefer imperial units"', takes_text=True)
@click.argument("id", callback=lambda _context, _parameter, id: words((id,)))
@click.argument("text", nargs=-1, required=True)
@dry_run_option
@json_option
def correct(id: str, text: tuple[str, ...], dry_run: bool, as_json: bool) -> None:
    """Replace a memory's text."""
    said = words(text)
    echo_memory(open_vault().correct(id, said, dry_run=dry_run), as_json)


@command("pin k7f3")
@click.argument("id")
@click.option("--remove", is_flag=True, help="Unpin it.")
@dry_run_option
@json_option
def pin(id: str, remove: bool, dry_run: bool, as_json: bool) -> None:
    """Keep a memory in `context`."""
    echo_memory(open_vault().pin(id, not remove, dry_run=dry_run), as_json)


def _ask(vault: Vault, item: ReviewItem, dry_run: bool) -> None:
    first, second = item.memory.id, item.other.id if item.other else ""
    actions = {
        "1": lambda: vault.resolve(first, second, dry_run=dry_run),
        "2": lambda: vault.resolve(second, first, dry_run=dry_run),
        "b": lambda: vault.resolve(first, second, keep_both=True, dry_run=dry_run),
        "c": lambda: vault.confirm(first, dry_run=dry_run),
        "e": lambda: vault.correct(first, click.prompt("The right text", err=True), dry_run=dry_run),
        "f": lambda: vault.forget(first, dry_run=dry_run),
    }
    question = "Which is true: 1, 2, (b)oth" if second else "(c)onfirm, (e)dit, (f)orget"
    choices = click.Choice(list("12bsq" if second else "cefsq"))
    answer = click.prompt(f"{question}, (s)kip or (q)uit", type=choices, default="s", show_choices=False, err=True)
    if answer == "q":
        raise click.Abort
    if answer in actions:
        actions[answer]()


@command("review")
@dry_run_option
@json_option
def review(dry_run: bool, as_json: bool) -> None:
    """Walk through conflicts and weak or stale memories."""
    vault = open_vault()
    items = vault.review()
    if as_json:
        echo_json({"items": items})
        return
    is_asking = True
    for item in items:
        memories = list(filter(None, (item.memory, item.other)))
        if all(vault.show(memory.id).status == "active" for memory in memories):
            click.echo(f"{item.reason}:")
            for number, memory in enumerate(memories, 1):
                click.echo(f"  {number}. {memory.since.date()} {memory_line(memory)}")
            try:
                if is_asking:
                    _ask(vault, item, dry_run)
            except click.Abort:
                # After "quit", or with nobody at the keyboard, the rest is only listed.
                is_asking = False
                say("")
    if not items:
        say("Nothing needs review.")


COMMANDS = [
    _verdict("confirm", "Say that a memory is right."),
    _verdict("deny", "Say that a memory is doubtful."),
    correct,
    _verdict("forget", "Hide a memory and its source turn everywhere."),
    _verdict("restore", "Bring back a forgotten, archived or replaced memory."),
    pin,
    review,
]
