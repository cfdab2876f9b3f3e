"""The command line. Commands parse, call `Vault`, and print."""

import io
import logging
import os
import sys
from importlib import import_module

import click

from vaultmem import __version__
from vaultmem.cli.common import Options
from vaultmem.cli.guide import EVERYDAY, LOOK_ALIKES, next_steps, show_help
from vaultmem.errors import VaultError, forget_warnings, logger

# Each module of this package holds one group's commands.
GROUPS = {
    "Start": "start",
    "Remember": "remember",
    "Find": "find",
    "Notes": "notes",
    "Curate": "curate",
    "History": "history",
    "Work": "work",
    "Learn": "learn",
    "Upkeep": "upkeep",
    "For hosts": "hosts",
}


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        is_data = record.name == "vaultmem.preview" and "--json" not in sys.argv
        click.echo("warning: " * (record.levelno >= logging.WARNING) + record.getMessage(), err=not is_data)


class _Main(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups = {title: import_module(f"vaultmem.cli.{module}").COMMANDS for title, module in GROUPS.items()}
        about = {each.name: each.get_short_help_str(70) for group in groups.values() for each in group}
        with formatter.section("Everyday commands"):
            formatter.write_dl([(name, about[name]) for name in EVERYDAY])
        with formatter.section("Commands that look alike"):
            for line in LOOK_ALIKES:
                formatter.write_text(line)
        with formatter.section("All commands"):
            formatter.write_dl([(title, ", ".join(each.name for each in group)) for title, group in groups.items()])

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            # The reader has what it wanted. Python must not try to write the rest as it leaves.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return None
        except click.NoSuchOption as error:
            if any(error.option_name in each.opts for each in self.params):
                raise click.UsageError(f"{error.option_name} goes before the command's name.", error.ctx) from None
            raise
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            if ctx.params["debug"]:
                raise
            raise click.ClickException(describe(error)) from None


def describe(error: Exception) -> str:
    if isinstance(error, VaultError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.strerror or error}: {error.filename or 'no file named'}. Put that right and run it again."
    return f"Unexpected {type(error).__name__}: {error}. Run it again as `vaultmem --debug …` and report the output."


@click.group(
    cls=_Main,
    invoke_without_command=True,
    epilog="`vaultmem help COMMAND` shows a command's options and an example.",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option("--vault", metavar="DIR", help="The vault; by default VAULTMEM_VAULT, or the one you are in.")
@click.option("--agent", metavar="NAME", help="Who is acting; by default `main`.")
@click.option("--no-model", is_flag=True, help="Use keywords and rules alone, for this run.")
@click.option("--debug", is_flag=True, help="Show a traceback on failure.")
@click.version_option(__version__, prog_name="vaultmem")
@click.pass_context
def cli(ctx: click.Context, vault: str | None, agent: str | None, no_model: bool, debug: bool) -> None:
    """Long-term memory for AI agents, kept as markdown in a git-versioned vault."""
    ctx.obj = Options(vault, agent, not no_model)
    handler = _Messages()
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    ctx.call_on_close(lambda: logger.removeHandler(handler))
    forget_warnings()
    if ctx.invoked_subcommand:
        return
    if not sys.stdout.isatty():
        raise click.exceptions.NoArgsIsHelpError(ctx)
    click.echo(next_steps())


cli.add_command(show_help)
for _module in GROUPS.values():
    for _command in import_module(f"vaultmem.cli.{_module}").COMMANDS:
        cli.add_command(_command)


def run_cli() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    cli(prog_name="vaultmem")
