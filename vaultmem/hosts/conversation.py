"""Recall and capture for every coding host."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from vaultmem.hosts.caller import Caller
from vaultmem.hosts.event import Event, Payload
from vaultmem.hosts.service import Job, Service, context, recall
from vaultmem.importers.exchange import Exchange
from vaultmem.memory.commands import Command
from vaultmem.privacy import on_the_record, safe
from vaultmem.privacy.secrets import secret_values
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.log import digest
from vaultmem.store.problems import report_problem
from vaultmem.vault import Vault

State = dict[str, Any]
# Claude Code takes no longer a block.
_MAX_OUTPUT_CHARS = 10_000
_STATE_SECONDS = 30 * 86400
_ECHO_SECONDS = 60
_LOCK_SECONDS = 4
_COMMAND_CHARS = 2000


def _latest_file(vault: Vault, agent: str) -> Path:
    return vault.host.state / "sessions" / f"latest-{digest(agent)}.json"


def latest_folder(vault: Vault) -> str:
    """Where this agent was last given a prompt."""
    return str(load_state(_latest_file(vault, vault.agent)).get("folder", ""))


def _tidy(folder: Path) -> None:
    for file in folder.iterdir():
        with suppress(FileNotFoundError):
            if time.time() - file.stat().st_mtime > _STATE_SECONDS:
                file.unlink()


def _is_echo(state: State, event: Event, door: str) -> bool:
    """A host that loads Claude Code's hooks beside its own sends each event through both."""
    key, now = digest(event.step, event.prompt, event.reply, event.command), time.time()
    heard = state["heard"] = {k: v for k, v in state.get("heard", {}).items() if now - v[1] < _ECHO_SECONDS}
    if heard.pop(key, [door])[0] != door:
        return True
    heard[key] = [door, now]
    return False


def _keep_prompt(vault: Vault, caller: Caller, state: State, prompt: str) -> None:
    """For a host with no transcript, or one that cannot be read. Only safe text may wait on disk."""
    said = [message.text for message in vault.host.accept([{"role": "user", "content": prompt}], caller.is_off)]
    # Without the words that were taken out, nothing can tell whether the reply repeats them.
    is_whole = bool(said) and on_the_record(prompt) == prompt and not secret_values(prompt)
    state["may_reply"] = is_whole and (state.get("may_reply", True) or not state.get("prompt"))
    # An interrupted prompt gets no stop, and may be sent again.
    state["prompt"] = "\n\n".join(dict.fromkeys(filter(None, [state.get("prompt"), *said])))
    state.update(id=os.urandom(6).hex(), is_recalled=False)


def _keep_command(vault: Vault, state: State, command: Command) -> None:
    if state.get("may_reply"):
        text, error = (safe(each[:_COMMAND_CHARS], vault.settings) for each in (command.text, command.error))
        state.setdefault("commands", []).append(Command(text, command.has_worked, error))


def _unread(vault: Vault, event: Event, state: State) -> list[Exchange]:
    """From the last exchange that was seen, which may have grown since."""
    if not event.read:
        return []
    found: list[Exchange] = []
    problem = ""
    try:
        with open(os.path.expanduser(event.transcript), "rb") as file:
            size, offset = os.fstat(file.fileno()).st_size, state.get("offset", 0)
            start = file.seek(offset if offset <= size else 0)
            found = event.read(file)
            if not found and start:
                start = file.seek(0)
                found = event.read(file)
        state["offset"] = start + found[-1].offset if found else 0
        if size and not found:
            problem = "its transcript has a shape that is not known, so only prompts and last replies are kept"
    except OSError as error:
        if not state.get("prompt") and not event.prompt:
            problem = f"its transcript cannot be read: {error.strerror}"
    if problem and event.step == "stop":
        report_problem(vault.path, f"hook {event.host}", problem)
    return found


def _from_events(event: Event, state: State) -> list[Exchange]:
    if event.prompt:
        return [Exchange(event.prompt, state.get("id") or os.urandom(6).hex(), reply=event.reply)]
    if not state.get("prompt"):
        return []
    exchange = Exchange(state["prompt"], state["id"])
    if state.get("may_reply", True):
        exchange.reply, exchange.commands = event.reply, [Command(*each) for each in state.get("commands", [])]
    return [exchange]


def _job(vault: Vault, caller: Caller, event: Event, state: State) -> Job:
    found = event.exchanges or _unread(vault, event, state)
    # The file can lag behind the hook.
    if found and event.reply and not (found[-1].reply and event.reply.endswith(found[-1].reply)):
        found[-1].reply = event.reply
    found = found or _from_events(event, state)
    for exchange in found:
        exchange.is_script = event.is_script if exchange.is_script is None else exchange.is_script
    new = found[1:] if found and state.get("seen") == digest(found[0].messages()) else found
    messages = [message for exchange in new for message in exchange.messages(vault.settings.scripts_are_owner)]
    if not found and event.reply and state.get("may_reply"):
        # Its prompt was logged at a compaction, or with an earlier reply.
        messages = [{"role": "assistant", "content": event.reply, "id": state["id"]}]
    state.update(prompt="", commands=[], seen=digest(found[-1].messages()) if found else "")
    is_over = event.step != "stop"
    tools = [tool for exchange in new for tool in exchange.tools]
    return Job(caller, messages, tools=tools, checkpoint=is_over, handoff=event.step == "compact", reflect=is_over)


def _take(service: Service, caller: Caller, event: Event, state: State) -> tuple[bool, str]:
    """Returns whether the opening block is due, and the prompt to recall for."""
    if event.step in ("stop", "compact", "end"):
        service.spool(_job(service.vault, caller, event, state))
        if event.step == "compact":
            service.vault.host.start_again(caller.session)
            state["is_compacted"] = not event.restarts
        return False, ""
    if event.step == "prompt":
        _keep_prompt(service.vault, caller, state, event.prompt)
    if event.command:
        _keep_command(service.vault, state, event.command)
    if not event.answer:
        return False, ""
    prompt = event.prompt
    if event.step == "tool":
        # The first moment at which this host lets text in.
        prompt = "" if state.get("is_recalled") else state.get("prompt", "")
        state["is_recalled"] = True
    return state.pop("is_compacted", False) or event.step == "start", prompt


def follow(service: Service, door: str, agent: str, event: Event) -> Payload:
    """`door` is the host that the hook was installed for."""
    vault = service.vault
    project = vault.host.project_of(event.folder)
    is_off = vault.settings.is_off(event.folder, project)
    caller = Caller(event.host if agent in ("", door) else agent, event.session, project, is_off=is_off)
    file = vault.host.state / "sessions" / f"{digest(event.session, event.transcript)}.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(file.with_suffix(".lock"), timeout=_LOCK_SECONDS):
        state = load_state(file)
        is_opening, prompt = (False, "") if _is_echo(state, event, door) else _take(service, caller, event, state)
        save_state(file, state)
    if event.step in ("start", "prompt"):
        save_state(_latest_file(vault, caller.agent), {"folder": event.folder})
    if event.step == "start":
        _tidy(file.parent)
    blocks = []
    if is_opening:
        blocks.append(context(service, caller, min(vault.settings.context_max_chars, _MAX_OUTPUT_CHARS)))
    if prompt:
        room = _MAX_OUTPUT_CHARS - sum(len(block) + 1 for block in blocks)
        blocks.append(recall(service, caller, prompt, max(min(vault.settings.recall_budget, room), 0)))
    return event.answer("\n".join(filter(None, blocks))) if event.answer and any(blocks) else {}
