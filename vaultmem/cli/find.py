"""Commands that read memories."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from vaultmem.cli import common
from vaultmem.cli.common import command, echo_json, open_vault, safe, say, styled
from vaultmem.cli.curate import chosen_id
from vaultmem.cli.notes import echo_note
from vaultmem.errors import VaultError, warn

_FILTERS = ("type", "tag", "folder", "since", "until")
_OPERATOR = re.compile(r'(?<!\S)(?:-?(?:path|file|tag):\S+|-?\[[\w -]+:[^\]]+\]|"[^"]+ [^"]+"|-[^\W\d]{3,})')


def _root() -> Path:
    from vaultmem.config import find_vault

    return Path(common.options().vault or find_vault()).expanduser().resolve()


def _from_resident(call: str, **arguments: object) -> dict[str, Any]:
    """Empty when none is up, or it cannot help."""
    from vaultmem.daemon import client

    agent = common.options().agent or os.environ.get("VAULTMEM_AGENT", "")
    request: dict[str, object] = {"call": call, "agent": agent, "arguments": arguments}
    try:
        answer: dict[str, Any] = client.ask(str(_root()), request, 30) if common.options().use_models else {}
    except (client.UnavailableError, TimeoutError):
        return {}
    if "error" in answer:
        raise VaultError(answer["error"])
    for message in answer.get("warnings", []):
        warn(message)
    return answer


@command('search "metric units" --type preference --since "last month"', takes_text=True)
@click.argument("query", nargs=-1)
@click.option("-n", "--limit", type=click.IntRange(1), default=10, help="How many hits; 10 by default.")
@click.option("--type", metavar="TYPE", help="Only notes of this type.")
@click.option("--tag", metavar="TAG", help="Only notes with this tag, or one nested under it.")
@click.option("--folder", metavar="DIR", help="Only notes under this folder of the vault.")
@click.option("--since", metavar="DATE", help="Only from this day on.")
@click.option("--until", metavar="DATE", help="Only up to this day.")
@click.option("--as-of", metavar="DATE|REV", help="Search the vault as it was then.")
@click.option(
    "--syntax", type=click.Choice(["plain", "obsidian"]), default="plain", help="Read the query as words, or operators."
)
@click.option("--explain", is_flag=True, help="Show why each hit ranks where it does.")
@common.method_options
@common.viewer_options
@common.json_option
def search(query: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Find passages in every note."""
    from vaultmem.search.printing import printed
    from vaultmem.search.query import Hit, Hits

    text = common.words(query)
    if not query and not any(given[name] for name in _FILTERS):
        raise click.UsageError("Give a query, or a filter such as --tag.")
    if given["syntax"] == "plain" and (operator := _OPERATOR.search(text)):
        say(f"{safe(operator[0])} is read as plain words. For Obsidian's operators, add --syntax obsidian.")
    if answer := _from_resident("search", query=text, **given):
        hits = Hits([Hit(**hit) for hit in answer["result"]["hits"]])
        hits.suggestions, hits.trace = answer["result"]["suggestions"], answer["result"]["trace"]
    else:
        hits = open_vault().search(text, **given)
    if as_json:
        echo_json({"hits": hits, "suggestions": hits.suggestions} | ({"trace": hits.trace} if hits.trace else {}))
        return
    output, notice = printed(hits, _root(), text, sys.stdout.isatty(), not os.environ.get("NO_COLOR"))
    click.echo(output, nl=False)
    click.echo(notice, nl=False, err=True)


def _echo_block(block: str, as_json: bool) -> None:
    if as_json:
        echo_json({"text": block})
    elif block:
        click.echo(safe(block))


@command('recall "Which units for this recipe?"', takes_text=True)
@click.argument("query", nargs=-1, required=True)
@common.budget_option
@common.method_options
@common.viewer_options
@common.session_option
@common.json_option
def recall(query: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Print what an agent should know before it answers, or nothing."""
    text = common.read_input("-") if query == ("-",) else common.words(query)
    answer = _from_resident("recall", query=text, **given)
    _echo_block(answer["result"] if answer else open_vault().recall(text, **given), as_json)


@command("context --max-chars 1500")
@common.budget_option
@common.viewer_options
@common.session_option
@common.json_option
def context(as_json: bool, **given: Any) -> None:
    """Print the block for the start of a conversation."""
    _echo_block(open_vault().context(**given), as_json)


@command("list --type decision", "list")
@click.option("--type", metavar="TYPE", help="Only this type.")
@click.option("--status", default="active", metavar="STATUS", help="active, superseded, archived, forgotten or all.")
@click.option("--tier", metavar="P0|P1|P2", help="Only this tier.")
@click.option("--tag", metavar="TAG", help="Only with this tag.")
@common.viewer_options
@common.json_option
def list_memories(as_json: bool, **given: Any) -> None:
    """List memories; the active ones by default."""
    memories = open_vault().list(**given)
    if as_json:
        echo_json({"memories": memories})
        return
    for memory in memories:
        place = styled(f"  (in {memory.home_project})", dim=True) if memory.home_project else ""
        click.echo(common.memory_line(memory) + place)
    if not memories:
        say("No memories match.")


@command("show k7f3")
@click.argument("id", metavar="ID|NOTE|WORDS")
@common.viewer_options
@common.json_option
def show(id: str, as_json: bool, **given: Any) -> None:
    """Show one memory, or a note. The start of an id is enough."""
    vault = open_vault()
    try:
        memory = vault.show(id, **given)
    except VaultError:
        from vaultmem.manage.reading import NoSuchNoteError

        with suppress(NoSuchNoteError):
            echo_note(vault.notes.show(id, **given), as_json)
            return
        # Words are matched against all that the owner may see, so not for another audience.
        is_owner = given == {"audience": "private", "project": None, "chat": None}
        memory = vault.show(chosen_id(vault, id, as_json) if is_owner else id, **given)
    if as_json:
        echo_json(memory)
        return
    values = memory.to_dict()
    click.echo(safe(values.pop("text")) + "\n")
    for key, value in {**values, **values.pop("extra")}.items():
        if value and key != "extra":
            shown = ", ".join(value) if isinstance(value, list) else str(value)
            click.echo(f"{styled(f'{key:<14}', dim=True)}{safe(shown)}")


COMMANDS = [search, recall, context, list_memories, show]
