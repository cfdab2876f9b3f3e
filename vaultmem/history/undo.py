"""Takes changes back, record by record, as a new commit. What people did afterwards stays."""

import difflib
from dataclasses import dataclass
from datetime import datetime

from vaultmem.errors import VaultError, warn
from vaultmem.history.amended import own_changes
from vaultmem.history.commits import Commit, FileChange, commits, file_changes, file_versions, is_shallow, shallow_note
from vaultmem.history.log import log_entry
from vaultmem.notes.properties import parse_note
from vaultmem.store import journal, recovery
from vaultmem.store.change import Change
from vaultmem.store.ledger import LEDGER_FOLDER, parse_entries
from vaultmem.store.links import linked_ids, without_link
from vaultmem.store.log import LOG_FOLDER, parse_log
from vaultmem.store.memory import Memory
from vaultmem.store.merge import VIEW, is_view, memory_id_in, merge_file, text_in
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.store.writer import Request, previews
from vaultmem.views import write
from vaultmem.views.rules import revert_rules

# Not what anyone asked for, or not to be taken back by a bare `undo`.
_BACKGROUND = (
    "",
    "outside edit",
    "checkpoint",
    "refine",
    "report",
    "use",
    "sync",
    "maintain",
    "init",
    "purge",
    "undo",
    "audit",
    "coach",
    "restore log",
)
# What the ledger must still know, so that nothing undone is extracted again.
_LASTING = ("mined", "gated", "reworded", "checkpoint", "overflow", "undone", "purged", "expired", "reflected")
# An import that was undone may be made again, and so may what an undo took away.
_TAKEN_BACK = (("import", "mined"), ("undo", "undone"))
_UPKEEP_KEYS = (
    "last_used",
    "related",
    "mentions",
    "conflicts_with",
    "status",
    "tier",
    "superseded_by",
    "merged_into",
    "judged_by",
)


@dataclass(frozen=True)
class Undone:
    """The commits that were taken back, each as its id and subject."""

    commits: list[dict[str, str]]
    memories: list[str]


def _is_asked_for(commit: Commit) -> bool:
    return (commit.op not in _BACKGROUND or bool(commit.trailer("Strategy"))) and " " not in commit.parents


def _is_visible(store: Store, viewer: Viewer, commit: Commit) -> bool:
    """False if it touches a memory or a turn that is private to another agent."""
    if set(commit.trailers("Private")) - {viewer.agent}:
        return False
    if not all(map(viewer.sees_memory, filter(None, map(store.catalog().get, commit.trailers("Memory"))))):
        return False
    for path, *versions in file_versions(store, file_changes(store, [commit.rev], LOG_FOLDER).get(commit.rev, [])):
        before, after = (parse_log(text_in(data) or "", path)[0] for data in versions)
        changed = {turn.key for turn in before} ^ {turn.key for turn in after}
        if any(turn.key in changed and not viewer.sees(turn.conversation.audience) for turn in before + after):
            return False
    return True


def _latest(store: Store, viewer: Viewer, candidates: list[Commit]) -> list[Commit]:
    for commit in candidates:
        if commit.op == "purge":
            raise VaultError("The last change is a purge, which cannot be undone. For an earlier one, name its commit.")
        if _is_asked_for(commit) and _is_visible(store, viewer, commit):
            return [commit]
    return []


def _chosen(
    store: Store, viewer: Viewer, history: list[Commit], revision: str, session: str, by: str, since: datetime | None
) -> list[Commit]:
    undone: set[str] = set()
    for commit in history:
        if commit.op == "undo" and commit.rev not in undone:
            undone.update(commit.trailers("Undoes"))
    if revision:
        named = store.repository.commit_named(revision)
        if not (found := [commit for commit in history if commit.rev == named]):
            raise VaultError(
                f"No commit in this history is named {revision!r}. See `vaultmem log`.{shallow_note(store)}"
            )
        if " " in found[0].parents or found[0].op in ("init", "purge") or named in undone:
            what = "undone already" if named in undone else "a merge, a purge or the vault's set-up"
            raise VaultError(f"{revision} is {what}, so it cannot be undone. Name another commit.")
        if not _is_visible(store, viewer, found[0]):
            raise VaultError(f"{revision} is private to another agent. Undo it as that one, with --agent.")
        return found
    open_ones = [each for each in history if each.rev not in undone]
    if not (session or by or since):
        return _latest(store, viewer, open_ones)
    matching = [
        commit
        for commit in open_ones
        if (_is_asked_for(commit) or (by and commit.op == "outside edit" and commit.trailer("Agent")))
        and (not session or session in commit.trailers("Session"))
        and (not by or commit.by == by)
        and (not since or commit.time(store) >= since)
    ]
    visible = [commit for commit in matching if _is_visible(store, viewer, commit)]
    if len(visible) < len(matching):
        warn("Changes that are private to another agent stay. Undo them as that one, with --agent.")
    return visible


