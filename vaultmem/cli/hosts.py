"""Commands for hosts, and the one that connects them."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from vaultmem.cli.common import command, count, dry_run_option, echo_json, json_option, open_vault, options, safe, say
from vaultmem.errors import VaultError

if TYPE_CHECKING:
    from vaultmem.install.connect import Connection

_HOSTS = ("openclaw", "claude-code", "codex", "gemini", "opencode", "cursor", "copilot", "windsurf")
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


def _offer(host: str, choice: str, is_wanted: bool | None, about: str, notes: list[str]) -> bool | None:
    """Asks once, and only at a terminal. Elsewhere a note names the flag."""
    from vaultmem.install.connect import choices_of

    if is_wanted is not None or choice in choices_of(host):
        return is_wanted
    if sys.stdin.isatty():
        return click.confirm(f"{about} Do that now?", err=True)
    notes.append(f"{about} Run `vaultmem connect {host} --{choice.replace('_', '-')}` for that.")
    return None


def _bring_in(host: str, root: Path, files: list[Path]) -> list[str]:
    from vaultmem.install.hosts import folder_of
    from vaultmem.vault import Vault

    if not files:
        return []
    imported = Vault(root, options().agent, use_models=False).host.import_files(folder_of(host), files)
    counts = f"{count(len(imported.memories), 'memory', 'memories')} and {count(imported.turns, 'turn')}"
    left = [f"Left where it is: {file}, as {reason}" for file, reason in imported.skipped.items()]
    if not (imported.memories or imported.turns or imported.notes):
        return ["There was nothing new to import.", *left]
    return [f"Imported {counts}. `vaultmem undo` takes that back.", *left]


def _connect(host: str, root: Path, history: bool | None, replace_memory: bool | None) -> "Connection":
    from vaultmem.install.connect import connect
    from vaultmem.install.hosts import has_own_memory, own_memories, past_conversations

    notes = _adopt(root) if host == "openclaw" else []
    if past := past_conversations(host):
        about = f"{count(len(past), 'past conversation')} of {host} can be imported, so that recall knows them at once."
        history = _offer(host, "history", history, about, notes)
    if has_own_memory(host):
        about = (
            "Claude Code keeps a memory of its own, which competes with this one and which `forget` cannot reach. "
            "It can be imported and turned off, until `--remove`."
        )
        replace_memory = _offer(host, "replace_memory", replace_memory, about, notes)
    notes += _bring_in(host, root, [*(past if history else []), *(own_memories() if replace_memory else [])])
    choices = {"history": history, "replace_memory": replace_memory}
    result = connect(host, root, options().agent, choices={k: v for k, v in choices.items() if v is not None})
    result.notes.extend(notes)
    return result


def _list_hosts(as_json: bool) -> None:
    from vaultmem.install.checks import host_states

    states = host_states()
    if as_json:
        echo_json({"hosts": states})
        return
    for each in states:
        click.echo(safe(f"{each.host:<13}{each.state:<15}{each.vault}".rstrip()))
        if each.note:
            click.echo(safe(f"  {each.note}"))
    say("`vaultmem connect HOST` connects one.")


@command("connect claude-code --dry-run")
@click.argument("host", type=click.Choice(_HOSTS), required=False, metavar="[HOST]")
@click.option("--remove", is_flag=True, help="Take the connection back; memories stay.")
@click.option("--history/--no-history", default=None, help="Import the host's past conversations.")
@click.option("--replace-memory/--keep-memory", default=None, help="Import Claude Code's own memory, and turn it off.")
@click.option("--reflect/--no-reflect", default=None, help="Have the host's own model reflect in the background.")
@dry_run_option
@json_option
def connect(
    host: str | None,
    remove: bool,
    history: bool | None,
    replace_memory: bool | None,
    reflect: bool | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Give an agent this memory; alone, list the hosts.

    HOST is openclaw, claude-code, codex, gemini, opencode, cursor, copilot or windsurf.
    """
    from vaultmem.install import connect as hosts
    from vaultmem.install.hosts import HISTORY

    if not host:
        if remove or {history, replace_memory, reflect} != {None}:
            raise click.UsageError(f"Name a host: {', '.join(_HOSTS)}.")
        _list_hosts(as_json)
        return
    if history and host not in HISTORY:
        raise click.UsageError(f"--history is for {', '.join(HISTORY)}. See `vaultmem import --help`.")
    if replace_memory is not None and host != "claude-code":
        raise click.UsageError("--replace-memory and --keep-memory are for claude-code.")
    if remove:
        result = hosts.disconnect(host, dry_run)
    else:
        root, choices = _vault_for(host), {} if replace_memory is None else {"replace_memory": replace_memory}
        # A config that cannot be parsed must stop it before the vault is touched.
        result = hosts.connect(host, root, options().agent, dry_run=True, choices=choices)
        if not dry_run:
            result = _connect(host, root, history, replace_memory)
            result.notes.extend(_choose_reflection(host, root, reflect))
    if as_json:
        echo_json(result)
        return
    verb = "would change" if dry_run else "changed"
    click.echo(f"{host}: {verb} {count(len(result.changes), 'file')}. Vault: {result.vault or 'none'}")
    for file, changes in result.changes.items():
        click.echo(f"  {file}" + "".join(f"\n    {each}" for each in changes))
    for grant in result.grants:
        click.echo(f"{'Would grant' if dry_run else 'Granted'}: {grant}")
    for note in result.notes:
        say(safe(note))


@command("hook claude-code < event.json")
@click.argument("host", nargs=-1)
def hook(host: tuple[str, ...]) -> None:
    """Handle a host's event from standard input; always exits 0."""
    from vaultmem.daemon.hook import run

    run(sys.argv[1:])


@command("mcp")
@click.option("--folder", default="", metavar="DIR", help="The project's folder, if the host starts this elsewhere.")
def mcp(folder: str) -> None:
    """Serve the memory tools over MCP, on standard input and output."""
    from vaultmem.hosts.mcp import serve

    serve(options().vault, options().agent, folder, options().use_models)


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
