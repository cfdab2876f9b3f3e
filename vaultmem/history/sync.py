"""Commits what is pending, pulls, merges and pushes. It never forces, and never leaves a merge half done."""

import os
import random
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field

from vaultmem.errors import VaultError
from vaultmem.history.commits import is_shallow, shallow_note
from vaultmem.history.join import join
from vaultmem.memory.reconcile import compare
from vaultmem.notes.files import read_note
from vaultmem.privacy.secrets import redact
from vaultmem.store import journal, recovery
from vaultmem.store.change import Change
from vaultmem.store.git import GitError
from vaultmem.store.ledger import LEDGER_FOLDER
from vaultmem.store.merge import is_ours_to_merge
from vaultmem.store.repair import repair
from vaultmem.store.store import Store
from vaultmem.store.writer import Request
from vaultmem.views import write

_ATTEMPTS = 6
_LOST_RACE = re.compile(r"fetch first|non-fast-forward|cannot lock ref|failed to update ref|incorrect old value")


@dataclass
class Synced:
    """Commits taken in and sent, and the files of which two versions were kept."""

    remote: str
    branch: str
    pulled: int = 0
    pushed: int = 0
    conflicts: list[str] = field(default_factory=list)


def require_own_repository(store: Store, what: str) -> None:
    store.require_vault()
    if store.repository.top != store.root:
        raise VaultError(
            f"`{what}` would act on all of {store.repository.top}, not only the vault. Use git itself there."
        )


def _upstream(store: Store, named: str) -> tuple[str, str]:
    repository = store.repository
    local = repository.attempt("symbolic-ref", "--short", "HEAD")[1].decode().strip()
    remotes = repository.run("remote").split()
    remote = named or repository.config(f"branch.{local}.remote") or ("origin" if len(remotes) != 1 else remotes[0])
    if remote not in remotes:
        raise VaultError(f"The vault has no remote {remote!r}. Add one: git -C {store.root} remote add {remote} URL")
    return remote, repository.config(f"branch.{local}.merge").removeprefix("refs/heads/") or local


def _talk(store: Store, *arguments: str) -> str:
    """Git's complaint; empty if all went well. Nothing may prompt, as nobody may be there to answer."""
    env = {
        "GIT_ASKPASS": "",
        "SSH_ASKPASS": "",
        "SSH_ASKPASS_REQUIRE": "never",
        "GCM_INTERACTIVE": "never",
        "LC_ALL": "C",
    }
    ssh = os.environ.get("GIT_SSH_COMMAND") or store.repository.config("core.sshCommand") or "ssh"
    if re.match(r"(?:\S*/)?ssh(?: |$)", ssh) and not os.environ.get("GIT_SSH"):
        env["GIT_SSH_COMMAND"] = f"{ssh} -o BatchMode=yes -o ConnectTimeout=15"
    seconds = store.settings.sync_timeout
    stalled = ("-c", "http.lowSpeedLimit=1", "-c", f"http.lowSpeedTime={min(seconds, 20)}")
    code, _, error = store.repository.attempt(*stalled, *arguments, env=env, seconds=seconds)
    return redact(" ".join(error.split())) or "it failed" if code else ""


def _unreachable(remote: str, complaint: str) -> VaultError:
    is_locked = re.search(r"could not read (?:Username|Password)|Authentication|Permission denied|Host key", complaint)
    cure = "Set up an SSH key or a credential helper, as sync never prompts" if is_locked else "Sync again later"
    return VaultError(f"Cannot sync with {remote}: {complaint[:300]} Your notes are safe here. {cure}.")


def _refuse_purged(store: Store, tracking: str) -> None:
    repository = store.repository
    known = repository.attempt("grep", "-h", " purged ", tracking, "--", LEDGER_FOLDER)[1].decode(errors="replace")
    purged = sorted(store.ledger().keys("purged") | set(re.findall(r"\b[0-9a-f]{40,64}\b", known)))
    if any(repository.is_ancestor(commit, tracking) for commit in purged):
        repository.run("update-ref", "-d", tracking)
        repository.drop_unreachable()
        raise VaultError(
            "The remote still holds commits that were purged, and pulling would bring the text back. Replace its "
            "history from the clone that ran the purge, with `git push --force`; then clone afresh everywhere else."
        )
    if any(repository.is_ancestor(commit, "HEAD") for commit in purged):
        raise VaultError(
            "This clone holds commits that were purged elsewhere. Clone the remote afresh, copy over any notes "
            "that were never synced, and delete this one."
        )


