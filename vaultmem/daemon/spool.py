"""Turns that a hook has accepted and that are not in the vault yet. They are redacted, and survive a crash."""

import json
import os
import time
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from filelock import FileLock

from vaultmem import config
from vaultmem.errors import MAX_MESSAGE_CHARS, VaultError
from vaultmem.hosts.caller import Caller
from vaultmem.memory.clean import cleaned
from vaultmem.privacy.secrets import redact, without_private
from vaultmem.store import journal
from vaultmem.store.problems import report_problem
from vaultmem.store.store import Store
from vaultmem.upkeep.after_turn import commit_agent_files, note_tools, note_uses
from vaultmem.vault import Vault

_ARGUMENT_CHARS = 20_000


@dataclass(frozen=True)
class Job:
    caller: Caller
    messages: list[dict[str, Any]] = field(default_factory=list)
    # What the agent passed to tools that can write, and when its turn began.
    tool_arguments: str = ""
    began: float = 0
    # Each tool's name, and whether it worked.
    tools: list[tuple[str, bool]] = field(default_factory=list)
    checkpoint: bool = False
    handoff: bool = False
    time: str = ""


def add(store: Store, job: Job) -> None:
    def safe(text: str) -> str:
        return redact(text, store.settings.redact_personal)[:MAX_MESSAGE_CHARS]

    store.require_vault()
    said = [] if store.settings.pause_capture else job.messages
    texts = cleaned([(message["role"], message["content"]) for message in said])
    job = replace(
        job,
        messages=[message | {"content": safe(text)} for message, text in zip(said, texts, strict=True)],
        tool_arguments=safe(without_private(job.tool_arguments[:_ARGUMENT_CHARS])),
        time=store.zoned(store.settings.now()).isoformat(),
    )
    if job.messages or job.tool_arguments or job.checkpoint:
        file = store.state / "spool" / f"{time.time_ns()}-{os.urandom(4).hex()}.json"
        journal.write_atomically(file, json.dumps(asdict(job)).encode(), durable=True)


def _do(vault: Vault, job: Job) -> None:
    caller = job.caller
    if job.tool_arguments:
        commit_agent_files(vault._store, vault.agent, job.tool_arguments, job.began)
    if job.messages:
        vault._capture(job.messages, caller.session, caller.project, caller.chat, is_from_hook=True)
        note_uses(vault._store, vault._finder, vault._viewer(**caller.sight, browsing=False), job.messages)
        note_tools(vault._store, vault.agent, job.tools)
        if vault._store.settings.coach and not caller.chat:
            vault.coach(session=caller.session, project=caller.project)
    if job.checkpoint:
        vault._twin(use_models=False).checkpoint()
    if job.handoff and not caller.chat:
        # By rules first, so that it is there even if compaction ends before the model does.
        for each in (vault._twin(use_models=False), vault)[: 1 + bool(vault._store.models.source("embed"))]:
            each.handoff(session=caller.session, project=caller.project)


def drain(vault: Vault, commit: bool = False) -> None:
    """A job leaves the spool only once it is done; doing one twice adds nothing."""
    store = vault._store
    if not store.is_vault:
        return
    folder = store.state / "spool"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(store.state / "spool.lock"):
        while files := sorted(folder.glob("*.json")):
            for file in files:
                try:
                    values = json.loads(file.read_bytes())
                    job = Job(**values | {"caller": Caller(**values["caller"])})
                    with config.clock_at(job.time):
                        _do(vault._as(job.caller.agent), job)
                except (VaultError, OSError):
                    raise
                except Exception as error:
                    # Kept, but out of the way of the turns behind it.
                    report_problem(
                        store.root, "capture", f"{error!r}; the turn is kept in {file.with_suffix('.failed')}"
                    )
                    file.rename(file.with_suffix(".failed"))
                else:
                    file.unlink()
    if commit and journal.pending(store):
        with store.locked():
            journal.commit_pending(store)
