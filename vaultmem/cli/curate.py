"""Commands that give a person's word on a memory."""

from __future__ import annotations

import re
import sys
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
from vaultmem.errors import VaultError

if TYPE_CHECKING:
    from vaultmem.memory.curate import ReviewItem
    from vaultmem.vault import Vault

_OFFERED = 9
id_argument = click.argument("id", nargs=-1, required=True, metavar="ID|WORDS")


def _at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def chosen_id(vault: Vault, reference: str, as_json: bool, restorable: bool = False) -> str:
    """An id or a path stands as it is. Words never act by themselves: a person picks among their matches."""
    try:
        named = [vault.show(reference)]
    except VaultError:
        named = []
    is_path = "/" in reference if named else re.search(r"\.(?:md|canvas)(?::\d+)?$", reference)
    if is_path or (named and named[0].id == reference):
        return reference
    # A short word may also be how some other memory's id starts.
    found = list({each.id: each for each in [*vault.matching(reference, restorable=restorable), *named]}.values())
    if len(found) == len(named):
        return reference
    lines = [memory_line(memory) for memory in found[:_OFFERED]]
    more = f"\n…and {len(found) - _OFFERED} more; add words to narrow it." if len(found) > _OFFERED else ""
    if as_json or not _at_a_terminal():
        listed = click.unstyle("\n".join(lines))
        raise VaultError(f"{reference!r} is not an id, so nothing was done. Run it again with one of:\n{listed}{more}")
    say("\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1)) + more)
    number = click.prompt("Which one (0 for none)", type=click.IntRange(0, len(lines)), default=0, err=True)
    if not number:
        raise VaultError("None was chosen, so nothing was done.")
    return str(found[number - 1].id)


def _verdict(name: str, about: str) -> click.Command:
    def run(id: tuple[str, ...], dry_run: bool, as_json: bool) -> None:
        from vaultmem.store.links import linked_ids

        vault = open_vault()
        memory = getattr(vault, name)(chosen_id(vault, " ".join(id), as_json, name == "restore"), dry_run=dry_run)
        echo_memory(memory, as_json)
        if name in ("confirm", "deny") and not as_json:
            say(f"Reliability: {memory.reliability}")
        if name == "forget" and memory.supersedes:
            say("It had replaced another, which stays so. `vaultmem list --status superseded` and `restore` undo that.")
        for origin in linked_ids(memory, "learned_from") if name == "forget" else []:
            say(f"It came from an experience, which is a memory of its own. `vaultmem forget {origin}` hides that.")

    run.__doc__ = about
    return command(f"{name} k7f3", name)(id_argument(dry_run_option(json_option(run))))


@command('correct k7f3 "I prefer imperial units"', takes_text=True)
@click.argument("id", metavar="ID|WORDS", callback=lambda _context, _parameter, id: words((id,)))
@click.argument("text", nargs=-1, required=True)
@dry_run_option
@json_option
def correct(id: str, text: tuple[str, ...], dry_run: bool, as_json: bool) -> None:
    """Replace a memory's text."""
    said, vault = words(text), open_vault()
    echo_memory(vault.correct(chosen_id(vault, id, as_json), said, dry_run=dry_run), as_json)


@command("pin k7f3")
@id_argument
@click.option("--remove", is_flag=True, help="Unpin it.")
@dry_run_option
@json_option
def pin(id: tuple[str, ...], remove: bool, dry_run: bool, as_json: bool) -> None:
    """Keep a memory in `context`."""
    vault = open_vault()
    echo_memory(vault.pin(chosen_id(vault, " ".join(id), as_json), not remove, dry_run=dry_run), as_json)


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
