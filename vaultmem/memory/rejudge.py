"""Puts what is new since the last checkpoint before the local judge. This runs before the vault is locked."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from vaultmem.errors import logger
from vaultmem.judge import Finding, Verdict
from vaultmem.judge.local import Candidate, Local, NoAnswer
from vaultmem.judge.rules import is_claim
from vaultmem.memory.logs import conversations_at, log_stamps
from vaultmem.memory.reconcile import apply_verdict, could_replace, reconcile, voice
from vaultmem.privacy import safe
from vaultmem.store.change import Change
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.links import linked_ids
from vaultmem.store.log import SECTION_MINUTES, Turn
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.vectors import code

_BY_MEANING, _BY_WORDS = 4, 2
# Memories from before the judge was installed are worked off only until a checkpoint has compared this many pairs.
_PAIRS_A_RUN = 200


@dataclass(frozen=True)
class _Ruling:
    old: Memory
    new: Memory
    verdict: Verdict
    still_true: list[str]


@dataclass(frozen=True)
class _Judged:
    memory: Memory
    rulings: list[_Ruling] = field(default_factory=list)
    is_junk: bool = False


class _Rivals:
    """Finds the memories that one may replace, or be replaced by."""

    def __init__(self, store: Store, memories: list[Memory]) -> None:
        self._store, self._index = store, Change(store, "checkpoint", "")
        self._by_voice: dict[object, list[Memory]] = defaultdict(list)
        for memory in sorted(filter(is_claim, memories), key=lambda each: each.said_at, reverse=True):
            self._by_voice[voice(memory)].append(memory)
        self._slots: dict[object, NDArray[np.intp]] = {}

    def _nearest(self, memory: Memory) -> list[Memory]:
        """Those of its voice, by meaning; without an embedder, the newest first."""
        vectors, key = self._store.vectors, voice(memory)
        group = self._by_voice[key]
        if len(group) <= _BY_MEANING or not self._store.models.source("embed"):
            return group
        if key not in self._slots:
            texts = [safe(each.text, self._store.settings) for each in group]
            if not vectors.add(texts):
                raise NoAnswer
            self._slots[key] = vectors.slots(np.array(list(map(code, texts))))
        vector = vectors.of_texts([safe(memory.text, self._store.settings)])
        if vector is None:
            raise NoAnswer
        return [group[place] for place in np.argsort(-vectors.likeness(vector, self._slots[key]))]

    def of(self, memory: Memory) -> list[Memory]:
        def is_rival(other: Memory) -> bool:
            return other.status == "active" and (could_replace(other, memory) or could_replace(memory, other))

        if not is_claim(memory):
            return []
        found = [
            *filter(is_rival, filter(None, map(self._index.get, linked_ids(memory, "conflicts_with")))),
            *islice(filter(is_rival, self._nearest(memory)), _BY_MEANING),
            *islice(filter(is_rival, self._index.related(memory)), _BY_WORDS),
        ]
        return list({each.id: each for each in found}.values())


class Rejudging:
    """What a model could not answer is asked again at the next checkpoint."""

    def __init__(self, store: Store) -> None:
        self._store, self._judge = store, Local(store)
        self._done = load_state(store.cache / "judge.json")
        self._judged: list[_Judged] = []
        self._pairs = 0
        # A log's times may be equal, and then the place of a turn tells which of two came first.
        self._places: dict[str, int] = {}
        with suppress(NoAnswer):
            self._run()

    def _run(self) -> None:
        ledger = self._store.ledger()
        gated, listed = ledger.keys("gated"), ledger.keys("checkpoint")
        active = [memory for memory in self._store.catalog() if memory.status == "active" and not memory.is_derived]
        candidates, progress = self._read_logs(gated | ledger.keys("undone"))
        rivals = _Rivals(self._store, active + [each.memory for each in candidates if each.is_lasting])
        for each in candidates:
            rulings = self._compare(each.memory, rivals)
            if each.is_lasting or any(r.verdict == Verdict.REPLACES and r.new is each.memory for r in rulings):
                self._judged.append(_Judged(each.memory, rulings))
            progress[each.memory.id] = True
        self._done |= progress
        waiting = [memory for memory in active if memory.id not in self._done and memory.id not in gated]
        waiting.sort(key=lambda memory: (memory.id not in listed, memory.said_at), reverse=True)
        for count, memory in enumerate(waiting):
            if memory.id in listed and self._pairs >= _PAIRS_A_RUN:
                logger.info(f"{len(waiting) - count} older memories are left for later checkpoints to judge.")
                return
            is_junk = self._judge.is_junk(memory)
            self._judged.append(_Judged(memory, [] if is_junk else self._compare(memory, rivals), is_junk))
            self._done[memory.id] = True

    def _read_logs(self, gated: set[str]) -> tuple[list[Candidate], dict[str, object]]:
        """Also returns the stamp of each log that was read, and the ids of its turns."""
        candidates: list[Candidate] = []
        progress: dict[str, object] = {}
        memories = [memory for memory in self._store.catalog() if memory.turns]
        taught = {turn for memory in memories if _covers_its_turns(memory) for turn in memory.turns}
        times = {memory.turns[0]: memory.since for memory in memories}
        for path, stamp in log_stamps(self._store).items():
            if self._done.get(path) == stamp:
                continue
            conversations = conversations_at(self._store, path)
            logged = _timed([turn for turns in conversations for turn in turns], times)
            fresh = logged.keys() - self._done.get(f"{path}#turns", ()) - gated - taught
            self._places |= {turn.id: turn.line for turn in logged.values()}
            for turns in conversations:
                candidates += self._judge.candidates([logged[turn.id] for turn in turns], fresh)
            progress |= {path: stamp, f"{path}#turns": list(logged)}
        return candidates, progress

    def _order(self, memory: Memory) -> tuple[datetime, int]:
        return memory.said_at, self._places.get(next(iter(memory.turns), ""), 0)

    def _compare(self, memory: Memory, rivals: _Rivals) -> list[_Ruling]:
        rulings = []
        for other in rivals.of(memory):
            old, new = sorted((other, memory), key=self._order)
            verdict = self._judge.relate(old, new)
            if verdict == Verdict.REPLACES and self._order(old) == self._order(new):
                verdict = Verdict.UNSURE
            rest = self._judge.still_true(old, new) if verdict == Verdict.REPLACES else []
            rulings.append(_Ruling(old, new, verdict, rest))
            self._pairs += 1
        return rulings

    def apply(self, change: Change) -> list[Memory]:
        """Returns the new memories. One that a person has edited in the meantime is left alone."""
        found = []
        for each in (each for each in self._judged if not each.memory.path):
            # The rules stay out of the pairs that are ruled on below.
            rivals = {side.id for ruling in each.rulings for side in (ruling.old, ruling.new)} - {each.memory.id}
            found.append(reconcile(change, Finding(each.memory, verdicts=dict.fromkeys(rivals, Verdict.BOTH))))
            change.record("gated", each.memory.turns[0])
        rulings = [(each.memory, ruling) for each in self._judged for ruling in each.rulings]
        # The ledger notes each memory that led to a change, so that what a person undoes is not done again.
        for each in self._judged:
            if each.is_junk and change.get(each.memory.id) == each.memory:
                change.update(each.memory, status="archived", dropped_by="local", updated=change.now)
                change.record("gated", each.memory.id)
        for memory, ruling in sorted(rulings, key=lambda each: self._order(each[1].new)):
            old, new = _unedited(change, ruling.old), _unedited(change, ruling.new)
            if old and new and old.status == "active" and not new.is_withdrawn and could_replace(old, new):
                apply_verdict(change, old, new, ruling.verdict, ruling.still_true)
                if (change.latest(old), change.latest(new)) != (old, new):
                    change.record("gated", memory.id)
        return [change.latest(memory) for memory, is_new in found if is_new]

    def save_progress(self) -> None:
        save_state(self._store.cache / "judge.json", self._done)


def _timed(turns: list[Turn], times: dict[str, datetime]) -> dict[str, Turn]:
    """A log has only the time of each section, which would put a turn before the memories of the turns above it."""
    timed, latest = {}, datetime.min
    for turn in sorted(turns, key=lambda each: each.line):
        latest = times.get(turn.id, latest)
        is_in_section = timedelta() < latest - turn.time <= timedelta(minutes=SECTION_MINUTES + 1)
        timed[turn.id] = replace(turn, time=latest) if is_in_section else turn
    return timed


def _covers_its_turns(memory: Memory) -> bool:
    """The rules may keep one sentence of a turn and miss the next. A lesson or a stronger judge has read it whole."""
    return memory.type == "lesson" or memory.judged_by != "rules" or memory.status == "forgotten"


def _unedited(change: Change, memory: Memory) -> Memory | None:
    latest = change.get(memory.id)
    return latest if latest and latest.text == memory.text else None
