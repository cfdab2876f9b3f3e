"""Commands for any note, with no running app."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from vaultmem.cli import common
from vaultmem.cli.common import command, dry_run_option, echo_json, json_option, open_vault, safe, say, styled

if TYPE_CHECKING:
    from vaultmem.api.notes import Changed
    from vaultmem.manage.browsing import LinkEntry
    from vaultmem.manage.reading import NoteText

heading_option = click.option("--heading", metavar="HEADING", help="Add the text at the end of this section.")


@click.group("note", epilog='\b\nExample:\n  vaultmem note links "Tile plan"')
def notes() -> None:
    """Read, link, write and move any note. A NOTE is a name, an alias or a path."""


def echo_note(found: NoteText, as_json: bool) -> None:
    if as_json:
        echo_json(found)
    else:
        click.echo(safe(found.frontmatter + found.text))


@command('note show "Tile plan#Costs"', parent=notes)
@click.argument("note", metavar="NOTE[#HEADING]")
@common.viewer_options
@json_option
def show(as_json: bool, **given: Any) -> None:
    """Print a note, a heading's section, or a #^block."""
    echo_note(open_vault().notes.show(**given), as_json)


@command("note list --tag book --where status=reading", "list", notes)
@click.option("--tag", metavar="TAG", help="Only with this tag, or one nested under it.")
@click.option("--folder", metavar="DIR", help="Only under this folder of the vault.")
@click.option("--where", metavar="KEY=VALUE", multiple=True, help="Only with this property; KEY alone for any value.")
@click.option("--orphans", is_flag=True, help="Only those that no other note links to.")
@common.viewer_options
@json_option
def list_notes(as_json: bool, **given: Any) -> None:
    """List notes."""
    found = open_vault().notes.list(**given)
    if as_json:
        echo_json({"notes": found})
    elif found:
        click.echo("\n".join(safe(each.path) for each in found))
    else:
        say("No notes match.")


@command("note tags", parent=notes)
@common.viewer_options
@json_option
def tags(as_json: bool, **given: Any) -> None:
    """List tags, each with its number of notes."""
    found = open_vault().notes.tags(**given)
    if as_json:
        echo_json({"tags": found})
    elif found:
        click.echo("\n".join(f"{each.count:>6}  #{safe(each.tag)}" for each in found))
    else:
        say("No note has a tag.")


def _with_place(entry: LinkEntry, text: str) -> str:
    return f"{styled(f'{entry.source}:{entry.line}', fg='cyan')}  {safe(text)}"


def _broken(entry: LinkEntry) -> str:
    return f"{entry.target} (no such {entry.missing})"


@command('note links "Tile plan"', parent=notes)
@click.argument("note")
@common.viewer_options
@json_option
def links(as_json: bool, **given: Any) -> None:
    """Show a note's links, backlinks and unresolved links."""
    found = open_vault().notes.links(**given)
    if as_json:
        echo_json(found)
        return
    sections = {
        "Links": [f"line {each.line}: {safe(_broken(each) if each.missing else each.path)}" for each in found.links],
        "Backlinks": [_with_place(each, each.text) for each in found.backlinks],
        "Unresolved": [f"line {each.line}: {safe(each.target)}" for each in found.unresolved],
    }
    click.echo(styled(found.path, bold=True))
    for title, lines in sections.items():
        click.echo("\n  ".join([f"{title}: {len(lines) or 'none'}", *lines]))


@command("note unresolved", parent=notes)
@common.viewer_options
@json_option
def unresolved(as_json: bool, **given: Any) -> None:
    """List every link to a missing note, heading or block."""
    found = open_vault().notes.unresolved(**given)
    if as_json:
        echo_json({"unresolved": found})
    elif found:
        click.echo("\n".join(_with_place(each, _broken(each)) for each in found))
    else:
        say("Every link resolves.")


def _echo_changed(changed: Changed, dry_run: bool, as_json: bool) -> None:
    if as_json:
        echo_json(changed)
        return
    click.echo("\n".join(map(safe, changed.paths or [changed.path])))
    if not changed.paths:
        say("Nothing needed to change.")
    elif dry_run:
        say(f"{common.count(len(changed.paths), 'path')} would change.")


def _text(parts: tuple[str, ...]) -> str:
    return common.read_input("-") if parts == ("-",) else common.words(parts)


@command('note new "Meetings/Budget review" --template Meeting', parent=notes, takes_text=True)
@click.argument("path", callback=lambda _context, _parameter, path: common.words((path,)))
@click.argument("text", nargs=-1)
@click.option("--template", metavar="NAME", help="Start from this template.")
@dry_run_option
@json_option
def new(path: str, text: tuple[str, ...], template: str | None, dry_run: bool, as_json: bool) -> None:
    """Make a note. TEXT may be `-`, for standard input."""
    _echo_changed(open_vault().notes.new(path, _text(text), template=template, dry_run=dry_run), dry_run, as_json)


