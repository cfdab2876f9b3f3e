"""Commands that add memories."""

from typing import Any

import click

from vaultmem.cli import common
from vaultmem.cli.common import command, count, echo_json, echo_memories, open_vault, say
from vaultmem.cli.reflect import reflect


@command('remember "I prefer metric units in recipes"', takes_text=True)
@click.argument("text", nargs=-1, required=True)
@click.option("--type", metavar="TYPE", help="Such as fact, preference, decision or task; guessed by default.")
@click.option("--tier", metavar="P0|P1|P2", help="How long it lasts unused: for good, 90 days or 30.")
@click.option("--scope", metavar="SCOPE", help="personal, project, chat or team.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="A tag; may be repeated.")
@common.private_option
@common.project_option
@common.chat_option
@common.dry_run_option
@common.json_option
def remember(text: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Store one memory. The text `-` reads it from standard input."""
    words = common.read_input("-") if text == ("-",) else common.words(text)
    common.echo_memory(open_vault().remember(words, **given), as_json)


@command("capture chat.jsonl --session 7d1c")
@click.argument("file", default="-")
@click.option("--session", metavar="ID", help="The conversation that these turns belong to.")
@common.private_option
@common.project_option
@common.chat_option
@common.dry_run_option
@common.json_option
def capture(file: str, as_json: bool, **given: Any) -> None:
    """Log a conversation and keep what is worth keeping.

    FILE, or standard input, holds JSON lines or a list of {role, content, name?, time?, id?, owner?},
    or plain text with `User:` and `Assistant:` labels.
    """
    captured = open_vault().capture(common.read_input(file), **given)
    if as_json:
        echo_json(captured)
        return
    echo_memories(captured.memories)
    say(f"{count(captured.turns, 'new turn')}, {count(len(captured.memories), 'new memory', 'new memories')}.")
    if not captured.turns and not given["session"]:
        say("Turns that are logged already are skipped. If this was said anew, give it a --session or a time.")


@command("checkpoint --context-file notes.txt")
@click.option("--context-file", metavar="FILE", help="Text to mine as well as the logs; `-` for standard input.")
@common.no_model_option
@common.dry_run_option
@common.json_option
def checkpoint(context_file: str | None, dry_run: bool, as_json: bool) -> None:
    """Take memories from new log text, and update MEMORY.md."""
    result = open_vault().checkpoint(common.read_input(context_file) if context_file else "", dry_run=dry_run)
    if as_json:
        echo_json(result)
    elif result.reason:
        say(f"No checkpoint written: {result.reason}.")
    else:
        echo_memories(result.memories)
        say(f"{len(result.memories)} extracted; {result.listed} listed in MEMORY.md.")


COMMANDS = [remember, capture, checkpoint, reflect]