def _repair(store: Store, request: Request, paths: list[str], is_merge: bool = False) -> None:
    def build(change: Change) -> None:
        change.subject = "views rebuilt"
        for path in paths:
            with suppress(VaultError):
                if "<<<<<<<" in read_note(store.root, path).text:
                    repair(change, path)

        # Each machine may have replaced the same memory with something else.
        arrived = filter(None, map(change.catalog.by_path.get, paths if is_merge else []))
        for memory in [each for each in arrived if each.status == "active"]:
            compare(change, memory)

    write(store, request, build, render=True)


def _finish_merge(store: Store, request: Request) -> None:
    """One that another client gave up on, if only logs and views stand in its way."""
    repository = store.repository
    stuck = repository.names("diff", "--name-only", "-z", "--diff-filter=U")
    if repository.unfinished() == "a merge" and stuck and all(map(is_ours_to_merge, stuck)) and not request.dry_run:
        repository.run("update-index", "--add", "--remove", "--", *stuck)
        repository.run(
            "commit", "--quiet", "--no-edit", env=repository.signature(store.zoned(store.settings.now()).isoformat())
        )
        _repair(store, request, stuck)
    if unfinished := repository.unfinished():
        raise VaultError(f"Git is in the middle of {unfinished}. Finish that, or go back to a branch, and sync again.")


def _commit_everything(store: Store, request: Request) -> None:
    """Other programs' hidden files are left to them."""
    journal.recover(store)
    _repair(store, request, [])
    if not journal.commit_pending(store):
        raise VaultError("Git cannot commit now, so nothing was synced. `vaultmem doctor` says why.")
    edited = [path for path in store.repository.dirty() if path[0] != "." or path.startswith(".vaultmem/")]
    journal.commit_outside_edits(store, [path for path in edited if not path.endswith("/")])


def _take_in(store: Store, request: Request, theirs: str, synced: Synced) -> None:
    repository, head = store.repository, store.repository.head()
    if repository.is_ancestor(theirs, head):
        return
    if is_shallow(store) and repository.attempt("merge-base", head, theirs)[0]:
        raise VaultError(f"The two histories have no known start in common.{shallow_note(store)}")
    pulled, target, conflicts = _count(store, f"{head}..{theirs}"), theirs, list[str]()
    if not repository.is_ancestor(head, theirs):
        message = f"sync: merge {synced.remote}\n\nVaultmem-Op: sync\nVaultmem-Agent: {request.agent}\n"
        target, conflicts = join(store, head, theirs, message, request.agent)
    journal.write_atomically(store.state / recovery.CHECKOUT, target.encode())
    try:
        repository.run("merge", "--ff-only", "--quiet", "--no-autostash", target)
    finally:
        (store.state / recovery.CHECKOUT).unlink()
        store.listing.rescan()
    synced.pulled += pulled
    synced.conflicts += conflicts
    _repair(
        store, request, repository.names("diff", "--name-only", "-z", "--no-renames", head, target), target != theirs
    )


def _count(store: Store, revisions: str) -> int:
    return int(store.repository.run("rev-list", "--count", revisions))


def sync(store: Store, request: Request, named: str = "") -> Synced:
    require_own_repository(store, "sync")
    repository = store.repository
    with store.locked():
        recovery.require_no_unfinished_purge(store)
        if not request.dry_run:
            journal.recover(store)
        _finish_merge(store, request)
    synced = Synced(*_upstream(store, named))
    tracking, complaint = f"refs/remotes/{synced.remote}/{synced.branch}", ""
    for attempt in range(_ATTEMPTS):
        time.sleep(random.random() * 0.2 * attempt)
        # The network is used without the lock, so that no agent waits on it.
        complaint = _talk(
            store, "fetch", "--quiet", "--no-tags", synced.remote, f"+refs/heads/{synced.branch}:{tracking}"
        )
        if complaint and "couldn't find remote ref" not in complaint:
            if "cannot lock ref" in complaint:
                recovery.clear_stale_ref_lock(store, tracking)
                continue
            raise _unreachable(synced.remote, complaint)
        theirs = "" if complaint else repository.commit_named(tracking)
        with store.locked():
            if theirs:
                _refuse_purged(store, tracking)
            if not request.dry_run:
                _commit_everything(store, request)
            try:
                if theirs and not request.dry_run:
                    _take_in(store, request, theirs, synced)
            except GitError as error:
                # Most likely a file was saved just now; the next round commits it first.
                complaint = str(error)
                continue
            ahead = _count(store, f"{theirs}..HEAD" if theirs else "HEAD")
        if request.dry_run:
            return Synced(synced.remote, synced.branch, _count(store, f"HEAD..{theirs}") if theirs else 0, ahead)
        complaint = _talk(store, "push", "--quiet", synced.remote, f"HEAD:refs/heads/{synced.branch}") if ahead else ""
        if not complaint:
            synced.pushed = ahead
            return synced
        if not _LOST_RACE.search(complaint):
            break
    raise _unreachable(synced.remote, complaint)
