"""What the git hooks do: check a commit, and work in the background after one."""

import os
import sys
import time
from pathlib import Path

from filelock import FileLock, Timeout

from vaultmem.errors import VaultError
from vaultmem.notes.encoding import decode
from vaultmem.notes.properties import parse_note
from vaultmem.store.git import Repository
from vaultmem.store.hooks import hooked_vaults
from vaultmem.store.memory import read_memory
from vaultmem.store.merge import merge_file
from vaultmem.store.problems import report_problem
from vaultmem.store.secrets import staged_files, staged_secrets
from vaultmem.store.store import Store
from vaultmem.store.writer import Request

# hooks/git/shim stops a commit for this exit code alone.
STOP_COMMIT = 65
_QUIET_SECONDS = 2


def _fault(store: Store, path: str, data: bytes) -> str:
    try:
        text = decode(data).text if path.endswith(".md") else ""
    except VaultError:
        return ""
    if "\nmemory_id:" not in text:
        return ""
    note = parse_note(text)
    try:
        read_memory(note, path, store.settings)
    except VaultError as error:
        return str(error)
    return note.problem


def pre_commit(top: Path) -> int:
    # `git commit -a` and `git commit PATH` stage into an index of their own.
    index = os.environ.get("GIT_INDEX_FILE")
    code = 0
    for folder in hooked_vaults(Repository(top)):
        repository = Repository((top / folder).resolve())
        staged = staged_files(repository, os.path.abspath(index) if index else "")
        for finding in staged_secrets(repository, staged):
            print(f"vaultmem: commit stopped. {finding}", file=sys.stderr)
            code = STOP_COMMIT
        try:
            store = Store(repository.root)
        except VaultError as error:
            print(f"vaultmem: warning: {error}", file=sys.stderr)
            continue
        for path, (_, data) in staged.items():
            if fault := _fault(store, path, data):
                print(f"vaultmem: warning: {path} is a broken memory note: {fault}.", file=sys.stderr)
    return code


def _serve(store: Store, after_commit: bool) -> None:
    from vaultmem.search.finder import Finder
    from vaultmem.search.index import Index
    from vaultmem.upkeep.checkpoint import checkpoint
    from vaultmem.upkeep.maintain import busy_with
    from vaultmem.upkeep.refine import refine
    from vaultmem.upkeep.runs import is_due_every

    finder = Finder(Index(store))
    try:
        if after_commit and not store.repository.unfinished():
            checkpoint(store.twin(use_models=not busy_with(store)), Request("checkpoint", store.settings.agent))
            if is_due_every(store, "refine", 24):
                refine(finder, Request("refine", store.settings.agent))
        finder.index.refresh()
    except Exception as error:
        report_problem(store.root, "git hook", error)


def work(top: Path) -> int:
    """Serve the hooks' requests until none is left."""
    repository = Repository(top)
    state, after_commit = repository.folder / "vaultmem", False
    while list(state.glob("wanted-*")):
        try:
            with FileLock(state / "worker.lock", timeout=0):
                while wanted := list(state.glob("wanted-*")):
                    for request in wanted:
                        request.unlink()
                    after_commit |= any(each.name == "wanted-post-commit" for each in wanted)
                    # A commit of ours in the middle of a run of the user's would make one of theirs fail.
                    time.sleep(_QUIET_SECONDS)
                    if not list(state.glob("wanted-*")):
                        stores = (Store(top / folder) for folder in hooked_vaults(repository))
                        for store in (each for each in stores if each.is_vault):
                            _serve(store, after_commit)
                        after_commit = False
                (state / "worker.pid").unlink(missing_ok=True)
        except Timeout:
            break
    return 0


def merge_driver(base: str, ours: str, theirs: str, path: str) -> None:
    """Git's arguments: three files, of which `ours` takes the result, and the path from the repository's top."""
    repository = Repository(Path.cwd())
    folders = sorted(hooked_vaults(repository), key=len, reverse=True)
    inner = next((path.removeprefix(f"{folder}/") for folder in folders if path.startswith(f"{folder}/")), path)
    # The files are in their stored form, which a filter may have made unreadable.
    names = repository.run("hash-object", "-w", "--no-filters", base, ours, theirs).split()
    merged = merge_file(inner, *repository.contents([(path, name) for name in names]))
    if merged.rival:
        sys.exit(1)
    Path(ours).write_bytes(repository.blobs([repository.add_blob(path, merged.data or b"")])[0] or b"")