def _subject(store: Store, viewer: Viewer, commit: Commit) -> str:
    """As `log` shows it."""
    entry = log_entry(store, commit, viewer)
    if not commit.op:
        return commit.subject
    return f"{commit.op}: {entry.subject}" if entry else commit.op


def _preview(change: Change, viewer: Viewer) -> str:
    """Only living memories are quoted: any other file may repeat words that are forgotten or private."""
    lineage = change.store.lineage(viewer)
    lines: list[str] = []
    for path, after in change.after.items():
        before = change.before[path]
        memory_id = memory_id_in(before) or memory_id_in(after)
        memory = change.catalog.get(memory_id)
        if memory and memory.id not in lineage.dead and not memory.is_derived:
            old, new = ((text_in(data) or "").splitlines() for data in (before, after))
            was, now = ("/dev/null" if data is None else path for data in (before, after))
            lines += difflib.unified_diff(old, new, was, now, n=1, lineterm="")
        elif memory_id:
            lines.append(f"Memory {memory_id} would change.")
        elif not path.startswith(LEDGER_FOLDER):
            lines.append(f"{path} would {'be deleted' if after is None else 'change'}.")
    shown = map(lineage.without_titles, lines)
    return change.safe("\n".join(line for line in shown if not lineage.forgetting.echoed(line)))


def _is_as_generated(memory: Memory) -> bool:
    """What changed in a pattern or a summary since is then only upkeep."""
    return bool(memory.get("generated")) and not memory.is_rewritten


class _Undo:
    def __init__(self, change: Change) -> None:
        self.change = change
        self.conflicts: list[str] = []
        self.turns: set[str] = set()

    def _ledger(self, commit: Commit, path: str, before: bytes | None, after: bytes | None) -> None:
        added = set(parse_entries(after or b"")) - set(parse_entries(before or b""))
        gone = {str(entry) for entry in added if entry.kind not in _LASTING or (commit.op, entry.kind) in _TAKEN_BACK}
        if gone:
            self.change.write(
                path, "".join(line for line in self.change.read(path).splitlines(True) if line.strip() not in gone)
            )

    def _merge(self, path: str, before: bytes | None, after: bytes | None) -> None:
        merged = merge_file(path, after, self.change.read_bytes(path), before)
        if merged.conflicts and revert_rules(self.change, path, text_in(before) or "", text_in(after) or ""):
            return
        self.conflicts += [f"{path}, {where}" for where in merged.conflicts]
        self.change.write_bytes(path, merged.data)

    def _log(self, commit: Commit, path: str, before: bytes | None, after: bytes | None) -> None:
        known = {turn.id for turn in parse_log(text_in(before) or "", path)[0]}
        added = [turn for turn in parse_log(text_in(after) or "", path)[0] if turn.id not in known]
        self.turns |= {turn.id for turn in added if commit.op not in ("import", "undo")}
        self._merge(path, before, after)

    def remove(self, memory_id: str, as_made: bytes | None) -> None:
        change, memory = self.change, self.change.get(memory_id)
        if not memory:
            return
        made, now = parse_note(text_in(as_made) or change.read(memory.path)), parse_note(change.read(memory.path))
        keys = {**made.properties, **now.properties}.keys() - {*_UPKEEP_KEYS, "supersedes"}
        is_reworded = now.get("quote") == made.body.strip() and memory_id in change.ledger.keys("reworded")
        edits = [f"`{key}`" for key in sorted(keys) if made.items(key) != now.items(key)]
        edits += [f"line {now.body_line} (its text)"] * (made.body.strip() != now.body.strip())
        if not is_reworded and not _is_as_generated(memory):
            self.conflicts += [f"{memory.path}, {edit}" for edit in edits]
        newer = next(filter(None, map(change.get, linked_ids(memory, "superseded_by"))), None)
        for older in filter(None, map(change.get, linked_ids(memory, "supersedes"))):
            if memory.id in linked_ids(older, "superseded_by"):
                status = {} if newer or older.status != "superseded" else {"status": "active"}
                change.update(older, None, superseded_by=newer and memory.get("superseded_by"), **status)
        if newer:
            change.update(newer, supersedes=without_link(newer, "supersedes", memory))
        change.write_bytes(memory.path, None)
        change.changed.pop(memory_id, None)
        change.removed.add(memory_id)

    def _memory(self, memory_id: str, old: tuple[str, bytes] | None, new: tuple[str, bytes] | None) -> None:
        change, memory = self.change, self.change.get(memory_id)
        if not old:
            self.remove(memory_id, new[1] if new else None)
        elif memory and new:
            known = len(self.conflicts)
            self._merge(memory.path, old[1], new[1])
            if _is_as_generated(memory) and self.conflicts[known:]:
                del self.conflicts[known:]
                change.write_bytes(memory.path, change.before[memory.path])
            merged = change.changed[memory_id] = change.write_memory(memory.path, change.read(memory.path))
            if memory.path == new[0] != old[0]:
                change.move(merged, old[0])
        elif not memory and not new and change.read_bytes(old[0]) is None:
            change.write_memory(old[0], text_in(old[1]) or "")

    def commit(self, commit: Commit, files: list[FileChange]) -> None:
        olds: dict[str, tuple[str, bytes]] = {}
        news: dict[str, tuple[str, bytes]] = {}
        for path, before, after in file_versions(self.change.store, files):
            ids = memory_id_in(before), memory_id_in(after)
            # A note that was adopted as a memory is its author's, and goes back to being only that.
            if any(ids) and all(
                bool(each) == (data is not None) for each, data in zip(ids, (before, after), strict=True)
            ):
                olds |= {ids[0]: (path, before)} if before else {}
                news |= {ids[1]: (path, after)} if after else {}
            elif path.startswith(LEDGER_FOLDER):
                self._ledger(commit, path, before, after)
            elif path.startswith(LOG_FOLDER):
                self._log(commit, path, before, after)
            elif not is_view(path, after) or commit.op != "view edit":
                self._merge(path, before, after)
        for memory_id in {**olds, **news}:
            self._memory(memory_id, olds.get(memory_id), news.get(memory_id))

    def finish(self) -> None:
        """A memory that upkeep made later from an undone turn goes with it."""
        for memory in list(self.change.memories()) if self.turns else []:
            if memory.turns and self.turns.issuperset(memory.turns):
                self.remove(memory.id, None)
        self.change.record("undone", *sorted(self.turns | self.change.removed))
        if self.conflicts:
            places = "; ".join(dict.fromkeys(self.conflicts))
            raise VaultError(
                f"Later changes conflict with this: {places}. Nothing was changed. Undo or edit those first."
            )


