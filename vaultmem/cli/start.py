"""Commands that set a vault up."""

import os
from pathlib import Path

import click

from vaultmem.cli.common import command, count, dry_run_option, echo_json, json_option, open_vault, options, say
from vaultmem.cli.hosts import connect
from vaultmem.cli.models import models
from vaultmem.cli.moving import export, import_from
from vaultmem.errors import VaultError


@command("init ~/memory --seed team.yaml")
@click.argument("folder", required=False, metavar="[DIR]")
@click.option("--seed", metavar="FILE", help="Starter memories to load once: markdown, text, YAML or JSON.")
@click.option("--use-parent-repo", is_flag=True, help="Commit to the repository around the vault.")
@click.option("--remove", is_flag=True, help="Take the git hooks out; the notes stay.")
@dry_run_option
@json_option
def init(
    folder: str | None, seed: str | None, use_parent_repo: bool, remove: bool, dry_run: bool, as_json: bool
) -> None:
    """Make a vault, or adopt a folder of notes."""
    from vaultmem.vault import Vault

    named = folder or options().vault or os.environ.get("VAULTMEM_VAULT")
    if dry_run and not remove:
        Vault.preview_init(named or ".", seed=seed, use_parent_repo=use_parent_repo)
        if as_json:
            echo_json({"vault": os.path.abspath(named or "."), "folders": {}})
        return
    had_files = any(Path(named or ".").expanduser().glob("[!.]*"))
    if remove:
        vault = Vault(named)
        if not dry_run:
            vault.remove_hooks()
        say(f"{'Would take' if dry_run else 'Took'} the git hooks out of {vault.path}. The notes stay.")
    else:
        vault = Vault.init(named or ".", options().agent, seed=seed, use_parent_repo=use_parent_repo)
    if as_json:
        installed = {"installed": vault.installed} if vault.installed else {}
        echo_json({"vault": str(vault.path), "folders": vault.folders(), **installed})
    elif not remove:
        for path, what in vault.installed.items() if had_files else ():
            click.echo(f"{what:<8}{path}")
        click.echo(f"The vault is ready at {vault.path}\nAgents can recall from every note in it:")
        for name, notes in vault.folders().items():
            click.echo(f"  {name}  {count(notes, 'note')}")
        say("To keep a folder out: vaultmem config set exclude 'Private/'")
        say(f"To give an agent this memory, run `vaultmem connect` in {vault.path}")


@click.group(epilog="\b\nExample:\n  vaultmem config set timezone Europe/Paris")
def config() -> None:
    """Show and change settings."""


def _shown(value: object) -> str:
    return (
        ",".join(value) if isinstance(value, tuple) else str(value).lower() if isinstance(value, bool) else str(value)
    )


@command("config list", "list", config)
@json_option
def list_settings(as_json: bool) -> None:
    """Show every setting and where it came from."""
    settings = open_vault().config()
    if as_json:
        echo_json({"settings": settings})
        return
    for name, setting in settings.items():
        click.echo(f"{name} = {_shown(setting['value'])}  ({setting['origin']})")


@command("config get timezone", "get", config)
@click.argument("name")
@json_option
def get_setting(name: str, as_json: bool) -> None:
    """Show one setting."""
    from vaultmem.config import unknown_setting

    if not (setting := open_vault().config().get(name)):
        raise VaultError(unknown_setting(name))
    if as_json:
        echo_json({"name": name, **setting})
    else:
        click.echo(_shown(setting["value"]))
        say(f"(from: {setting['origin']})")


@command("config set exclude 'Private/,*.draft.md'", "set", config)
@click.argument("name")
@click.argument("value")
@click.option("--user", is_flag=True, help="Set it for all your vaults.")
@dry_run_option
@json_option
def set_setting(name: str, value: str, user: bool, dry_run: bool, as_json: bool) -> None:
    """Change one setting. A list is written with commas."""
    vault = open_vault()
    vault.set_config(name, value, user=user, dry_run=dry_run)
    setting = vault.config()[name]
    if as_json:
        echo_json({"name": name, **setting})
    elif not dry_run:
        click.echo(f"{name} = {_shown(setting['value'])}  ({setting['origin']})")


COMMANDS = [init, connect, models, config, import_from, export]
