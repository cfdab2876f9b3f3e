"""Commands that read and change history."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from vaultmem.cli.common import (
    command,
    confirm,
    count,
    dry_run_option,
    echo_json,
    json_option,
    open_vault,
    safe,
    say,
    styled,
    yes_option,
)
from vaultmem.cli.curate import chosen_id
from vaultmem.errors import VaultError

if TYPE_CHECKING:
    from vaultmem.history.purge import Purged


@command('log --by main --op capture --since "last week"')
@click.argument("note", required=False)
@click.option("-n", "--limit", type=click.IntRange(1), default=20, help="How many changes; 20 by default.")
@click.option("--by", metavar="NAME", help="Only this agent's or person's.")
@click.option("--op", metavar="OP", help="Only this operation, such as capture or forget.")
@click.option("--since", metavar="TIME", help="Only from then on.")
@click.option("--until", metavar="TIME", help="Only up to then.")
@json_option
def log(as_json: bool, **given: Any) -> None:
    """Show what changed, or what changed in one NOTE."""
    entries = open_vault().log(**given)
    if as_json:
        echo_json({"commits": entries})
    elif not entries:
        say("No change matches.")
    for each in [] if as_json else entries:
        time = each.time[:16].replace("T", " ")
        what = f"{each.agent or each.author}  {each.op}: {each.subject}"
        click.echo(f"{styled(each.commit[:8], fg='yellow')}  {time}  {safe(what)}")


@command("why k7f3")
@click.argument("id", nargs=-1, required=True, metavar="ID|WORDS|PATH:LINE")
@json_option
def why(id: tuple[str, ...], as_json: bool) -> None:
    """Show where a memory or a line came from."""
    vault = open_vault()
    found = vault.why(chosen_id(vault, " ".join(id), as_json))
    echo_json(found) if as_json else click.echo(safe("\n".join(found.lines())))


@command("undo --by main --since 2h")
@click.argument("rev", required=False)
@click.option("--session", metavar="ID", help="All that this conversation changed.")
@click.option("--by", metavar="AGENT", help="All that this agent changed, with --since.")
@click.option("--since", metavar="TIME", help="A date, a time, or a span such as 2h.")
@dry_run_option
@json_option
def undo(as_json: bool, **given: Any) -> None:
    """Take back the last change, or more, and keep later edits."""
    undone = open_vault().undo(**given)
    if as_json:
        echo_json(undone)
    for each in [] if as_json else undone.commits:
        click.echo(f"{'Would undo' if given['dry_run'] else 'Undid'} {each['commit'][:8]} {safe(each['subject'])}")


@command("sync")
@click.argument("remote", required=False)
@dry_run_option
@json_option
def sync(remote: str | None, dry_run: bool, as_json: bool) -> None:
    """Commit, pull, merge and push."""
    synced = open_vault().sync(remote, dry_run=dry_run)
    if as_json:
        echo_json(synced)
        return
    counts = f"{count(synced.pulled, 'commit')} in, {synced.pushed} out"
    click.echo(f"{synced.remote}/{synced.branch}: {'would be ' * dry_run}{counts}.")
    for path in synced.conflicts:
        click.echo(
            f"Both sides changed {safe(path)}, so both versions are kept. See `vaultmem review` or `vaultmem doctor`."
        )


def _what_remains(purged: Purged) -> str:
    pushes = "".join(f"\n  git push --force --all {remote}" for remote in purged.remotes)
    remotes = f"Remotes still hold it. Replace their history:{pushes}\nA host may keep old commits until you ask it.\n"
    return remotes * bool(pushes) + "Other clones and backups still hold it: delete them and clone afresh."


@command('purge --text "4 Rue Lepic"')
@click.argument("id", required=False)
@click.option("--text", metavar="STRING", help="Purge this string, not a memory.")
@yes_option
@dry_run_option
@json_option
def purge(id: str | None, text: str | None, yes: bool, dry_run: bool, as_json: bool) -> None:
    """Destroy a memory or a string, in all of history too."""
    from vaultmem.daemon import server, spool

    vault = open_vault()
    try:
        purged = vault.purge(id, text=text, dry_run=True)
    except VaultError as error:
        raise VaultError(
            f"{error} For a string, use --text." if id and "No memory" in str(error) else str(error)
        ) from None
    say(f"{count(len(purged.files), 'file')} hold it now, and {count(purged.commits, 'commit')} will be searched:")
    for path in purged.files:
        say(f"  {safe(path)}")
    if not dry_run:
        confirm("This rewrites history and cannot be undone. Purge?", yes)
        server.stop(str(vault.path))
        spool.drain(vault)
        purged = vault.purge(id, text=text)
        say(f"Purged; {count(purged.commits, 'commit')} rewritten.")
    echo_json(purged) if as_json else click.echo(_what_remains(purged))


COMMANDS = [log, why, undo, sync, purge]
