"""Logs a conversation's new turns, and keeps what the rules find in them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta

from vaultmem.errors import warn
from vaultmem.judge.rules import RULES
from vaultmem.memory.clean import clean
from vaultmem.memory.reconcile import reconcile_all
from vaultmem.memory.transcript import Message
from vaultmem.store.change import Change
from vaultmem.store.log import Conversation, Turn, clean_name, digest, parse_log, without_marks
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.turns import log_paths

_CONTEXT_TURNS = 30


@dataclass(frozen=True)
class Captured:
    """How many turns were new, and the memories that they gave."""

    turns: int = 0
    memories: list[Memory] = field(default_factory=list)


def _host_key(message: Message) -> str:
    """What a message that has an id is known by in any session, since a fork copies it under a new one."""
    return message.id and "m" + digest(
        message.id, message.time and message.time.timestamp(), message.role, message.text
    )


def note_paused(store: Store, messages: list[Message]) -> None:
    """A host's transcript keeps what was said during a pause, and may be read again after it."""
    keys = filter(None, map(_host_key, clean(messages, store.settings)))
    with open(store.state / "paused.txt", "a", encoding="ascii") as file:
        file.writelines(f"{key}\n" for key in keys)


def _unpaused(store: Store, messages: list[Message]) -> Iterator[Message]:
    file = store.state / "paused.txt"
    paused = set(file.read_text("ascii", "replace").split()) if file.exists() else set()
    is_paused = False
    for message in messages:
        is_paused = _host_key(message) in paused or (is_paused and message.role == "assistant")
        if not is_paused:
            yield message


def _turns(change: Change, messages: list[Message], conversation: Conversation) -> list[tuple[Turn, str]]:
    """Each turn with its host's key."""
    turns: list[tuple[Turn, str]] = []
    repeats: Counter[str] = Counter()
    time = next((message.time for message in messages if message.time), change.now)
    previous = ""
    for message in messages:
        time = message.time or time
        # With neither id nor time, a turn is known by all that came before it: one "yes" is not another.
        place = message.id or (message.time and message.time.isoformat()) or previous
        said = (message.role, message.name, without_marks(message.text))
        identity = digest(conversation.session, *conversation.audience, place, *said)
        repeats[identity] += 1
        previous = "t" + digest(identity, 1 if message.id else repeats[identity])[:10]
        name, local = clean_name(message.name), change.settings.local(time)
        turns.append((Turn(previous, message.role, message.text, local, name, conversation), _host_key(message)))
    return turns


def _earlier(change: Change, first: Turn) -> list[Turn]:
    """The logged end of the conversation that `first` continues."""
    paths = log_paths(change.store, first.time.date() - timedelta(1), first.time.date())
    logged = [turn for path in paths for turn in parse_log(change.read(path), path)[0]]
    # Without a session id, only nearness in time ties two captures together.
    reach = timedelta(days=1) if first.conversation.session else timedelta(hours=1)
    same = [turn for turn in logged if turn.conversation == first.conversation]
    return [turn for turn in same if timedelta() <= first.time - turn.time <= reach][-_CONTEXT_TURNS:]


def _fresh(change: Change, keyed: list[tuple[Turn, str]]) -> dict[str, tuple[Turn, str]]:
    known = change.ledger.keys("mined")
    in_change = {key.partition(".")[0] for entry in change.entries if entry.kind == "mined" for key in entry.keys}
    return {
        turn.id: (turn, key)
        for turn, key in keyed
        if not any(each in known or each in in_change for each in (turn.id, key))
    }


def capture(change: Change, messages: list[Message], conversation: Conversation) -> Captured:
    if change.settings.pause_capture:
        warn("Capture is paused, so nothing was kept. `vaultmem config set pause_capture false` resumes it.")
        return Captured()
    keyed = _turns(change, list(_unpaused(change.store, clean(messages, change.settings))), conversation)
    fresh = _fresh(change, keyed)
    if not fresh:
        return Captured()
    turns, new = [turn for turn, _ in keyed], [turn for turn, _ in fresh.values()]
    earlier = {turn.id: turn for turn in _earlier(change, new[0])}
    # The log knows where an earlier turn stands; the transcript only knows what it said.
    context = [earlier.get(turn.id, turn) for turn in turns[: turns.index(new[0])][-_CONTEXT_TURNS:]]
    logged = change.log(new)
    memories = reconcile_all(change, RULES.read((context or list(earlier.values())) + logged, set(fresh)))
    change.record("mined", *(turn.key for turn in logged), *(key for _, key in fresh.values() if key))
    change.subject = memories[0].headline if len(memories) == 1 else summary(len(logged), len(memories))
    return Captured(len(logged), memories)


def summary(turns: int, memories: int) -> str:
    return f"{turns} turn{'s' * (turns != 1)}, {memories} new {'memory' if memories == 1 else 'memories'}"
