"""The versions of one note, across its moves and its deletion."""

from dataclasses import dataclass

from vaultmem.errors import VaultError
from vaultmem.history.commits import Commit, commits, file_changes, shallow_note
from vaultmem.history.log import log_entry
from vaultmem.manage.reading import NoSuchNoteError, only, with_reader
from vaultmem.manage.writing import mark_private, require_own_note
from vaultmem.notes.links import Resolver
from vaultmem.notes.properties import parse_note
from vaultmem.search.index import Index
from vaultmem.store.change import Change
from vaultmem.store.git import literal
from vaultmem.store.log import LOG_FOLDER
from vaultmem.store.memory import is_kept_out
from vaultmem.store.merge import memory_id_in, text_in
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer, note_audience


@dataclass(frozen=True)
class Version:
    """`path` is where the note stood then."""

    commit: str
    time: str
    author: str
    op: str
    subject: str
    path: str
    is_deleted: bool


@dataclass(frozen=True)
class _Step:
    commit: Commit
    path: str
    data: bytes | None


def _former_path(store: Store, commit: Commit, path: str) -> str:
    if commit.trailer("To") == path:
        return commit.trailer("From")
    renames = ("diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--name-status", "--no-commit-id", "--relative")
    fields = store.repository.names(*renames, commit.rev)
    return dict(zip(fields[2::3], fields[1::3], strict=True)).get(path, "")


def _steps(store: Store, path: str, start: str = "HEAD") -> list[_Step]:
    """Newest first. Git's own `--follow` would go on into any note that this one began as a copy of."""
    found = commits(store, "--no-merges", start, "--", literal(path))
    changes = file_changes(store, (commit.rev for commit in found), literal(path))
    pairs = [(commit, changes[commit.rev][0]) for commit in found if changes.get(commit.rev)]
    contents, steps = store.repository.contents([(path, change.after) for _, change in pairs]), []
    for (commit, change), data in zip(pairs, contents, strict=True):
        steps.append(_Step(commit, path, data))
        if not change.before and (former := _former_path(store, commit, path)):
            return steps + _steps(store, former, f"{commit.rev}^")
    return steps


def _may_see(store: Store, viewer: Viewer, data: bytes | None) -> bool:
    note = parse_note(text_in(data) or "")
    if is_kept_out(note) or not viewer.sees(note_audience(note)):
        return False
    if not (memory_id := memory_id_in(data)):
        return True
    return note.get("status") != "forgotten" and memory_id not in store.lineage(viewer).hidden


def _deleted(store: Store, viewer: Viewer, reference: str) -> tuple[str, list[_Step]]:
    """A note that is gone is seen by those who could see its last version."""
    listed = store.repository.names("log", "-z", "--format=", "--name-only", "--diff-filter=D", "-M", "--relative")
    gone = {path for path in listed if not store.listing.is_excluded(path) and not (store.root / path).exists()}
    gone |= {path for path in store.repository.names("ls-files", "-z", "--deleted") if store.listing.may_hold(path)}
    found = {}
    for path in Resolver(gone).candidates(store.relative(reference.strip("[]"))):
        steps = _steps(store, path)
        last = next((step.data for step in steps if step.data is not None), None)
        if last is not None and _may_see(store, viewer, last) and not path.startswith(LOG_FOLDER):
            found[path] = steps
    path = only(reference, list(found))
    return path, found[path]


def _find(index: Index, viewer: Viewer, reference: str) -> tuple[str, list[_Step]]:
    index.store.require_vault()
    try:
        path = with_reader(index, viewer, lambda reader: reader.find(reference))
    except NoSuchNoteError:
        return _deleted(index.store, viewer, reference)
    return path, _steps(index.store, path)


def versions(index: Index, viewer: Viewer, reference: str) -> list[Version]:
    found = []
    with index.store.listing.held():
        for step in _find(index, viewer, reference)[1]:
            commit = step.commit
            entry = log_entry(index.store, commit, viewer)
            if not _may_see(index.store, viewer, step.data) or (not entry and step.path.startswith(LOG_FOLDER)):
                continue
            # A move's subject names another note, and a capture's quotes a turn. Either may be hidden.
            is_foreign = step.path.startswith(LOG_FOLDER) or commit.trailer("To") not in ("", step.path)
            subject = entry.subject if entry and not is_foreign else ""
            time = commit.time(index.store).isoformat()
            found.append(
                Version(commit.rev, time, commit.by, commit.op or "edit", subject, step.path, step.data is None)
            )
    return found


def restore(change: Change, index: Index, viewer: Viewer, reference: str, revision: str) -> str:
    """Give the note the content that it had at `revision`, at the path that it has now."""
    store = change.store
    path, steps = _find(index, viewer, reference)
    if not (named := store.repository.commit_named(revision)):
        raise VaultError(f"No commit is named {revision!r}. `vaultmem note history` lists them.{shallow_note(store)}")
    step = next((step for step in steps if store.repository.is_ancestor(step.commit.rev, named)), None)
    if not step or step.data is None:
        last = next((f", such as {step.commit.rev[:8]}" for step in steps if step.data is not None), "")
        raise VaultError(f"{path} was not there at {revision}. Name a commit from `vaultmem note history`{last}.")
    if not _may_see(store, viewer, step.data):
        raise VaultError(f"At {revision}, {path} was kept out or another agent's. Use git to bring that version back.")
    for text in (None, text_in(step.data) or ""):
        require_own_note(change, path, "restored", text)
    change.write_bytes(path, step.data)
    mark_private(change, path)
    change.subject = f"restore {path} as of {step.commit.rev[:8]}"
    return path
