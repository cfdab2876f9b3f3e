"""Destroys a memory or a string: in the notes, in all of history, and in this machine's state and caches."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path

from vaultmem.config import cache_folder
from vaultmem.errors import VaultError
from vaultmem.history.commits import commits, file_versions, is_shallow, shallow_note
from vaultmem.history.scrub import MARK, Scrub
from vaultmem.history.sync import require_own_repository
from vaultmem.history.why import steps_of
from vaultmem.language.dates import without_dates
from vaultmem.notes.escape import unescape
from vaultmem.notes.names import stem
from vaultmem.notes.properties import parse_note
from vaultmem.store import interim, journal, overwrites, recovery
from vaultmem.store.change import Change
from vaultmem.store.forgetting import Forgetting
from vaultmem.store.git import Repository
from vaultmem.store.lineage import family, sharing_fate
from vaultmem.store.log import parse_log
from vaultmem.store.memory import Memory
from vaultmem.store.merge import text_in
from vaultmem.store.store import Store
from vaultmem.store.turns import log_paths, logged
from vaultmem.store.visibility import Viewer
from vaultmem.store.writer import Request, apply
from vaultmem.views import write

_LEAST_BYTES = 4
_TEXT_FILES = (".md", ".txt", ".json", ".canvas")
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


@dataclass
class _Plan:
    """Saved before the first step. Every step can be done twice, so an interrupted purge starts again from it."""

    # The id, path or text that was given.
    asked: str
    memory_id: str | None
    scrub: Scrub
    # The first commits that were rewritten. Any history that holds a purged commit holds one of them.
    first_commits: list[str] = field(default_factory=list)

    def save(self, store: Store) -> None:
        journal.write_atomically(store.state / recovery.PURGE, json.dumps(asdict(self)).encode(), durable=True)


def _unfinished_plan(store: Store) -> _Plan | None:
    if not recovery.has_unfinished_purge(store):
        return None
    file = store.state / recovery.PURGE
    try:
        values = journal.load_state(file)
        return _Plan(values["asked"], values["memory_id"], Scrub(**values["scrub"]), values["first_commits"])
    except (KeyError, TypeError):
        raise VaultError(f"{file} is damaged. Delete it, and purge the text again with --text.") from None


def _scrub_for(store: Store, memory: Memory) -> Scrub:
    """A memory that only says the same again, and so would be left with no words, goes with it."""
    gone = [memory, *family(memory, store.catalog())]
    scrub = _scrub_of(store, gone)
    same = [each for each in store.catalog() if each not in gone and scrub.leaves_nothing_of(each.text)]
    return _scrub_of(store, gone + same) if same else scrub


def _scrub_of(store: Store, gone: list[Memory]) -> Scrub:
    """Every wording and name that it ever had, the turns that said it, and the replies that echoed them."""
    texts = set()
    for each in gone:
        steps = steps_of(store, each)
        notes = [parse_note(text_in(data) or "") for _, _, data in file_versions(store, [step[1] for step in steps])]
        for text in [each.text, *each.items("quote"), *(unescape(note.body) for note in notes)]:
            texts |= {line.strip() for form in (text, without_dates(text)) for line in form.split("\n")}
        texts |= {each.statement, stem(each.path), *(stem(change.path) for _, change, _ in steps)}
    forgetting = Forgetting.of_memories(gone, store.settings.now())
    # The turns of a memory that stays are its evidence, unless they are this one's too.
    theirs = {turn for each in store.catalog() if each not in gone for turn in each.turns} - forgetting.keys
    echoes = (sharing_fate(forgetting.keys, forgetting, logged(store, path)) for path in log_paths(store))
    turns = set[str]().union(*echoes) - theirs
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
    for file in store.state.glob(f".{recovery.PURGE}.*"):
        file.unlink()
    copies = (store.state / "views", interim.folder(store), overwrites.copies_folder(store))
    caches = (store.repository.folder / "rr-cache", cache_folder(store.root))
    for folder_path in (*copies, *caches, *store.state.glob("purge*.git")):
        shutil.rmtree(folder_path, ignore_errors=True)


def _rewrite(store: Store, plan: _Plan) -> int:
    """In a copy, so that a failure leaves this repository whole. Returns how many commits changed."""
    repository, scrub = store.repository, plan.scrub
    # A new name, as the rewrite that a killed purge started may still be running.
    copy = Path(tempfile.mkdtemp(".git", "purge", store.state))
    try:
        for ref in repository.run("for-each-ref", "--format=%(refname)", "refs/remotes", "refs/original").split():
            repository.run("update-ref", "--no-deref", "-d", ref)
        before = [line.split() for line in repository.run("rev-list", "--all", "--parents").splitlines()]
        repository.run("clone", "--quiet", "--mirror", "--no-hardlinks", ".", str(copy))
        env = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")} | {"GIT_DIR": "."}
        command = [sys.executable, "-P", "-m", "vaultmem.history.rewrite"]
        done = subprocess.run(command, cwd=copy, env=env, input=json.dumps(asdict(scrub)).encode(), capture_output=True)
        if done.returncode:
            said = scrub.text(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
            raise VaultError(f"History could not be rewritten: {said}. {recovery.FINISH_PURGE}")
        kept = set(Repository(copy).run("--git-dir=.", "rev-list", "--all").split())
        old = {commit for commit, *_ in before} - kept
        plan.first_commits += [commit for commit, *parents in before if commit in old and old.isdisjoint(parents)]
        plan.save(store)
        repository.run("fetch", "--quiet", "--update-head-ok", "--no-tags", str(copy), "+refs/*:refs/*")
    finally:
        shutil.rmtree(copy, ignore_errors=True)
    repository.run("reset", "--quiet")
    repository.run("reflog", "expire", "--expire=now", "--all")
    repository.drop_unreachable()
    return len(old)


def _check(store: Store) -> None:
    require_own_repository(store, "purge")
    repository = store.repository
    if unfinished := repository.unfinished():
        raise VaultError(f"Git is in the middle of {unfinished}. Finish that, or go back to a branch, and purge again.")
    if is_shallow(store):
        raise VaultError(f"A purge needs all of the history.{shallow_note(store)}")
    if repository.commit_named("refs/stash") or repository.run("worktree", "list").count("\n") > 1:
        raise VaultError("A purge would lose git's stashes and break other work trees. Apply or remove those first.")
    paths = repository.names("log", "--all", "--format=", "--name-only", "--no-renames", "-z")
    if filtered := repository.filtered({path for path in paths if path.lower().endswith(_TEXT_FILES)}):
        raise VaultError(
            f"Git stores {len(filtered)} of the notes through a filter, such as git-crypt's, so a purge cannot find "
            "the text in their history. Nothing was changed. Use `forget`, or delete the text and start a new history."
        )


def _plan(store: Store, viewer: Viewer, reference: str | None, text: str) -> _Plan:
    if reference is not None:
        memory = store.find(reference, viewer)
        return _Plan(reference, memory.id, _scrub_for(store, memory))
    if len(text.strip().encode()) < _LEAST_BYTES or text.lower() in _STRUCTURE:
        raise VaultError(f"{text!r} is too short or too common to purge safely. Give more of the text.")
    return _Plan(text, None, Scrub([text.strip()]))


def _carry_out(store: Store, request: Request, plan: _Plan) -> Purged:
    scrub, remotes = plan.scrub, store.repository.run("remote").split()
    if not request.dry_run:
        plan.save(store)
    files = apply(store, request, lambda change: _scrub_files(change, scrub))
    if request.dry_run:
        return Purged(plan.memory_id, files, len(commits(store)), remotes)
    if not journal.commit_pending(store):
        raise VaultError(f"It is gone from the notes, but git cannot commit now. {recovery.FINISH_PURGE}")
    rewritten = _rewrite(store, plan)

    def note_purged(change: Change) -> None:
        change.record("purged", *sorted(set(plan.first_commits) - change.ledger.keys("purged")))
        change.subject = "history rewritten"

    _scrub_state(store, scrub)
    write(store, request, note_purged, render=True)
    (store.state / recovery.PURGE).unlink()
    return Purged(plan.memory_id, [scrub.path(path) for path in files], rewritten, remotes)


def finish_purge(store: Store, request: Request) -> None:
    """Finish one that was interrupted, if there is one."""
    with store.locked():
        if plan := _unfinished_plan(store):
            _check(store)
            _carry_out(store, request, plan)


def purge(store: Store, request: Request, viewer: Viewer, reference: str | None, text: str) -> Purged:
    """Destroy the memory with this id or path, or else the text."""
    _check(store)
    with store.locked():
        write(store, request, lambda change: None)
        unfinished = _unfinished_plan(store)
        if unfinished and (reference or text) in (unfinished.asked, *unfinished.scrub.memory_ids):
            return _carry_out(store, request, unfinished)
        plan = _plan(store, viewer, reference, text)
        if unfinished and not request.dry_run:
            _carry_out(store, request, unfinished)
        return _carry_out(store, request, plan)