def undo(
    store: Store, request: Request, viewer: Viewer, revision: str, session: str, by: str, since: datetime | None
) -> Undone:
    store.require_vault()
    if unfinished := store.repository.unfinished():
        raise VaultError(
            f"Git is in the middle of {unfinished}. Finish that, or go back to a branch, and run this again."
        )

    def build(change: Change) -> Undone:
        history = commits(store)
        if not (chosen := _chosen(store, viewer, history, revision, session, by, since)):
            raise VaultError(f"There is no such change to undo. `vaultmem log` shows the history.{shallow_note(store)}")
        if is_shallow(store) and not chosen[-1].parents:
            raise VaultError(f"What stood before {chosen[-1].rev[:8]} is not known.{shallow_note(store)}")
        work, files = _Undo(change), own_changes(store, chosen)
        for commit in chosen:
            work.commit(commit, files.get(commit.rev, []))
        work.finish()
        is_before_purge = any(each.op == "purge" for each in history[: history.index(chosen[0])])
        if is_before_purge and all(path.startswith(LEDGER_FOLDER) or VIEW.fullmatch(path) for path in change.after):
            raise VaultError("A purge has left nothing of that change to undo. Nothing was changed.")
        change.shows_diff = False
        if request.dry_run:
            previews.info(_preview(change, viewer))
        described = [{"commit": each.rev, "subject": _subject(store, viewer, each)} for each in chosen]
        # So that there is a commit even if its effect was gone already.
        change.record("undoes", *(commit.rev[:12] for commit in chosen))
        change.subject = described[0]["subject"] if len(chosen) == 1 else f"{len(chosen)} changes"
        change.trailers += [("Undoes", commit.rev) for commit in chosen]
        return Undone(described, sorted({*change.changed, *change.removed}))

    with store.locked():
        recovery.require_no_unfinished_purge(store)
        if not request.dry_run:
            journal.recover(store)
            if not journal.commit_pending(store):
                raise VaultError(
                    "The latest changes are not committed yet, so they cannot be undone. See `vaultmem doctor`."
                )
        return write(store, request, build, render=True)