@command('note append "Tile plan" "- Order grout" --heading Tasks', parent=notes, takes_text=True)
@click.argument("note", callback=lambda _context, _parameter, note: common.words((note,)))
@click.argument("text", nargs=-1, required=True)
@heading_option
@dry_run_option
@json_option
def append(note: str, text: tuple[str, ...], heading: str | None, dry_run: bool, as_json: bool) -> None:
    """Add lines to a note. TEXT may be `-`, for standard input."""
    _echo_changed(open_vault().notes.append(note, _text(text), heading=heading, dry_run=dry_run), dry_run, as_json)


@command('note daily "- Called the plumber"', parent=notes, takes_text=True)
@click.argument("text", nargs=-1)
@click.option("--date", "day", metavar="DATE", help="Another day than today.")
@heading_option
@dry_run_option
@json_option
def daily(text: tuple[str, ...], day: str | None, heading: str | None, dry_run: bool, as_json: bool) -> None:
    """Make the day's note, and add TEXT to it."""
    _echo_changed(open_vault().notes.daily(_text(text), day=day, heading=heading, dry_run=dry_run), dry_run, as_json)


def _properties(given: tuple[str, ...]) -> dict[str, object]:
    """`KEY VALUE...`, or `KEY=VALUE...`. A key with several values is a list."""
    values: dict[str, list[str]] = {}
    if given and "=" not in given[0]:
        values[given[0]] = list(given[1:])
    elif all("=" in each for each in given):
        for key, _, value in (each.partition("=") for each in given):
            values.setdefault(key, []).append(value)
    if given and not any(values.values()):
        raise click.UsageError("Give KEY VALUE, or KEY=VALUE with quotes around a value that has spaces.")
    return {key: items[0] if len(items) == 1 else items for key, items in values.items()}


@command('note set "Tile plan" status=ordered due=2026-06-01', "set", notes)
@click.argument("note")
@click.argument("values", nargs=-1, metavar="KEY=VALUE...")
@click.option("--unset", metavar="KEY", multiple=True, help="Remove this property.")
@dry_run_option
@json_option
def set_properties(note: str, values: tuple[str, ...], unset: tuple[str, ...], dry_run: bool, as_json: bool) -> None:
    """Set properties. Repeat a key to make a list."""
    if not values and not unset:
        raise click.UsageError("Give KEY=VALUE, or --unset KEY.")
    properties = dict.fromkeys(unset) | _properties(values)
    _echo_changed(open_vault().notes.set(note, properties, dry_run=dry_run), dry_run, as_json)


@command('note unset "Tile plan" due', parent=notes)
@click.argument("note")
@click.argument("keys", nargs=-1, required=True, metavar="KEY...")
@dry_run_option
@json_option
def unset(note: str, keys: tuple[str, ...], dry_run: bool, as_json: bool) -> None:
    """Remove properties."""
    _echo_changed(open_vault().notes.unset(note, keys, dry_run=dry_run), dry_run, as_json)


@command('note move "Tile plan" Archives/', parent=notes)
@click.argument("note")
@click.argument("path")
@dry_run_option
@json_option
def move(note: str, path: str, dry_run: bool, as_json: bool) -> None:
    """Move a note, and rewrite the links to it. PATH may be a folder."""
    _echo_changed(open_vault().notes.move(note, path, dry_run=dry_run), dry_run, as_json)


@command('note rename "Tile plan" "Floor plan"', parent=notes)
@click.argument("note")
@click.argument("name")
@dry_run_option
@json_option
def rename(note: str, name: str, dry_run: bool, as_json: bool) -> None:
    """Rename a note within its folder, and rewrite the links to it."""
    _echo_changed(open_vault().notes.rename(note, name, dry_run=dry_run), dry_run, as_json)


@command('note history "Tile plan"', parent=notes)
@click.argument("note")
@json_option
def history(note: str, as_json: bool) -> None:
    """List a note's versions, even if it was deleted."""
    found = open_vault().notes.history(note)
    if as_json:
        echo_json({"versions": found})
        return
    for each in found:
        what = f"{each.author}  {each.op}" + (f": {each.subject}" if each.subject else "")
        mark = " (deleted)" if each.is_deleted else ""
        click.echo(f"{styled(each.commit[:8], fg='yellow')}  {each.time[:16].replace('T', ' ')}  {safe(what)}{mark}")
    if not found:
        say("It has not been committed yet.")


@command('note restore "Tile plan" 3fa81c2e', parent=notes)
@click.argument("note")
@click.argument("rev")
@dry_run_option
@json_option
def restore(note: str, rev: str, dry_run: bool, as_json: bool) -> None:
    """Bring back an old or a deleted version."""
    _echo_changed(open_vault().notes.restore(note, rev, dry_run=dry_run), dry_run, as_json)


COMMANDS = [notes]
