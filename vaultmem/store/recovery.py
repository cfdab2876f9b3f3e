"""Finishes what a git command of ours left undone when its process was killed."""

import os
import time
from contextlib import suppress

from vaultmem.errors import VaultError
from vaultmem.store.git import literal
from vaultmem.store.store import Store

# Holds the commit that a sync is moving the work tree to.
CHECKOUT = "checkout"
# Holds what a purge is destroying, from before its first step until after its last.
PURGE = "purge.json"
UNFINISHED_PURGE = "A purge was interrupted, so history may still hold its text."
FINISH_PURGE = "Run the same `vaultmem purge` again, or `vaultmem doctor --fix`."
_ORPHAN_SECONDS = 10
# What git makes while it works, and will not overwrite.
_LOCKS = (
    *("*.lock", "refs/**/*.lock", "logs/**/*.lock", "objects/*.lock", "objects/info/**/*.lock"),
    *("gc.pid", "packed-refs.new"),
)


def has_unfinished_purge(store: Store) -> bool:
    return (store.state / PURGE).exists()


def require_no_unfinished_purge(store: Store) -> None:
    if has_unfinished_purge(store):
        raise VaultError(f"{UNFINISHED_PURGE} {FINISH_PURGE}")


def _is_git_running(store: Store) -> bool:
    import psutil

    for process in psutil.process_iter(["name"]):
        with suppress(psutil.Error):
            is_live_git = (process.info["name"] or "").startswith("git") and process.status() != psutil.STATUS_ZOMBIE
            if is_live_git and f"{process.cwd()}{os.sep}".startswith(f"{store.repository.top}{os.sep}"):
                return True
    return False


def clear_own_locks(store: Store) -> None:
    """Only after a process of ours died holding the vault, and only locks made since it took it. Others' stay."""
    if store.abandoned_at is None:
        return
    deadline = time.monotonic() + _ORPHAN_SECONDS
    while (is_running := _is_git_running(store)) and time.monotonic() < deadline:
        time.sleep(0.05)
    folder = store.repository.folder
    locks = [lock for name in _LOCKS for lock in folder.glob(name)]
    for lock in [] if is_running else locks:
        with suppress(FileNotFoundError):
            if lock.stat().st_mtime >= store.abandoned_at:
                lock.unlink()
    store.abandoned_at = None


def finish_checkout(store: Store) -> None:
    """Git writes files in place, so some may be old, new, cut short or missing. A file saved since stays."""
    marker, repository = store.state / CHECKOUT, store.repository
    if not marker.exists():
        return
    head, target = repository.head(), repository.commit_named(marker.read_text() or "HEAD")
    if target and head != target and repository.is_ancestor(head, target):
        paths = repository.names("diff", "--name-only", "-z", "--no-renames", head, target)
        blobs = iter(repository.contents([(path, f"{each}:./{path}") for path in paths for each in (head, target)]))
        wanted = []
        for path, old, new in ((path, next(blobs), next(blobs)) for path in paths):
            now = (store.root / path).read_bytes() if (store.root / path).is_file() else None
            if new is None and now == old:
                (store.root / path).unlink()
            elif new is not None and (now == old or new.startswith(now or b"")):
                wanted.append(path)
        specs = b"".join(os.fsencode(literal(path)) + b"\0" for path in paths)
        if paths:
            repository.run("reset", "--quiet", target, "--pathspec-from-file=-", "--pathspec-file-nul", stdin=specs)
        repository.run(
            "checkout-index", "--force", "-z", "--stdin", stdin=b"".join(os.fsencode(p) + b"\0" for p in wanted)
        )
        repository.run("update-ref", "HEAD", target, head)
        store.listing.rescan()
    marker.unlink()


def clear_stale_ref_lock(store: Store, ref: str) -> None:
    """A fetch runs outside the vault's lock. A copy of the remote's branch is safe to write again."""
    if not _is_git_running(store):
        (store.repository.folder / f"{ref}.lock").unlink(missing_ok=True)
