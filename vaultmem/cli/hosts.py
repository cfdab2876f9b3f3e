"""Commands for hosts, and the one that connects them."""

import sys
from pathlib import Path

import click

from vaultmem.cli.common import command, dry_run_option, echo_json, json_option, open_vault, options, say
from vaultmem.errors import VaultError

_MODEL_HOSTS = {"claude-code": "`claude`", "codex": "`codex`", "openclaw": "`openclaw`"}


def _vault_for(host: str) -> Path:
    """With no vault of the user's own choosing, OpenClaw's workspace is adopted."""
    import os

    from vaultmem.config import CONFIG_PATH, find_vault
    from vaultmem.install.openclaw import workspace

    root = Path(options().vault or find_vault()).expanduser().resolve()
    is_chosen = options().vault or os.environ.get("VAULTMEM_VAULT") or root != Path.cwd().resolve()
    if host == "openclaw":
        return root if is_chosen or (root / CONFIG_PATH).is_file() else workspace()
    open_vault().host.require_initialized()
    return root


def _adopt(root: Path) -> list[str]:
    from vaultmem.hosts.openclaw import NO_OWNERS
    from vaultmem.install.openclaw import owners
    from vaultmem.vault import Vault

    vault = Vault.init(root)
    known = vault.config()["owners"]["value"]
    if new := [each for each in owners() if each not in known]:
        vault.set_config("owners", [*known, *new])
    folders = f"Agents can recall from: {', '.join(vault.folders())}"
    return [folders, f"Owners: {', '.join([*known, *new])}" if known or new else NO_OWNERS]


def _choose_reflection(host: str, root: Path, is_wanted: bool | None) -> list[str]:
    """It spends the user's quota, so it takes their word. They are asked once."""
    from vaultmem.config import user_config_path
    from vaultmem.vault import Vault

    vault, asked = Vault(root), user_config_path().with_name("reflection-offered")
    if host not in _MODEL_HOSTS:
        return [f"{host} cannot lend its model. `chat_model` names another."] if is_wanted else []
    about = (
        f"Reflection runs your own {_MODEL_HOSTS[host]} after a conversation, on your quota, "
        f"at most {vault.settings.reflect_daily_limit} times a day."
        " It sends your words, the last replies, failed commands and related memories, all "
        "redacted, to the provider that this program is signed in to; also those of your other hosts and earlier logs."
    )
    if is_wanted is None and not vault.settings.chat_model and not asked.exists() and sys.stdin.isatty():
        say(about)
        is_wanted, about = click.confirm("Turn it on?", err=True), "Reflection is on."
    if is_wanted is None:
        return (
            []
            if vault.settings.chat_model
            else [f"`vaultmem connect {host} --reflect` lets its model keep what your work establishes."]
        )
    asked.touch()
    if is_wanted or vault.settings.chat_model.partition(":")[0] == host:
        vault.set_config("chat_model", host if is_wanted else "")
    return [about] if is_wanted else []


@command("connect claude-code --dry-run")
@click.argument("host", type=click.Choice(["openclaw", "claude-code", "cursor", "copilot", "codex", "windsurf"]))
@click.option("--remove", is_flag=True, help="Take the connection back; memories stay.")
@click.option("--reflect/--no-reflect", default=None, help="Have the host's own model reflect in the background.")
@dry_run_option
@json_option
def connect(host: str, remove: bool, reflect: bool | None, dry_run: bool, as_json: bool) -> None:
    """Give an agent this memory."""
    from vaultmem.install import connect as hosts

    if remove:
        result = hosts.disconnect(host, dry_run)
    else:
        root = _vault_for(host)
        # A config that cannot be parsed must stop it before the workspace is touched.
        result = hosts.connect(host, root, options().agent, dry_run=True)
        if not dry_run:
            notes = _adopt(root) if host == "openclaw" else []
            result = hosts.connect(host, root, options().agent)
            result.notes.extend([*notes, *_choose_reflection(host, root, reflect)])
    if as_json:
        echo_json(result)
        return
    verb = "would change" if dry_run else "changed"
    click.echo(f"{host}: {verb} {len(result.changes)} files. Vault: {result.vault or 'none'}")
    for file, changes in result.changes.items():
        click.echo(f"  {file}" + "".join(f"\n    {each}" for each in changes))
    for note in result.notes:
        say(note)


@command("hook claude-code < event.json")
@click.argument("host", nargs=-1)
def hook(host: tuple[str, ...]) -> None:
    """Handle a host's event from standard input; always exits 0."""
    from vaultmem.daemon.hook import run

    run(sys.argv[1:])


@command("mcp")
def mcp() -> None:
    """Serve the memory tools over MCP, on standard input and output."""
    from vaultmem.hosts.mcp import serve

    serve(open_vault())


@command("serve --stop")
@click.option("--stop", is_flag=True, help="End the one that is running.")
def serve(stop: bool) -> None:
    """Keep the index and models warm; hooks start this by themselves."""
    from vaultmem.daemon import client, server

    root = str(open_vault().path)
    try:
        if stop:
            say("Stopped." if server.stop(root) else "No resident process is running.")
        elif not server.serve(root):
            say("A resident process serves this vault already.")
    except client.UnavailableError as error:
        raise VaultError(f"Cannot serve, as {error}. Everything works without it, more slowly.") from None


COMMANDS = [hook, mcp, serve]
