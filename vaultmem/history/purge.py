"""Destroys a memory or a string: in the notes, in all of history, and in this machine's state and caches."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path

from vaultmem.config import cache_folder
from vaultmem.errors import VaultError
from vaultmem.history.commits import commits, is_shallow, shallow_note
from vaultmem.history.scrub import MARK, Scrub
from vaultmem.history.sync import require_own_repository
from vaultmem.history.why import steps_of
from vaultmem.language.dates import without_dates
from vaultmem.notes.escape import unescape
from vaultmem.notes.names import stem
from vaultmem.notes.properties import parse_note
from vaultmem.store import journal
from vaultmem.store.change import Change
from vaultmem.store.git import Repository
from vaultmem.store.lineage import family
from vaultmem.store.log import parse_log
from vaultmem.store.memory import Memory, linked_path
from vaultmem.store.merge import text_in
from vaultmem.store.store import Store
from vaultmem.store.writer import Request, apply
from vaultmem.views import write

_LEAST_BYTES = 4
_STRUCTURE = (
    "memory_id type tier status active importance reliability scope personal agent created source tags vaultmem"
)


@dataclass(frozen=True)
class Purged:
    """`files` are today's that hold it. `commits` is how many were rewritten; in a dry run, how many there are."""

    memory_id: str | None
    files: list[str]
    commits: int
    remotes: list[str] = field(default_factory=list)


def _scrub_for(store: Store, memory: Memory) -> Scrub:
    """Every wording and name that it ever had, the turns that said it, and the replies that echoed them."""
    gone = [memory, *family(memory, store.catalog())]
    texts, turns = set(), set()
    for each in gone:
        steps = steps_of(store, each)
        notes = [parse_note(text_in(data) or "") for data in store.repository.blobs([s[1].after or "-" for s in steps])]
        for text in [each.text, *each.items("quote"), *(unescape(note.body) for note in notes)]:
            texts |= {line.strip() for form in (text, without_dates(text)) for line in form.split("\n")}
        texts |= {each.statement, stem(each.path), *(stem(change.path) for _, change, _ in steps)}
        for path in {
            linked_path(link) for link in (each.source, *each.items("sources"))
        } & store.listing.stamps().keys():
            logged = parse_log(text_in((store.root / path).read_bytes()) or "", path)[0]
            for turn, reply in zip(logged, [*logged[1:], None], strict=False):
                if turn.id in each.turns:
                    turns |= {turn.id, *([reply.id] if reply and reply.role == "assistant" else [])}
    # A word or two would be found in notes that have nothing to do with it.
    telling = (text for text in texts if len(text.encode()) >= 2 * _LEAST_BYTES and any(map(str.isalnum, text)))
    # In a log that someone else wrote, no id marks the words.
    quotes = [each.get("quote") for each in gone if each.get("source_hashes") and each.get("quote")]
    return Scrub(sorted(telling), [each.id for each in gone], sorted(turns), quotes)


def _all_files(store: Store) -> list[str]:
    found = []
    for folder, folders, names in os.walk(store.root):
        folders[:] = [name for name in folders if name not in (".git", "node_modules")]
        files = (Path(folder, name) for name in names if name != ".git")
        found += [file.relative_to(store.root).as_posix() for file in files if not file.is_symlink()]
    return sorted(found)


def _scrub_files(change: Change, scrub: Scrub) -> list[str]:
    touched = []
    for path in _all_files(change.store):
        before = (change.store.root / path).read_bytes()
        after, new_path = scrub.content(before), scrub.path(path)
        if (after, new_path) != (before, path):
            touched.append(path)
            change.write_bytes(path, None)
            change.write_bytes(new_path, after)
            # An edited turn would be mined again.
            change.record(
                "mined", *(turn.key for turn in parse_log(text_in(after) or "", path)[0] if MARK in turn.text)
            )
    change.subject, change.shows_diff = f"{len(touched)} files", False
    return touched


