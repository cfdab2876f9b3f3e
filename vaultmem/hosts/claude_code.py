"""Claude Code's hook events. Only two may print: on the others, output would continue the turn."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from vaultmem.errors import VaultError
from vaultmem.hosts.caller import Caller
from vaultmem.hosts.service import Job, Service, context, recall
from vaultmem.importers.claude_code import Exchange, exchanges
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.log import digest
from vaultmem.store.problems import report_problem

EVENTS = ("SessionStart", "UserPromptSubmit", "Stop", "PreCompact", "SessionEnd")
# Claude Code takes no longer a block.
_MAX_OUTPUT_CHARS = 10_000
_STATE_SECONDS = 30 * 86400


def _unread(path: str, offset: int) -> tuple[list[Exchange], int]:
    """From the last exchange that was seen, which may have grown since."""
    with open(os.path.expanduser(path), "rb") as file:
        size = os.fstat(file.fileno()).st_size
        start = file.seek(offset if offset <= size else 0)
        found = exchanges(file)
        if not found and start:
            start = file.seek(0)
            found = exchanges(file)
    if size and not found:
        raise VaultError(f"no turns were found in {path}")
    return found, start + found[-1].offset if found else 0


def _capture(service: Service, caller: Caller, event: dict[str, Any], state_file: Path) -> None:
    state = load_state(state_file)
    found: list[Exchange] = []
    offset = state.get("offset", 0)
    try:
        found, offset = _unread(str(event.get("transcript_path") or ""), offset)
    except (OSError, VaultError) as error:
        if not state.get("prompt") and event["hook_event_name"] == "Stop":
            report_problem(service.vault.path, "hook claude-code", f"its transcript cannot be read: {error}")
    if state.get("prompt") and not found:
        found = [Exchange(0, {"uuid": state["id"]}, state["prompt"])]
    # The file can lag behind the hook.
    if found and isinstance(event.get("last_assistant_message"), str):
        found[-1].reply = event["last_assistant_message"].strip() or found[-1].reply
    new = found[1:] if found and state.get("seen") == digest(found[0].messages()) else found
    messages = [message for exchange in new for message in exchange.messages()]
    tools = [tool for exchange in new for tool in exchange.tools]
    name = event["hook_event_name"]
    service.spool(
        Job(
            caller,
            messages,
            tools=tools,
            checkpoint=name != "Stop",
            handoff=name == "PreCompact",
            reflect=name != "Stop",
        )
    )
    save_state(state_file, {"offset": offset, "seen": digest(found[-1].messages()) if found else ""})


def _tidy(folder: Path) -> None:
    for file in folder.glob("*.json"):
        with suppress(FileNotFoundError):
            if time.time() - file.stat().st_mtime > _STATE_SECONDS:
                file.unlink()


def handle(service: Service, agent: str, event: dict[str, Any]) -> dict[str, Any]:
    name, vault = event.get("hook_event_name"), service.vault
    if name not in EVENTS:
        raise VaultError(f"it has no use for the event {str(name)[:40]!r}. Run `vaultmem connect claude-code` again.")
    project = vault.host.project_of(str(event.get("cwd") or ""))
    caller = Caller(agent or "claude-code", str(event.get("session_id") or ""), project)
    state_file = vault.host.state / "sessions" / f"{digest(caller.session, event.get('transcript_path'))}.json"
    block, budget = "", min(vault.settings.context_max_chars, _MAX_OUTPUT_CHARS)
    if name == "SessionStart":
        _tidy(state_file.parent)
        block = context(service, caller, budget)
    elif name == "UserPromptSubmit":
        prompt = str(event.get("prompt") or "")
        # In case the transcript cannot be read when the turn ends.
        state = load_state(state_file)
        said = [message.text for message in vault.host.accept([{"role": "user", "content": prompt}])]
        prompts = "\n\n".join(filter(None, [state.get("prompt"), *said]))
        save_state(state_file, state | {"prompt": prompts, "id": os.urandom(6).hex()})
        block = recall(service, caller, prompt, budget)
    elif not event.get("agent_id"):
        _capture(service, caller, event, state_file)
    output = {"hookEventName": name, "additionalContext": block}
    return {"hookSpecificOutput": output} if block else {}
