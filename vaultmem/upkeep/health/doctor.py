"""Finds what is wrong with a vault, and names each cure."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property, partial

from vaultmem.errors import VaultError, warn
from vaultmem.history.purge import finish_purge
from vaultmem.history.resume import resume
from vaultmem.manage.browsing import shadowed, unresolved
from vaultmem.manage.reading import with_reader
from vaultmem.notes.files import read_note, unmatched_patterns
from vaultmem.notes.properties import set_properties
from vaultmem.search.finder import Finder
from vaultmem.store import hooks, journal, recovery
from vaultmem.store.change import Change
from vaultmem.store.git import GitError
from vaultmem.store.memory import Memory, derive_id, linked_path, turns_in
from vaultmem.store.merge import MARKERS
from vaultmem.store.overwrites import overwrites
from vaultmem.store.problems import clear_problems, problems
from vaultmem.store.repair import repair
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.store.writer import Request
from vaultmem.upkeep.health.status import uncommitted_secrets
from vaultmem.upkeep.reflect.progress import Progress
from vaultmem.upkeep.runs import last_runs
from vaultmem.views import write
from vaultmem.views.render import MEMORY

_CONFLICT_COPY = re.compile(r"\.sync-conflict-|conflicted copy|\(conflict|冲突副本|copie en conflit", re.I)
_MAKES_FILES = "^Vaultmem-Op: (init|capture|remember|checkpoint|reflect)$"
_FIX = "Run `vaultmem doctor --fix`."
_LISTED_LINKS = 20
_STUCK_SECONDS = 600
_FAR_OVER_LIMIT = 1.5
_RECENT = timedelta(days=1)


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

    def links(self) -> Found:
        """A link to a note that is yet to be written is legal, so these are only advice."""
        viewer = Viewer(self.request.agent, sees_all_projects=True)
        broken = [] if self.is_quick else with_reader(self.index, viewer, unresolved)
        for each in broken[:_LISTED_LINKS]:
            problem = f"{each.source}:{each.line} links to {each.target}, and there is no such {each.missing}."
            yield Finding("links", problem, "Correct the link, or write what it names.", is_fault=False), None
        if len(broken) > _LISTED_LINKS:
            problem = f"{len(broken) - _LISTED_LINKS:,} more links are broken."
            yield Finding("links", problem, "`vaultmem note unresolved` lists them all.", is_fault=False), None
        taken = [] if self.is_quick else with_reader(self.index, viewer, partial(shadowed, is_ours=self._is_ours))
        for link, own in taken[:_LISTED_LINKS]:
            problem = f"{link.source}:{link.line} links to {link.target}, which reaches vaultmem's {link.path}."
            yield Finding("links", problem, f"If you mean your {own}, write its path.", is_fault=False), None

    @cached_property
    def _added(self) -> set[str]:
        """The files that vaultmem's own operations made."""
        made = (
            "log",
            "--diff-filter=A",
            "--name-only",
            "--format=",
            "--relative",
            "-z",
            "-E",
            f"--grep={_MAKES_FILES}",
        )
        return set(self.store.repository.attempt(*made)[1].decode(errors="replace").replace("\n", "\0").split("\0"))

    def _is_ours(self, path: str) -> bool:
        return path in self._added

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
            try:
                text = read_note(self.store.root, path).text
            except VaultError as error:
                yield Finding("notes", f"{path} is not searched, as {error}.", "Correct that, or exclude it."), None
            else:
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

    def logs(self) -> Found:
        for lost in overwrites(self.store):
            problem = f"Another program overwrote {lost.path}, and {lost.turns} turns are gone from it."
            yield Finding("logs", problem, _FIX), lambda: write(self.store, self.request, lambda change: None)

    def settings(self) -> Found:
        settings, size = self.store.settings, 0
        if settings.pause_capture:
            cure = "`vaultmem config set pause_capture false` resumes it."
            yield Finding("capture", "Capture is paused, so no conversation is kept.", cure, is_fault=False), None
        for pattern in unmatched_patterns(self.store.root, settings.exclude):
            yield Finding("exclude", f"{pattern!r} matches no note.", "Check its spelling.", is_fault=False), None
        with suppress(VaultError):
            size = len(read_note(self.store.root, MEMORY).text)
        if size > (limit := settings.memory_max_chars):
            problem = f"{MEMORY} has {size:,} characters, over its limit of {limit:,}; a host may cut it short."
            cure = "`vaultmem trim` moves your own text into notes. Or raise `memory_max_chars`."
            yield Finding("views", problem, cure, is_fault=size > _FAR_OVER_LIMIT * limit), None

    def spool(self) -> Found:
        folder, stuck = self.store.state / "spool", 0
        if failed := len(list(folder.glob("*.failed"))):
            cure = f"To try again, rename the .failed files in {folder} to .json; or delete them."
            yield Finding("capture", f"{failed} turns could not be captured.", cure), None
        for file in folder.glob("*.json"):
            with suppress(FileNotFoundError):
                stuck += time.time() - file.stat().st_mtime > _STUCK_SECONDS
        if stuck:
            cure = "Run `vaultmem maintain`, which captures them or says why it cannot."
            yield Finding("capture", f"{stuck} turns have waited over ten minutes to be captured.", cure), None

    def failures(self) -> Found:
        """The quick check is itself a job, and would report its own failure for ever."""
        if self.is_quick:
            return
        root = self.store.root
        recent = problems(root, _RECENT)
        for line in problems(root):
            # An overwritten log is reported once it has been repaired.
            is_fault = line in recent and not re.match(r"\S+ \S+ log: ", line)
            cure = "Once its cause is put right, `vaultmem doctor --fix` takes it off this list."
            yield Finding("problems", line, cure, is_fault), partial(clear_problems, root)
        for job, run in last_runs(self.store).items():
            if run["error"] and job != "integrity":
                problem = f"{job} failed at {run['time']}: {run['error']}"
                yield Finding("upkeep", problem, "Put that right; `vaultmem maintain` tries again after an hour."), None

    def purge(self) -> Found:
        if recovery.has_unfinished_purge(self.store):
            finding = Finding("purge", recovery.UNFINISHED_PURGE, recovery.FINISH_PURGE)
            yield finding, partial(finish_purge, self.store, replace(self.request, op="purge"))

    def models(self) -> Found:
        for problem in [] if self.is_quick else self.store.models.check().values():
            yield Finding("models", problem, "Run `vaultmem models pull`, or correct the setting."), None

    def reflection(self) -> Found:
        if self.is_quick or not self.store.models.source("chat"):
            return
        if reasons := Progress(self.store).failing(self.store.ledger().keys("reflected")):
            problem = f"Reflection has failed on {len(reasons)} of its batches: {reasons[-1]}"
            yield Finding("reflection", problem, "Put that right, and run `vaultmem reflect --retry`."), None


def doctor(finder: Finder, request: Request, fix: bool, is_quick: bool = False) -> list[Finding]:
    store: Store = finder.index.store
    store.require_vault()
    try:
        store.repository.run("rev-parse", "--git-dir")
    except GitError as error:
        return [Finding("git", str(error), "Put that right; until then nothing is committed and there is no history.")]
    if not request.dry_run:
        resume(store)
    checks, findings = _Checks(finder, request, is_quick), []
    for check in (
        *(checks.purge, checks.git, checks.hooks, checks.failures, checks.logs, checks.files, checks.ids),
        *(checks.search, checks.links, checks.settings, checks.spool, checks.models, checks.reflection),
    ):
        for finding, cure in list(check()):
            findings.append(finding)
            if fix and cure and not request.dry_run:
                try:
                    cure()
                    findings[-1] = replace(finding, is_fixed=True)
                except VaultError as error:
                    warn(f"Not fixed ({finding.check}): {error}")
    return findings
