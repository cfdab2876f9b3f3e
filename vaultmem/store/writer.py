"""The one way to write to a vault."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from vaultmem.errors import VaultError, warn
from vaultmem.store import journal, overwrites
from vaultmem.store.change import Change, FileChangedError
from vaultmem.store.lineage import cited_by
from vaultmem.store.merge import is_ours_to_merge, memory_id_in, merge_file
from vaultmem.store.problems import report_problem
from vaultmem.store.store import Store

Result = TypeVar("Result")
previews = logging.getLogger("vaultmem.preview")
_ATTEMPTS = 20
_BATCH_SIZE = 20
# These may commit any log as they find it, and can afford to ask git about them all.
_CHECKS_ALL_LOGS = ("checkpoint", "sync", "doctor")


@dataclass(frozen=True)
class Request:
    """Who asks for a change, and whether it is only to be shown."""

    op: str
    agent: str = ""
    session: str = ""
    dry_run: bool = False


def apply(store: Store, request: Request, build: Callable[[Change], Result]) -> Result:
    """Let `build` fill in a change, then save and commit it. `build` runs again if a file changed under it."""
    with store.locked():
        if not request.dry_run:
            journal.recover(store)
            _restore_logs(store, request.op in _CHECKS_ALL_LOGS)
        for _ in range(_ATTEMPTS):
            change = Change(store, request.op, request.agent, request.session)
            try:
                result = build(change)
                change.close()
                if not request.dry_run:
                    _carry_out(change)
                elif change.after and change.shows_diff:
                    previews.info(_preview(change))
                return result
            except FileChangedError as error:
                busy = str(error)
                store.listing.touch([busy, *change.before])
        raise VaultError(f"{busy} keeps changing while vaultmem writes to it. Nothing was changed; try again.")


def _preview(change: Change) -> str:
    """A diff shows old lines too, which may quote what is forgotten. Only a change to that memory shows them."""
    forgetting, lines = change.catalog.forgetting, change.diff().split("\n")
    if forgetting.ids.isdisjoint(change.changed):
        lines = [line for line in lines if forgetting.keys.isdisjoint(cited_by(line)) and not forgetting.echoed(line)]
    return "\n".join([change.message().splitlines()[0], *lines])


def _restore_logs(store: Store, asks_git: bool) -> None:
    for lost in overwrites.overwrites(store, asks_git):
        change = Change(store, "restore log", "")
        change.subject = f"{lost.turns} turns in {lost.path}"
        change.write(lost.path, lost.restored)
        try:
            _carry_out(change)
        except FileChangedError:
            raise VaultError(f"Another program is rewriting {lost.path}. Nothing was changed; try again.") from None
        news = f"Another program overwrote {lost.path}. Its text stays, and {lost.turns} turns were put back."
        warn(news)
        report_problem(store.root, "log", news)
    if not store.repository.unfinished():
        overwrites.follow_edits(store)


def _carry_out(change: Change) -> None:
    store, record = change.store, None
    if change.after:
        held = journal.prepare(store, change)
        waiting = journal.pending(store)
        is_same_batch = change.is_batched and all(each.continues(change.agent, change.session) for each in waiting)
        if waiting and not is_same_batch and not held:
            # Earlier changes get their own commits while their files are still as they left them.
            journal.commit_pending(store)
        record = journal.save(change)
        with suppress(OSError):
            overwrites.keep_copies(change)
        if held:
            journal.hold(store, record, held)
    for memory in change.changed.values():
        if not store.listing.may_hold(memory.path):
            warn(f"{memory.path} is saved, but an ignore pattern keeps it from being found. Remove that pattern.")
    if not change.is_batched or len(journal.pending(store)) >= _BATCH_SIZE:
        journal.commit_pending(store)
    if record:
        _keep_late_saves(change, record)


def _merged(change: Change, saves: dict[str, bytes]) -> Change:
    """Where a save and the change differ in the same line, the person's stands."""
    rescue = Change(change.store, "outside edit", "")
    for path, saved in saves.items():
        moved = change.changed.get(memory_id_in(saved))
        target = moved.path if moved and change.after[path] is None else path
        now = rescue.read_bytes(target)
        ours, theirs = (now, saved) if is_ours_to_merge(path) else (saved, now)
        merged = merge_file(target, change.before[path], ours, theirs)
        rescue.write_bytes(target, merged.data)
        if merged.conflicts:
            warn(f"{target} was saved while vaultmem changed it. That edit stands; `git log -p` shows both.")
    return rescue


def _keep_late_saves(change: Change, record: journal.Pending) -> None:
    """It comes after the commit, which gives an editor that had opened a file the time to write it."""
    store, saves = change.store, journal.late_saves(change, record)
    while saves and (rescue := _merged(change, saves)).after:
        with suppress(FileChangedError):
            record = journal.save(rescue)
            journal.hold(store, record, list(rescue.after))
            journal.commit_pending(store)
            change, saves = rescue, journal.late_saves(rescue, record)
