"""What the models add at a checkpoint: missed memories, clearer words, and verdicts on conflicts."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from vaultmem.errors import VaultError
from vaultmem.judge.chat import is_worth_rewording, reworded
from vaultmem.judge.local import judged
from vaultmem.judge.rules.reading import candidates
from vaultmem.judge.rules.statements import Statement
from vaultmem.language import detect, fold
from vaultmem.language.claims import claim_of
from vaultmem.language.dates import without_dates
from vaultmem.memory.logs import conversations_in, log_stamps
from vaultmem.memory.reconcile import keep
from vaultmem.memory.replace import apply_verdict, could_replace
from vaultmem.notes.files import read_note
from vaultmem.store.change import Change
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.links import linked_ids
from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory, as_part_of
from vaultmem.store.store import Store

_REWORDED_PER_RUN = 10
_REWORDED_TYPES = ("fact", "preference", "decision", "entity", "relationship", "skill")
_EARLIER_CHARS = 300
_RIVALS = 6


class SecondLook:
    """Asks the models when it is made, and writes in `apply`. What a model could not answer is asked next time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._done = load_state(store.cache / "second-look.json")
        self._missed: list[Memory] = []
        self._rewordings: list[tuple[Memory, list[Statement]]] = []
        self._verdicts: list[tuple[Memory, Memory, str]] = []
        if store.models.source("embed"):
            self._find_missed()
        if store.models.source("chat"):
            self._reword()
        if store.models.source("embed") or store.models.source("chat"):
            self._judge()

    def _conversations(self, path: str) -> list[list[Turn]]:
        with suppress(VaultError):
            text = read_note(self._store.root, path).text
            return [turns for turns, _ in conversations_in(Change(self._store, "", ""), path, text)]
        return []

    def _find_missed(self) -> None:
        from vaultmem.judge.gate import missed_statements

        store = self._store
        settled = {turn for memory in store.catalog() for turn in memory.turns}
        settled |= store.ledger().keys("gated") | store.ledger().keys("undone")
        for path, stamp in log_stamps(store).items():
            if self._done.get(path) != stamp:
                for turns in self._conversations(path):
                    fresh = {turn.id for turn in turns} - settled
                    found = candidates(turns, fresh, partial(missed_statements, store.vectors))
                    # Less sure than a rule, so it is not kept for good until someone confirms or uses it.
                    self._missed += [replace(m, tier="P1", reliability=0.6) for m, _ in found if m.type != "lesson"]
                if "embed" in store.models.problems:
                    return
                self._done[path] = stamp

    def _earlier(self, memory: Memory) -> str:
        """What the speaker said just before, if the memory starts with a pronoun."""
        if not detect(memory.text).cue("third_person").match(fold(memory.text)):
            return ""
        for turns in self._conversations(memory.source_path):
            said = [turn for turn in turns if turn.role != "assistant"]
            for place, turn in enumerate(said):
                if turn.id == memory.turns[0]:
                    before = [each.text for each in said[:place][-1:]] + [turn.text.partition(memory.text)[0]]
                    return " ".join(before).strip()[-_EARLIER_CHARS:]
        return ""

    def _reword(self) -> None:
        settled = self._store.ledger().keys("reworded")
        waiting = [
            memory
            for memory in self._store.catalog()
            if memory.id not in self._done
            and memory.id not in settled
            and (memory.status, memory.updated) == ("active", None)
            and memory.type in _REWORDED_TYPES
            and memory.turns
            and memory.scope != "chat"
            and memory.text == without_dates(memory.text)
            and is_worth_rewording(memory.text)
        ]
        for memory in sorted(waiting, key=lambda each: each.since, reverse=True):
            if len(self._rewordings) >= _REWORDED_PER_RUN:
                return
            if self._is_as_said(memory):
                if (parts := reworded(self._store.models, memory.text, self._earlier(memory))) is None:
                    return
                self._rewordings.append((memory, parts))
            self._done[memory.id] = True

    def _is_as_said(self, memory: Memory) -> bool:
        """A person's edit always survives."""
        conversations = self._conversations(memory.source_path)
        said = "".join(turn.text for turns in conversations for turn in turns if turn.id in memory.turns)
        return "".join(memory.text.split()) in "".join(said.split())

    def _rivals(self, new: Memory, active: list[Memory], contents: list[int]) -> list[tuple[Memory, float | None]]:
        """The memories that it is flagged against, and those nearest to it in meaning."""
        import numpy as np

        vectors, flagged = self._store.vectors, linked_ids(new, "conflicts_with")
        vector = vectors.of_texts([new.text]) if contents else None
        if vector is None:
            return [(old, None) for old in active if old.id in flagged]
        likeness = np.nan_to_num(vectors.likeness(vector, vectors.slots(np.array(contents))))
        nearest = set(np.argsort(-likeness)[:_RIVALS].tolist())
        return [(old, float(likeness[n])) for n, old in enumerate(active) if n in nearest or old.id in flagged]

    def _judge(self) -> None:
        from vaultmem.store.vectors import code

        store = self._store
        active = [memory for memory in store.catalog() if memory.status == "active"]
        unseen = [memory for memory in active if f"judged {memory.id}" not in self._done]
        waiting = [m for m in unseen if m.get("conflicts_with") or claim_of(m.statement).is_change]
        is_embedded = bool(waiting) and store.vectors.add([memory.text for memory in active])
        contents = [code(memory.text) for memory in active] if is_embedded else []
        for new in waiting:
            for old, likeness in self._rivals(new, active, contents):
                if could_replace(old, new) and old.id not in linked_ids(new, "supersedes"):
                    found = judged(store.models, old.statement, new.statement, likeness, store.settings.chat_replaces)
                    self._verdicts.append((old, new, found))
            if not store.models.problems:
                self._done[f"judged {new.id}"] = True

    def apply(self, change: Change) -> list[Memory]:
        """Returns the new memories."""
        for old, new, verdict in self._verdicts:
            now_old, now_new = change.get(old.id), change.get(new.id)
            if (
                now_old
                and now_new
                and (now_old.text, now_new.text) == (old.text, new.text)
                and could_replace(now_old, now_new)
            ):
                apply_verdict(change, now_old, now_new, verdict)
        found = list(self._missed)
        change.record("gated", *(memory.turns[0] for memory in found))
        for memory, parts in self._rewordings:
            if parts and change.get(memory.id) == memory:
                first, *others = (as_part_of(memory, part.text, part.kind) for part in parts)
                change.update(memory, first.text, type=first.type, quote=memory.text)
                change.record("reworded", memory.id, *(other.id for other in others))
                found += others
        return [memory for memory, is_new in (keep(change, each) for each in found) if is_new]

    def remember_progress(self) -> None:
        if self._done:
            save_state(self._store.cache / "second-look.json", self._done)
