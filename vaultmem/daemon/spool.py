"""Turns that a hook has accepted and that are not in the vault yet. They are safe text, and survive a crash."""

import json
import os
import subprocess
import sys
import time
from dataclasses import asdict, replace
from pathlib import Path

from filelock import FileLock

from vaultmem import config
from vaultmem.errors import VaultError
from vaultmem.hosts.caller import Caller
from vaultmem.hosts.service import Job
from vaultmem.memory.transcript import host_messages
from vaultmem.privacy import Safe, safe
from vaultmem.store.journal import write_atomically
from vaultmem.store.problems import report_problem
from vaultmem.vault import Vault

_ARGUMENT_CHARS = 20_000


def add(vault: Vault, job: Job) -> None:
    vault.host.require_initialized()
    messages = [
        {"role": each.role, "content": each.text, "name": each.name, "id": each.id, "time": each.time}
        for each in vault.host.accept(job.messages, job.caller.is_off)
    ]
    job = replace(job, messages=messages, tool_arguments=safe(job.tool_arguments[:_ARGUMENT_CHARS], vault.settings))
    if (job.messages or job.tool_arguments or job.checkpoint) and not job.caller.is_off:
        now = vault.settings.now().replace(tzinfo=vault.settings.zone)
        data = json.dumps(asdict(job) | {"time": now, "is_clean": True}, default=str)
        file = vault.host.state / "spool" / f"{time.time_ns()}-{os.urandom(4).hex()}.json"
        write_atomically(file, data.encode(), durable=True)


def start_reflection(vault: Vault, session: str = "") -> None:
    """In a process of its own, so that no agent waits for the model."""
    if vault.host.can_reflect:
        command = [sys.executable, "-P", "-m", "vaultmem", "--vault", str(vault.path), "--agent", vault.agent]
        command += ["reflect", "--background", *(["--session", session] if session else [])]
        null = subprocess.DEVNULL
        subprocess.Popen(command, stdin=null, stdout=null, stderr=null, cwd="/", start_new_session=True)


def _do(vault: Vault, job: Job) -> None:
    caller = job.caller
    if job.tool_arguments:
        vault.host.commit_files(job.tool_arguments, job.began)
    if job.messages:
        messages = host_messages(job.messages)
        vault.host.record(messages, job.tools, session=caller.session, project=caller.project, chat=caller.chat)
        if vault.settings.coach and not caller.chat:
            vault.coach(session=caller.session, project=caller.project)
    if job.checkpoint:
        vault.for_thread(use_models=False).checkpoint()
    if job.handoff and not caller.chat:
        vault.handoff(session=caller.session, project=caller.project)
    elif job.reflect and not caller.chat:
        vault.host.hand_over_if_unfinished(caller.session, caller.project)
    if job.reflect:
        start_reflection(vault, caller.session)


def _run(vault: Vault, file: Path) -> None:
    values = json.loads(file.read_bytes())
    spooled_at = values.pop("time")
    # An earlier release may have left turns here.
    if values.pop("is_clean", False):
        values["messages"] = [message | {"content": Safe(message["content"])} for message in values["messages"]]
    job = Job(**values | {"caller": Caller(**values["caller"])})
    with config.clock_at(spooled_at):
        _do(vault.for_agent(job.caller.agent), job)


def drain(vault: Vault, commit: bool = False) -> None:
    """A job leaves the spool only once it is done; doing one twice adds nothing."""
    if not vault.host.is_initialized:
        return
    folder = vault.host.state / "spool"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(vault.host.state / "spool.lock"):
        while files := sorted(folder.glob("*.json")):
            for file in files:
                try:
                    _run(vault, file)
                except (VaultError, OSError):
                    raise
                except Exception as error:
                    # Kept, but out of the way of the turns behind it.
                    failed = file.rename(file.with_suffix(".failed"))
                    report_problem(vault.path, "capture", f"{error!r}; the turn is kept in {failed}")
                else:
                    file.unlink()
    if commit:
        vault.host.commit_waiting()
