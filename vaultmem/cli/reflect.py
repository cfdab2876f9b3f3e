"""`reflect`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from vaultmem.cli import common
from vaultmem.cli.common import command, count, echo_json, echo_memories, open_vault, say
from vaultmem.errors import VaultError

if TYPE_CHECKING:
    from vaultmem.upkeep.reflect import Prompt, Reflected
    from vaultmem.vault import Vault


def _echo_prompt(prompt: Prompt, as_json: bool) -> None:
    if as_json:
        echo_json(prompt)
    elif prompt.batch:
        click.echo(common.safe(prompt.prompt))
        say("Give the answer to `vaultmem reflect --apply -`.")
    else:
        say("Nothing waits for reflection.")


def _echo_result(result: Reflected, as_json: bool) -> None:
    if as_json:
        echo_json(result)
        return
    echo_memories(result.memories)
    for each in result.rejected:
        say(common.safe(f"Rejected, as {each['reason']}: {each['text']}" if each["text"] else each["reason"]))
    kept = count(len(result.memories), "memory", "memories")
    say(f"{kept} kept, {len(result.dropped)} dropped. {count(result.waiting, 'batch', 'batches')} left.")


def _in_background(vault: Vault, session: str | None) -> None:
    from vaultmem.store.problems import report_problem

    try:
        if vault.host.can_reflect:
            vault.reflect(session=session)
    except Exception as error:
        report_problem(vault.path, "reflection", error)


@command("reflect --prompt")
@click.option("--prompt", "wants_prompt", is_flag=True, help="Print the next batch, for any agent to answer.")
@click.option("--apply", "answer", metavar="FILE", help="Check an answer and keep it; `-` for standard input.")
@click.option("--recheck", is_flag=True, help="Queue the memories that rules kept, to clean an older vault.")
@click.option("--retry", is_flag=True, help="First queue again the batches that were set aside.")
@click.option("--background", is_flag=True, hidden=True)
@common.session_option
@common.dry_run_option
@common.json_option
def reflect(
    wants_prompt: bool,
    answer: str | None,
    recheck: bool,
    retry: bool,
    background: bool,
    session: str | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Have a model keep what conversations established, and check each line.

    With no option, `chat_model` works off what waits. `vaultmem connect HOST --reflect` sets that
    to your agent's own model.
    """
    if wants_prompt + bool(answer) + recheck > 1:
        raise click.UsageError("Give only one of --prompt, --apply and --recheck.")
    vault = open_vault()
    if retry and not dry_run:
        vault.reflect_retry()
    if background:
        _in_background(vault, session)
    elif wants_prompt:
        _echo_prompt(vault.reflect_prompt(session=session), as_json)
    elif recheck:
        queued = vault.reflect_recheck(dry_run=dry_run)
        echo_json({"queued": queued}) if as_json else say(f"{count(len(queued), 'memory', 'memories')} queued.")
    elif answer:
        _echo_result(vault.reflect_apply(common.read_input(answer), dry_run=dry_run), as_json)
    else:
        result = vault.reflect(session=session, dry_run=dry_run)
        _echo_result(result, as_json)
        if result.rejected and not result.batches:
            raise VaultError("No batch was finished. Each still waits, unless it has failed three times.")
        if result.waiting and not result.rejected and not session and not dry_run:
            say("Today's limit is reached. `reflect_daily_limit` sets it.")
