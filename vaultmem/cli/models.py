"""The `models` command."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from vaultmem.cli.common import command, dry_run_option, echo_json, json_option, say

if TYPE_CHECKING:
    from vaultmem.models.pull import Model


@click.group(epilog="\b\nExample:\n  vaultmem models pull")
def models() -> None:
    """Pull, list and remove local models, and store providers' keys."""


def _echo(found: list[Model], as_json: bool) -> None:
    if as_json:
        echo_json({"models": found})
    for model in [] if as_json else found:
        size = f"  {model.bytes / 1e6:,.0f} MB" if model.bytes else ""
        click.echo(f"{model.role:<7}{model.name}{size}{'  (in use)' * model.in_use}")


@command("models pull chat", "pull", models)
@click.argument("role", required=False, type=click.Choice(["embed", "rerank", "judge", "chat"]))
@click.argument("name", required=False)
@dry_run_option
@json_option
def pull_models(role: str | None, name: str | None, dry_run: bool, as_json: bool) -> None:
    """Download and prepare a model; `embed`, `rerank` and `judge` by default.

    NAME is a Hugging Face name: `owner/model` to convert, or `owner/model/file.gguf`, with an optional `@revision`.
    """
    from vaultmem.config import load_settings
    from vaultmem.models.pull import pull

    roles = [role] if role else ["embed", "rerank", "judge"]
    _echo([pull(load_settings(None), each, name or "", dry_run) for each in roles], as_json)
    if "embed" in roles and not dry_run:
        say("Next, `vaultmem index` embeds the notes that you have.")


@command("models list", "list", models)
@json_option
def list_models(as_json: bool) -> None:
    """Show the models that are pulled or set."""
    from vaultmem.config import load_settings
    from vaultmem.models.pull import listed

    _echo(found := listed(load_settings(None)), as_json)
    if not found and not as_json:
        say("No models: vaultmem uses keywords and rules. `vaultmem models pull` gets some.")


@command("models remove chat", "remove", models)
@click.argument("name", metavar="ROLE|NAME")
@dry_run_option
@json_option
def remove_models(name: str, dry_run: bool, as_json: bool) -> None:
    """Delete pulled models."""
    from dataclasses import replace

    from vaultmem.config import load_settings
    from vaultmem.models.pull import remove

    _echo([replace(model, in_use=False) for model in remove(load_settings(None), name, dry_run)], as_json)


@command("models key openai", "key", models)
@click.argument("provider", type=click.Choice(["openai", "jina", "qwen", "ollama", "custom"]))
def key(provider: str) -> None:
    """Store a provider's key. Hooks, MCP servers and scheduled jobs can then read it."""
    from vaultmem.models.remote import save_key

    given = click.prompt("Key", hide_input=True, err=True) if sys.stdin.isatty() else sys.stdin.read()
    if not given.strip():
        raise click.UsageError("Type the key, or pipe it in.")
    say(f"Saved in {save_key(provider, given)}, which only you can read.")
