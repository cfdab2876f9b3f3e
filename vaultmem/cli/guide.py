"""What a newcomer sees first: the list of commands, `help`, and the next step."""

import shlex
from pathlib import Path

import click

from vaultmem.cli.common import command, options

EVERYDAY = ("init", "connect", "status", "remember", "search", "list", "why", "correct", "forget", "undo", "doctor")
LOOK_ALIKES = [
    "`search` is for you; `context` and `recall` print what an agent is given.",
    "`remember` keeps a sentence; `capture` logs a chat; `reflect` has it read.",
    "`deny` trusts a memory less; `forget` hides it; `purge` destroys it.",
    "`undo` takes back a change; `restore` brings back one memory.",
    "`checkpoint` reads new logs; `refine` tidies; `maintain` runs what is due.",
]


@command("help task add", "help")
@click.argument("names", nargs=-1, metavar="[COMMAND]...")
def show_help(names: tuple[str, ...]) -> None:
    """Show a command's options and an example."""
    context = click.get_current_context().find_root()
    for name in names:
        if not isinstance(context.command, click.Group) or not (found := context.command.get_command(context, name)):
            raise click.UsageError(f"No such command {' '.join(names)!r}.", context)
        context = click.Context(found, context, name, **found.context_settings)
    click.echo(context.get_help())


def next_steps() -> str:
    from vaultmem.config import CONFIG_PATH, find_vault
    from vaultmem.install.connect import receipts

    root = Path(options().vault or find_vault()).expanduser().resolve()
    vaults = {host: Path(receipt["vault"]) for host, receipt in receipts().items()}
    hosts = [host for host, vault in vaults.items() if vault == root]
    others = [vault for vault in vaults.values() if (vault / CONFIG_PATH).is_file()]
    if hosts and root in others:
        state = f"The vault at {root} is connected to {', '.join(hosts)}. Work as usual, and it fills."
        steps = {"status": "what it holds, and what needs you", "list": "the memories", "search WORDS": "find anything"}
    elif (root / CONFIG_PATH).is_file():
        state = f"No agent is connected to the vault at {root}."
        steps = {"connect": "list the hosts on this machine", "connect HOST": "give one this memory"}
    elif others:
        state = f"There is no vault here. Your agents use {others[0]}."
        steps = {f"config set vault {shlex.quote(str(others[0]))}": "use it from any folder"}
    else:
        state = "There is no vault here."
        steps = {
            "init ~/vault": "make one, or adopt a folder of notes",
            "config set vault ~/vault": "use it from any folder",
        }
    steps["help"] = "list the commands"
    width = max(map(len, steps))
    return "\n".join([state, "", *(f"  vaultmem {call:<{width}}  # {about}" for call, about in steps.items())])
