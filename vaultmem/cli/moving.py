"""The `import` and `export` commands."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from vaultmem.cli.common import command, count, dry_run_option, echo_json, json_option, open_vault, safe
from vaultmem.errors import VaultError

if TYPE_CHECKING:
    from vaultmem.importers import Imported


def _echo_imported(imported: Imported, dry_run: bool) -> None:
    counts = f"{count(len(imported.memories), 'memory', 'memories')}, {count(imported.turns, 'turn')}"
    counts += f", {count(len(imported.logs), 'log')}"
    click.echo(
        f"{'Would import' if dry_run else 'Imported'} {counts}. Recognised: {', '.join(imported.systems) or 'nothing'}."
    )
    for file, note in imported.notes.items():
        click.echo(safe(f"Not understood, and kept as a note: {file} → {note}"))
    for file, reason in imported.skipped.items():
        click.echo(safe(f"Left where it is: {file}, as {reason}"))


@command("import ~/.openclaw/workspace", "import")
@click.argument("path")
@dry_run_option
@json_option
def import_from(path: str, dry_run: bool, as_json: bool) -> None:
    """Bring in another tool's memories, transcripts, or an export."""
    imported = open_vault().import_from(path, dry_run=dry_run)
    if as_json:
        echo_json(imported)
    else:
        _echo_imported(imported, dry_run)
    if imported.failed:
        raise VaultError(f"Not imported: {safe('; '.join(imported.failed))}. Correct that and import again.")


@command("export --jsonl > memories.jsonl")
@click.option("--jsonl", is_flag=True, help="One memory a line.")
@json_option
def export(jsonl: bool, as_json: bool) -> None:
    """Print every memory, decision and task as JSON."""
    import json

    from vaultmem.config import FORMAT

    memories = open_vault().export()
    if not jsonl:
        echo_json({"format": FORMAT, "memories": memories})
    for memory in memories if jsonl else []:
        click.echo(json.dumps(memory, ensure_ascii=False))