def _scrub_state(store: Store, scrub: Scrub) -> None:
    def scrubbed(value: object) -> object:
        if isinstance(value, dict):
            return {key: scrubbed(each) for key, each in value.items()}
        return (
            list(map(scrubbed, value))
            if isinstance(value, list)
            else scrub.in_messages.text(value)
            if isinstance(value, str)
            else value
        )

    for folder in ("spool", "sessions", "pending"):
        for file in (store.state / folder).glob("*"):
            journal.save_state(file, scrubbed(journal.load_state(file)))  # type: ignore[arg-type]
    for name in ("problems.log", "runs.json"):
        (store.state / name).unlink(missing_ok=True)
    for folder_path in (store.state / "views", store.repository.folder / "rr-cache", cache_folder(store.root)):
        shutil.rmtree(folder_path, ignore_errors=True)


def _rewrite(store: Store, scrub: Scrub) -> list[str]:
    """In a copy, so that a failure leaves this repository whole. Returns the old commits that changed."""
    repository, copy = store.repository, store.state / "purge.git"
    shutil.rmtree(copy, ignore_errors=True)
    try:
        for ref in repository.run("for-each-ref", "--format=%(refname)", "refs/remotes", "refs/original").split():
            repository.run("update-ref", "--no-deref", "-d", ref)
        before = repository.run("rev-list", "--all", "--parents").splitlines()
        repository.run("clone", "--quiet", "--mirror", "--no-hardlinks", ".", str(copy))
        env = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")} | {"GIT_DIR": "."}
        command = [sys.executable, "-P", "-m", "vaultmem.history.rewrite"]
        done = subprocess.run(command, cwd=copy, env=env, input=json.dumps(asdict(scrub)).encode(), capture_output=True)
        if done.returncode:
            said = scrub.text(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
            raise VaultError(
                f"History could not be rewritten: {said}. It is gone from the notes; run `purge --text` again."
            )
        kept = set(Repository(copy).run("--git-dir=.", "rev-list", "--all").split())
        repository.run("fetch", "--quiet", "--update-head-ok", "--no-tags", str(copy), "+refs/*:refs/*")
    finally:
        shutil.rmtree(copy, ignore_errors=True)
    repository.run("reset", "--quiet")
    repository.run("reflog", "expire", "--expire=now", "--all")
    repository.drop_unreachable()
    return [line for line in before if line.split()[0] not in kept]


def _check(store: Store, target: Memory | str) -> None:
    require_own_repository(store, "purge")
    repository = store.repository
    if isinstance(target, str) and (len(target.strip().encode()) < _LEAST_BYTES or target.lower() in _STRUCTURE):
        raise VaultError(f"{target!r} is too short or too common to purge safely. Give more of the text.")
    if unfinished := repository.unfinished():
        raise VaultError(f"Git is in the middle of {unfinished}. Finish that, or go back to a branch, and purge again.")
    if is_shallow(store):
        raise VaultError(f"A purge needs all of the history.{shallow_note(store)}")
    if repository.commit_named("refs/stash") or repository.run("worktree", "list").count("\n") > 1:
        raise VaultError("A purge would lose git's stashes and break other work trees. Apply or remove those first.")


def purge(store: Store, request: Request, target: Memory | str) -> Purged:
    _check(store, target)
    memory_id, remotes = None if isinstance(target, str) else target.id, store.repository.run("remote").split()
    with store.locked():
        write(store, request, lambda change: None)
        scrub = Scrub([target.strip()]) if isinstance(target, str) else _scrub_for(store, target)
        files = apply(store, request, lambda change: _scrub_files(change, scrub))
        if request.dry_run:
            return Purged(memory_id, files, len(commits(store)), remotes)
        if not journal.commit_pending(store):
            raise VaultError("It is gone from the notes, but git cannot commit now. Run `purge --text` again later.")
        changed = [line.split() for line in _rewrite(store, scrub)]
        old = {commit for commit, *_ in changed}

        def note_purged(change: Change) -> None:
            # Any history that holds a purged commit holds one of the first.
            change.record("purged", *(commit for commit, *parents in changed if old.isdisjoint(parents)))
            change.subject = "history rewritten"

        _scrub_state(store, scrub)
        write(store, request, note_purged, render=True)
    return Purged(memory_id, [scrub.path(path) for path in files], len(old), remotes)
