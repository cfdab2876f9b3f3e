"""The vault's history in plain lines."""

from dataclasses import dataclass
from datetime import datetime

from vaultmem.history.commits import Commit, commits
from vaultmem.history.why import steps_of
from vaultmem.privacy import safe
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer


@dataclass(frozen=True)
class LogEntry:
    """`agent` is None for a change that a person made outside vaultmem."""

    commit: str
    time: str
    author: str
    agent: str | None
    op: str
    subject: str
    session: str | None
    memories: list[str]


def log_entry(store: Store, commit: Commit, viewer: Viewer) -> LogEntry | None:
    """A subject quotes its memory, so it shares that memory's fate."""
    ids = commit.trailers("Memory")
    memories = list(filter(None, map(store.catalog().get, ids[:20]))) if ids else []
    if commit.trailer("Private") not in ("", viewer.agent) or (memories and not any(map(viewer.sees_memory, memories))):
        return None
    forgetting, subject = store.catalog().forgetting, str(safe(commit.subject.removeprefix(f"{commit.op}: ")))
    is_hidden = any(memory.status == "forgotten" or not viewer.sees_memory(memory) for memory in memories)
    is_hidden = is_hidden or not forgetting.ids.isdisjoint(ids)
    if not is_hidden and forgetting.echoed(subject):
        subject = "(forgotten)"
    about = (commit.trailer("Agent") or None, commit.op or "edit", f"({ids[0]})" if is_hidden else subject)
    return LogEntry(
        commit.rev, commit.time(store).isoformat(), commit.author, *about, commit.trailer("Session") or None, ids
    )


def log(
    store: Store, viewer: Viewer, limit: int, by: str, op: str, period: tuple[datetime, datetime], note: str
) -> list[LogEntry]:
    first, last = period
    is_filtered = bool(by or op) or period != (datetime.min, datetime.max)
    with store.listing.held():
        if note and store.relative(note) in store.listing.stamps().keys() - store.catalog().by_path.keys():
            found = commits(store, "--follow", "--", store.relative(note))
        elif note:
            found = [commit for commit, _, _ in reversed(steps_of(store, store.find(note, viewer)))]
        else:
            found = commits(store, *[f"-{limit + 500}"] * (not is_filtered))
        entries: list[LogEntry] = []
        for commit in found:
            if len(entries) >= limit:
                break
            if (
                (not by or by == commit.by)
                and (not op or op == (commit.op or "edit"))
                and first <= commit.time(store) <= last
            ):
                entries += filter(None, [log_entry(store, commit, viewer)])
    return entries
