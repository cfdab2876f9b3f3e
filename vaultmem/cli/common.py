"""What every command shares: options, input and output."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from vaultmem.errors import MAX_TRANSCRIPT_BYTES, VaultError
from vaultmem.notes.encoding import decode, for_terminal

if TYPE_CHECKING:
    from vaultmem.store.memory import Memory
    from vaultmem.vault import Vault

Function = TypeVar("Function", bound=Callable[..., Any])


class Options:
    def __init__(self, vault: str | None, agent: str | None, use_models: bool) -> None:
        self.vault, self.agent, self.use_models = vault, agent, use_models


def options() -> Options:
    found: Options = click.get_current_context().find_root().obj
    return found


def open_vault() -> Vault:
    from vaultmem.vault import Vault

    return Vault(options().vault, options().agent, use_models=options().use_models)


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Click keeps the last value of an option that is repeated, which would drop a person's words."""
        if ctx.ignore_unknown_options and any("-n" in each.opts for each in self.params):
            # Click would find `-n` inside a word such as `-japan`.
            args = [f" {each}" if re.match(r"-[^\W\d]{2}", each) else each for each in args]
        given = [] if ctx.resilient_parsing else self.make_parser(ctx).parse_args(list(args))[2]
        for option in given:
            if option.metavar == "TEXT" and not option.multiple and given.count(option) > 1:
                raise click.UsageError(f"{option.opts[0]} can be given only once. Put all of it in one text.", ctx)
        return super().parse_args(ctx, args)


def command(
    example: str, name: str | None = None, parent: click.Group | None = None, takes_text: bool = False
) -> Callable[[Callable[..., Any]], click.Command]:
    """With `takes_text`, an argument may start with a dash."""
    make = parent.command if parent else click.command
    settings = {"ignore_unknown_options": True, "help_option_names": ["--help"]} if takes_text else {}
    return make(name, cls=_Command, epilog=f"\b\nExample:\n  vaultmem {example}", context_settings=settings)


def words(parts: tuple[str, ...]) -> str:
    """Free text from several arguments. What looks like a mistyped option among them is refused."""
    if parts == ("-h",) and "--" not in sys.argv:
        context = click.get_current_context()
        click.echo(context.get_help())
        context.exit()
    if len(parts) > 1 and "--" not in sys.argv and (unknown := [p for p in parts if re.fullmatch(r"--[\w=-]+", p)]):
        raise click.NoSuchOption(unknown[0])
    return " ".join(parts)


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
dry_run_option = click.option("--dry-run", is_flag=True, help="Show the change without making it.")
yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")
private_option = click.option("--private", is_flag=True, help="Show it to this agent only.")
session_option = click.option("--session", metavar="ID", help="The conversation.")
project_option = click.option("--project", metavar="NAME", help="The project that this is about.")
chat_option = click.option("--chat", metavar="ID", help="The group chat that this is in.")
budget_option = click.option("--max-chars", type=click.IntRange(0), help="The block's size; 2500 by default.")


def _turn_models_off(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given:
        options().use_models = False


# Also a global option; it is accepted after the commands that use a model too.
no_model_option = click.option(
    "--no-model", is_flag=True, expose_value=False, callback=_turn_models_off, help="Use keywords and rules alone."
)


def method_options(function: Function) -> Function:
    choice = click.Choice(["keyword", "semantic", "hybrid"])
    mode = click.option("--mode", type=choice, default="hybrid", help="Rank by words, by meaning, or by both.")
    deep = click.option("--deep", is_flag=True, help="Also rerank with the cross-encoder: slower and better.")
    return mode(deep(no_model_option(function)))


def viewer_options(function: Function) -> Function:
    choice = click.Choice(["private", "group"])
    audience = click.option("--audience", type=choice, default="private", help="Who will read the answer.")
    return audience(project_option(chat_option(function)))


def read_input(name: str) -> str:
    """A file, or standard input for `-`, in whatever encoding it was saved."""
    if name == "-" and sys.stdin.isatty():
        raise click.UsageError("Give a file, or pipe the text in.")
    try:
        with click.open_file(name, "rb") as file:
            data = file.read(MAX_TRANSCRIPT_BYTES + 1)
        if len(data) > MAX_TRANSCRIPT_BYTES:
            raise VaultError(f"it is over {MAX_TRANSCRIPT_BYTES // 1_000_000} MB; give it in parts")
        return decode(data).text
    except (OSError, VaultError) as error:
        reason = f"{error.strerror}; check the path" if isinstance(error, OSError) else error
        raise VaultError(f"Cannot read {'the input' if name == '-' else name}: {reason}.") from None


def _jsonable(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        # The keys that the format names stand beside the others; a user's own stay under `extra`.
        named = {key: getattr(value, key) for key in ("state", "supersedes", "superseded_by", "judged_by")}
        return value.to_dict() | named
    return vars(value) if hasattr(value, "__dataclass_fields__") else str(value)


def echo_json(data: object) -> None:
    import json

    click.echo(json.dumps(data, ensure_ascii=False, indent=2, default=_jsonable))


safe = for_terminal


def styled(text: str, **style: Any) -> str:
    return safe(text) if os.environ.get("NO_COLOR") else click.style(safe(text), **style)


def say(message: str) -> None:
    """For the person, not for a pipe."""
    click.echo(message, err=True)


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def memory_line(memory: Memory) -> str:
    from vaultmem.notes.names import stem
    from vaultmem.store.links import without_links

    text = without_links(memory.text.partition("\n")[0]).lstrip("- ") if memory.is_derived else memory.headline
    text = stem(memory.path) if text.startswith("## ") else text
    mark = "" if memory.status == "active" else f" ({memory.status})"
    return f"{styled(memory.id, fg='yellow')}  {memory.tier} {memory.type:<12} {safe(text)}{mark}"


def echo_memories(memories: list[Memory]) -> None:
    for memory in memories:
        click.echo(memory_line(memory))


def say_if_at_odds(memory: Memory) -> None:
    if memory.get("supersedes") or memory.get("conflicts_with"):
        say(f"It replaces or may contradict an older one. See `vaultmem why {memory.id}` and `vaultmem review`.")


def echo_memory(memory: Memory, as_json: bool) -> None:
    if as_json:
        echo_json(memory)
    else:
        click.echo(memory_line(memory))


def confirm(question: str, is_given: bool) -> None:
    try:
        if is_given or click.confirm(question, err=True):
            return
    except click.Abort:
        say("")
    raise VaultError("Nothing was changed. Add --yes to go ahead without being asked.")
