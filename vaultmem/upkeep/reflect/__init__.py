"""Reflection: gives out a batch, takes the answer, and works off the backlog with the chat model."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from filelock import FileLock

from vaultmem.errors import VaultError, warn
from vaultmem.judge.reflection.batch import SCHEMA, TASK, Batch
from vaultmem.judge.reflection.check import Item, check, read_answer
from vaultmem.judge.reflection.trial import BETTER_MODELS, known_faults, run_trial
from vaultmem.privacy import safe
from vaultmem.store.change import Change
from vaultmem.store.memory import DERIVED_TYPES, Memory
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.store.writer import Request
from vaultmem.upkeep.reflect.apply import apply_answer
from vaultmem.upkeep.reflect.batches import Backlog
from vaultmem.upkeep.reflect.progress import Progress
from vaultmem.views import write

NO_MODEL = (
    "No chat model is set. Run `vaultmem config set chat_model claude-code` (or codex, ollama, openai), "
    "or have your agent answer `vaultmem reflect --prompt`."
)


@dataclass(frozen=True)
class Prompt:
    """`batch` is None when nothing waits."""

    batch: str | None = None
    prompt: str = ""
    schema: dict[str, Any] = field(default_factory=lambda: SCHEMA)
    turns: list[dict[str, str]] = field(default_factory=list)
    memories: list[dict[str, str | None]] = field(default_factory=list)


@dataclass
class Reflected:
    """`batches` counts those that are done with; `rejected` holds the `text` and `reason` of each part refused."""

    memories: list[Memory] = field(default_factory=list)
    rejected: list[dict[str, str]] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    finished: list[str] = field(default_factory=list)
    batches: int = 0
    waiting: int = 0

    def add(self, other: "Reflected") -> None:
        self.memories += other.memories
        self.rejected += other.rejected
        self.dropped += other.dropped
        self.finished += other.finished
        self.batches += other.batches


class Reflector:
    def __init__(self, store: Store, request: Request) -> None:
        store.require_vault()
        self._store, self._request, self._progress = store, request, Progress(store)
        self._viewer = Viewer(request.agent, sees_all_projects=True)

    def _waiting(self, backlog: Backlog, session: str = "") -> list[Batch]:
        aside = self._progress.set_aside()
        batches = (batch for batch in backlog.batches() if batch.keys[0] not in aside)
        return [batch for batch in batches if session in ("", batch.turns[-1].conversation.session)]

    def _next(self, session: str, tried: set[str]) -> Batch | None:
        with self._store.listing.held():
            backlog = Backlog(self._store, self._viewer)
            batch = next((each for each in self._waiting(backlog, session) if each.keys[0] not in tried), None)
            batch = batch and backlog.with_memories(batch)
        if batch:
            self._progress.give_out(batch)
        return batch

    def prompt(self, session: str = "") -> Prompt:
        if not (batch := self._next(session, set())):
            return Prompt()
        return Prompt(batch.id, f"{TASK}\n\n{batch.content()}", SCHEMA, batch.shown_turns(), batch.shown_memories())

    def _given(self, batch_id: str) -> Batch:
        backlog = Backlog(self._store, self._viewer)
        if given := self._progress.given(batch_id):
            if set(given["keys"]) & self._store.ledger().keys("reflected"):
                raise VaultError(
                    f"The batch {batch_id} is answered already. `vaultmem reflect --prompt` gives the next."
                )
            batch = backlog.again(**given)
        else:
            # It may have been given out by another clone.
            found = [each for each in backlog.batches() if each.id == batch_id]
            batch = backlog.with_memories(found[0]) if found else Batch([], [])
        if not batch.turns:
            raise VaultError(f"No batch {batch_id[:40]!r} waits. `vaultmem reflect --prompt` gives the next one.")
        return batch

    def _apply(self, batch_id: str, answer: Item, is_whole: bool, model: str, is_trusted: bool) -> Reflected:
        """The check runs under the lock, so it sees what was forgotten while the model thought."""

        def build(change: Change) -> Reflected:
            batch = self._given(batch_id)
            checked = check(batch, answer, model, is_trusted)
            change.session = batch.turns[-1].conversation.session
            change.trailers.append(("Private", batch.audience.owner_agent))
            if not is_whole:
                checked.rejected.append({"text": "", "reason": "the rest of the answer is broken JSON"})
            is_done = is_whole and not (checked.is_empty and checked.rejected)
            memories = apply_answer(change, batch, checked, model, is_trusted) if is_done or checked.findings else []
            if is_done:
                change.record("reflected", *batch.keys)
            dropped, finished = [each.id for each in checked.dropped], [task.id for task, _ in checked.finished]
            return Reflected(memories, checked.rejected, dropped, finished, int(is_done))

        return write(self._store, self._request, build)

    def _count_waiting(self) -> int:
        with self._store.listing.held():
            return len(self._waiting(Backlog(self._store, self._viewer)))

    def apply(self, text: str) -> Reflected:
        """The answer of an agent, which its user has chosen and so needs no trial."""
        answer, is_whole = read_answer(text)
        if not isinstance(answer.get("batch"), str):
            raise VaultError("The answer must name its `batch`, as `vaultmem reflect --prompt` gave it.")
        model = str(answer.get("model") or f"agent {self._request.agent}")[:80]
        result = self._apply(answer["batch"], answer, is_whole, model, is_trusted=True)
        if not is_whole and not self._request.dry_run:
            self._progress.fail(self._given(answer["batch"]), result.rejected[-1]["reason"])
        result.waiting = self._count_waiting()
        return result

    def _is_trusted(self, name: str) -> bool:
        if self._store.settings.chat_replaces:
            return True
        faults = known_faults(self._store.models)
        if faults is None:
            faults = run_trial(self._store.models)
        if faults:
            warn(
                f"{name} failed the trial ({'; '.join(faults)}), so it may add but not replace or drop. {BETTER_MODELS}"
            )
        return not faults

    def _ask(self, batch: Batch, name: str, is_trusted: bool) -> Reflected:
        models = self._store.models
        self._progress.count_call()
        said = models.answer(TASK, [], safe(batch.content(), self._store.settings), SCHEMA)
        try:
            if said is None:
                raise VaultError(models.problems["chat"])
            result = self._apply(batch.id, *read_answer(said), name, is_trusted)
        except VaultError as error:
            result = Reflected(rejected=[{"text": "", "reason": str(error)}])
        if not result.batches and not self._request.dry_run:
            self._progress.fail(batch, result.rejected[-1]["reason"])
        return result

    def run(self, session: str = "", is_asked_for: bool = True) -> Reflected:
        """Within the daily limit, which a limit of 0 does not put on a run that was asked for."""
        source, limit = self._store.models.source("chat"), self._store.settings.reflect_daily_limit
        if not source:
            raise VaultError(NO_MODEL)
        result, tried = Reflected(), set[str]()
        with FileLock(self._store.state / "reflect.lock"):
            while self._progress.calls_today < limit or (is_asked_for and not limit):
                if not (batch := self._next(session, tried)):
                    break
                tried.add(batch.keys[0])
                result.add(self._ask(batch, source.name, self._is_trusted(source.name)))
                if "chat" in self._store.models.problems:
                    break
        result.waiting = self._count_waiting()
        return result

    def retry(self) -> None:
        self._progress.retry()

    def recheck(self) -> list[Memory]:
        """Queue the memories that rules or the local judge kept."""

        def build(change: Change) -> list[Memory]:
            weak = (m for m in change.memories() if m.status == "active" and m.judged_by in ("rules", "local"))
            plain = (m for m in weak if m.type not in DERIVED_TYPES and self._viewer.sees_memory(m))
            queued = [memory for memory in plain if memory.id not in change.ledger.keys("recheck")]
            change.record("recheck", *(memory.id for memory in queued))
            change.subject = f"{len(queued)} memories queued"
            return queued

        return write(self._store, self._request, build)

    def status(self) -> dict[str, Any]:
        source, done = self._store.models.source("chat"), self._store.ledger().keys("reflected")
        faults = known_faults(self._store.models) if source else None
        return {
            "model": source and source.name,
            "trial": None if faults is None else "failed" if faults else "passed",
            "waiting": self._count_waiting(),
            "today": self._progress.calls_today,
            "daily_limit": self._store.settings.reflect_daily_limit,
            "set_aside": [reason for key, reason in self._progress.set_aside().items() if key not in done],
        }


def reflect_unasked(store: Store, agent: str) -> list[Memory]:
    """For upkeep. A model's failure has been warned of, and `status` shows a batch that keeps failing."""
    if not store.models.source("chat") or not store.settings.reflect_daily_limit:
        return []
    with suppress(VaultError):
        return Reflector(store, Request("reflect", agent)).run(is_asked_for=False).memories
    return []
