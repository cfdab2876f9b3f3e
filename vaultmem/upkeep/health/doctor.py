"""Finds what is wrong with a vault, and names each cure."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from vaultmem.errors import VaultError
from vaultmem.notes.files import read_note
from vaultmem.notes.properties import set_properties
from vaultmem.search.finder import Finder
from vaultmem.store import hooks, journal
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory, derive_id, linked_path, turns_in
from vaultmem.store.merge import MARKERS
from vaultmem.store.repair import repair
from vaultmem.store.store import Store
from vaultmem.store.writer import Request
from vaultmem.upkeep.health.status import uncommitted_secrets
from vaultmem.views import write

_CONFLICT_COPY = re.compile(r"\.sync-conflict-|conflicted copy|\(conflict|冲突副本|copie en conflit", re.I)
_FIX = "Run `vaultmem doctor --fix`."


@dataclass(frozen=True)
class Finding:
    """One that is no fault is only worth knowing."""

    check: str
    problem: str
    cure: str
    is_fault: bool = True
    is_fixed: bool = False


Found = Iterator[tuple[Finding, Callable[[], object] | None]]


class _Checks:
    def __init__(self, finder: Finder, request: Request, is_quick: bool) -> None:
        self.index, self.store, self.request, self.is_quick = finder.index, finder.index.store, request, is_quick

    def git(self) -> Found:
        repository = self.store.repository
        code, output, error = repository.attempt("fsck", "--no-dangling", *["--connectivity-only"] * self.is_quick)
        if code:
            said = (error or output.decode(errors="replace")).strip().splitlines()[0]
            yield (
                Finding("git", f"The repository is damaged: {said}.", "Copy the notes into a fresh clone or backup."),
                None,
            )
            return
        if unfinished := repository.unfinished():
            yield Finding("git", f"Git is in the middle of {unfinished}.", "Finish or abort it; commits wait."), None
        if (repository.folder / "index.lock").exists():
            cure = f"If no git command is running, delete {repository.folder / 'index.lock'}."
            yield Finding("git", "Git's index is locked, so commits wait.", cure), None
        if waiting := sum(not record.is_batched for record in journal.pending(self.store)):
            yield Finding("git", f"{waiting} saved changes are not committed.", _FIX, is_fault=False), self._commit
        for secret in uncommitted_secrets(self.store):
            yield Finding("secrets", "A new secret stops commits.", secret), None

    def _commit(self) -> None:
        with self.store.locked():
            if not journal.commit_pending(self.store):
                raise VaultError("git refused")

    def hooks(self) -> Found:
        if not hooks.installed(self.store.repository):
            yield (
                Finding("hooks", "The git hooks are not installed.", _FIX),
                lambda: hooks.install(self.store.repository),
            )

    def search(self) -> Found:
        if stale := self.index.out_of_step(20 if self.is_quick else None):
            problem = f"The index differs from {len(stale)} notes, such as {stale[0]}."
            yield Finding("index", problem, _FIX), lambda: self.index.refresh(rebuild=True)

    def _new_id(self, copy: Memory) -> None:
        def build(change: Change) -> None:
            keys = {"memory_id": derive_id(copy.id, copy.path)}
            change.write_memory(copy.path, set_properties(change.read(copy.path), keys))
            change.subject = f"a new id for {copy.path}"

        write(self.store, self.request, build)

    def ids(self) -> Found:
        catalog = self.store.catalog()
        for path, problem in sorted(catalog.broken.items()):
            yield Finding("notes", f"{path}: {problem}.", "Correct the note; until then it is left alone."), None
        counts = Counter(memory.id for memory in catalog.by_path.values())
        for copy in [m for m in catalog.by_path.values() if counts[m.id] > 1 and m is not catalog.get(m.id)]:
            if not _CONFLICT_COPY.search(copy.path):
                cure = f"Delete the copy, or give it an id of its own. {_FIX}"
                yield Finding("ids", f"{copy.path} repeats the id {copy.id}.", cure), partial(self._new_id, copy)

    def _repair(self, path: str) -> None:
        if self.store.repository.unfinished():
            raise VaultError("git is not done")
        write(self.store, self.request, lambda change: repair(change, path), render=True)
        if MARKERS.search(read_note(self.store.root, path).text):
            raise VaultError("it is the user's own note")

    def files(self) -> Found:
        blocks: dict[str, set[str]] = {}
        for path in sorted(self.store.listing.stamps()):
            with suppress(VaultError):
                text = read_note(self.store.root, path).text
                blocks[path] = set(re.findall(r"\^(t[0-9a-f]+)", text)) if "^t" in text else set()
                if "<<<<<<<" in text and MARKERS.search(re.sub(r"(?ms)^```.*?^```", "", text)):
                    cure = "Keep the right lines and delete the markers; `--fix` does so for logs, views and memories."
                    yield Finding("conflicts", f"{path} has conflict markers.", cure), partial(self._repair, path)
            if _CONFLICT_COPY.search(path):
                yield (
                    Finding("conflicts", f"{path} is a sync tool's conflict copy.", "Merge it by hand and delete it."),
                    None,
                )
        for memory in self.store.catalog():
            path = linked_path(memory.source) if memory.source.startswith("[[") and "/" in memory.source else ""
            if (
                path
                and memory.status == "active"
                and not (path in blocks and set(turns_in(memory.source)) <= blocks[path])
            ):
                cure = f"Bring it back with git, or remove `source` from {memory.path}."
                yield Finding("sources", f"The source of {memory.id}, {memory.source}, is gone.", cure, False), None

    def models(self) -> Found:
        for problem in [] if self.is_quick else self.store.models.check().values():
            yield Finding("models", problem, "Run `vaultmem models pull`, or correct the setting."), None


def doctor(finder: Finder, request: Request, fix: bool, is_quick: bool = False) -> list[Finding]:
    store: Store = finder.index.store
    store.require_vault()
    checks, findings = _Checks(finder, request, is_quick), []
    for check in (checks.git, checks.hooks, checks.files, checks.ids, checks.search, checks.models):
        for finding, cure in list(check()):
            findings.append(finding)
            if fix and cure and not request.dry_run:
                with suppress(VaultError):
                    cure()
                    findings[-1] = replace(finding, is_fixed=True)
    return findings
