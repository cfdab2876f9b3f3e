"""Makes a change durable. It is noted before any file is replaced, and the note stays until git has the commit."""

import hashlib
import json
import os
import shutil
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from vaultmem.errors import VaultError, warn
from vaultmem.notes.files import inside, read_bytes
from vaultmem.store import interim, recovery
from vaultmem.store.change import Change, FileChangedError
from vaultmem.store.git import GitError
from vaultmem.store.secrets import new_secrets
from vaultmem.store.store import Store
from vaultmem.store.swap import swap

# In the vault, because a rename is atomic only within one file system.
STAGING = ".vaultmem/tmp"
_SYNC_EACH_BELOW = 50


@dataclass
class Pending:
    message: str
    when: str
    author: str
    is_batched: bool = False
    # The hash that each path has after the change; empty for a deleted file.
    written: dict[str, str] = field(default_factory=dict)
    # Until they are all in place: each path's staged file, and the hash of what it replaces.
    staged: dict[str, tuple[str, str]] = field(default_factory=dict)
    file: str = ""
    session: str = ""
    # Only if git was in the middle of something.
    versions: interim.Versions = field(default_factory=dict)

    def continues(self, agent: str, session: str) -> bool:
        """One conversation to a batch, so that `undo --session` takes back no other's turns."""
        return self.is_batched and self.author == agent and (self.session == session or not (self.session and session))


def _hash(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


def write_atomically(path: Path, data: bytes, durable: bool = False) -> None:
    """For this machine's own state; notes are written through `writer.apply`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}.tmp")
    try:
        _write(temporary, data, durable)
        os.replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def load_state(path: Path) -> dict[str, Any]:
    """Empty if it is missing or damaged."""
    try:
        state = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return state if isinstance(state, dict) else {}


def save_state(path: Path, state: Mapping[str, object]) -> None:
    write_atomically(path, json.dumps(state).encode())


def _write(path: Path, data: bytes, durable: bool) -> None:
    with open(path, "wb") as file:
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _save(store: Store, record: Pending) -> None:
    write_atomically(store.state / "pending" / record.file, json.dumps(asdict(record)).encode())


def pending(store: Store) -> list[Pending]:
    records = []
    for file in sorted((store.state / "pending").glob("*.json")):
        try:
            records.append(Pending(**json.loads(file.read_bytes())))
        except (ValueError, TypeError, FileNotFoundError):
            # Torn by a power cut. Its files are then committed as outside edits.
            file.unlink(missing_ok=True)
    return records


def save(change: Change) -> Pending:
    """Put the change's files in place: all of them, or none if one was saved by someone else meanwhile."""
    store = change.store
    when = store.zoned(change.now).isoformat()
    record = Pending(change.message(), when, change.agent, change.is_batched, file=f"{time.time_ns()}.json")
    record.session = change.session
    staging = inside(store.root, STAGING)
    path = STAGING
    try:
        staging.mkdir(parents=True, exist_ok=True)
        for number, (path, data) in enumerate(change.after.items()):
            target = inside(store.root, path).resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
                raise PermissionError(13, "it is read-only")
            name = "" if data is None else f"{record.file}-{number}"
            if data is not None:
                _write(staging / name, data, durable=len(change.after) < _SYNC_EACH_BELOW)
                if target.exists():
                    shutil.copymode(target, staging / name)
            record.staged[path] = (name, _hash(change.before[path]))
            record.written[path] = _hash(data)
        if len(change.after) >= _SYNC_EACH_BELOW and hasattr(os, "sync"):
            os.sync()
        if store.repository.unfinished():
            record.versions = _keep_versions(change)
        _save(store, record)
        for path in change.after:
            if read_bytes(store.root, path) != change.before[path]:
                raise FileChangedError(path)
    except (OSError, FileChangedError) as error:
        (store.state / "pending" / record.file).unlink(missing_ok=True)
        shutil.rmtree(staging, ignore_errors=True)
        if isinstance(error, OSError):
            raise VaultError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from None
        raise
    _put_in_place(store, record)
    return record


def _keep_versions(change: Change) -> interim.Versions:
    interim.prune(change.store, (record.versions for record in pending(change.store)))
    pairs = {path: (change.before[path], after) for path, after in change.after.items()}
    for data in {data for pair in pairs.values() for data in pair if data is not None}:
        write_atomically(interim.folder(change.store) / _hash(data), data)
    return {path: (_hash(before), _hash(after)) for path, (before, after) in pairs.items()}


def _replay(store: Store) -> None:
    """Once a rebase or merge is over, whichever way it ended, put back what was saved during it."""
    records = [record for record in pending(store) if record.versions]
    if not records or store.repository.unfinished():
        return
    change = Change(store, "sync", "")
    change.subject = "changes made during a rebase or merge"
    for record in records:
        interim.replay(change, record.versions)
    if change.after:
        edited = store.repository.dirty(change.after)
        hold(store, save(change), edited)
    for record in records:
        record.versions = {}
        _save(store, record)
    interim.prune(store, [])


def _aside(store: Store, record: Pending, path: str) -> Path:
    return store.root / STAGING / f"{record.file}-was-{_hash(os.fsencode(path))[:16]}"


def late_saves(change: Change, record: Pending) -> dict[str, bytes]:
    """What others saved after the last check, into the files that the change then replaced."""
    saves = {}
    for path in change.after:
        aside = _aside(change.store, record, path)
        with suppress(FileNotFoundError):
            if change.before[path] and not aside.stat().st_size:
                # An editor empties a file before it writes it.
                time.sleep(0.2)
            if (data := aside.read_bytes()) and data != change.before[path]:
                saves[path] = data
            aside.unlink()
    return saves


def _put_in_place(store: Store, record: Pending) -> None:
    (store.root / STAGING).mkdir(parents=True, exist_ok=True)
    # New files first and deletions last: a note that moves is never absent.
    for path, (name, _) in sorted(record.staged.items(), key=lambda item: (not item[1][0], not item[1][1])):
        target = inside(store.root, path).resolve()
        swap(store.root / STAGING / name if name else None, target, _aside(store, record, path))
        if not name and path.count("/") > 1:
            # As git would. The vault's top folders stay.
            for folder in target.parents[: path.count("/") - 1]:
                with suppress(OSError):
                    folder.rmdir()
    store.listing.touch(record.written)
    record.staged = {}
    _save(store, record)


def recover(store: Store) -> None:
    """Finish a change whose process died. A file that someone has saved since stays theirs."""
    for record in pending(store):
        if record.staged:
            record.staged = {
                path: (name, replaces)
                for path, (name, replaces) in record.staged.items()
                if (not name or (store.root / STAGING / name).exists())
                and _hash(read_bytes(store.root, path)) == replaces
            }
            _put_in_place(store, record)
    recovery.clear_own_locks(store)
    recovery.finish_checkout(store)
    _replay(store)
    for leftover in (*inside(store.root, STAGING).glob("*.json-*"), *(store.state / "pending").glob(".*.tmp")):
        leftover.unlink()


def commit_outside_edits(store: Store, paths: list[str], author: str = "") -> list[str]:
    """Commit what others changed in these files. Returns those held back because they hold a new secret."""
    repository = store.repository
    findings = [
        finding
        for path in paths
        for finding in new_secrets(path, read_bytes(store.root, path), lambda name: repository.blob("HEAD", name))
    ]
    for finding in findings:
        warn(f"{finding} The file is saved, but not committed until then.")
    held = list(dict.fromkeys(finding.path for finding in findings))
    if clean := [path for path in paths if path not in held]:
        subject = " ".join(clean[0].split()) if len(clean) == 1 else f"{len(clean)} files"
        message = f"outside edit: {subject}\n\nVaultmem-Op: outside edit\n"
        message += f"Vaultmem-Agent: {author}\n" if author else ""
        repository.commit(clean, message, store.zoned(store.settings.now()).isoformat(), author)
    return held


def _follows(record: Pending, last: Pending) -> bool:
    """Whether nobody else changed their files in between, so that both can be replayed as one."""
    return all(last.versions[path][1] == record.versions[path][0] for path in last.versions.keys() & record.versions)


def _merge_batches(store: Store, records: list[Pending]) -> list[Pending]:
    merged: list[Pending] = []
    for record in records:
        last = merged[-1] if merged else None
        if last and record.is_batched and last.continues(record.author, record.session) and _follows(record, last):
            record.versions = last.versions | {
                path: (last.versions.get(path, pair)[0], pair[1]) for path, pair in record.versions.items()
            }
            record.session = record.session or last.session
            record.written = last.written | record.written
            trailers = dict.fromkeys(line for each in (last, record) for line in each.message.splitlines()[2:])
            op = "capture" if "Vaultmem-Op: capture" in trailers else "use"
            kept = "".join(f"{line}\n" for line in trailers if not line.startswith("Vaultmem-Op: "))
            subject = "logged turns" if op == "capture" else "memories used"
            record.message = f"{op}: {subject}\n\nVaultmem-Op: {op}\n{kept}"
            _save(store, record)
            (store.state / "pending" / merged.pop().file).unlink()
        merged.append(record)
    return merged


def commit_pending(store: Store) -> bool:
    """Commit each saved change, oldest first. False if git cannot take them now."""
    _replay(store)
    records = _merge_batches(store, pending(store))
    latest = {path: written for record in records for path, written in record.written.items()}
    try:
        if records and (unfinished := store.repository.unfinished()):
            raise GitError(f"git is in the middle of {unfinished}")
        for record in records:
            dirty = store.repository.dirty(record.written)
            edited = [path for path in dirty if _hash(read_bytes(store.root, path)) != latest[path]]
            held = commit_outside_edits(store, edited)
            if ours := [path for path in dirty if path not in edited]:
                store.repository.commit(ours, record.message, record.when, record.author)
            if held:
                record.written = dict.fromkeys(held, "held")
                _save(store, record)
            else:
                (store.state / "pending" / record.file).unlink()
    except GitError as error:
        warn(f"Saved, but not committed yet: {error}. The commit follows on the next run.")
        return False
    return True


def prepare(store: Store, change: Change) -> list[str]:
    """Commit edits pending in the files that `change` will write. Returns those that stay uncommitted."""
    records = pending(store)
    latest = {path: written for record in records for path, written in record.written.items()}
    unknown = [path for path in change.after if latest.get(path) != _hash(change.before[path])]
    edited: list[str] = []
    try:
        edited = store.repository.dirty(unknown)
        is_blocked = store.repository.unfinished() or (edited and records and not commit_pending(store))
        if is_blocked:
            return edited
        return commit_outside_edits(store, store.repository.dirty(edited) if records else edited)
    except GitError:
        return edited


def hold(store: Store, record: Pending, paths: list[str]) -> None:
    """Mark files that hold someone else's uncommitted edit, so that they get the secret check when committed."""
    record.written |= dict.fromkeys(paths, "held")
    _save(store, record)
