"""Logs a conversation's new turns and mines them."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

from vaultmem.errors import warn
from vaultmem.judge.rules.reading import mine
from vaultmem.memory.clean import cleaned, is_automatic
from vaultmem.memory.transcript import Message
from vaultmem.notes.encoding import shorten
from vaultmem.store.change import Change
from vaultmem.store.log import Conversation, Turn, clean_name, digest, log_path, parse_log
from vaultmem.store.memory import Memory

_CONTEXT_TURNS = 30


@dataclass(frozen=True)
class Captured:
    """How many turns were new, and the memories that they gave."""

    turns: int = 0
    memories: list[Memory] = field(default_factory=list)


def _turns(change: Change, messages: list[Message], conversation: Conversation) -> list[Turn]:
    turns: list[Turn] = []
    repeats: Counter[str] = Counter()
    time = next((message.time for message in messages if message.time), change.now)
    is_skipping = False
    for message, said in zip(messages, cleaned([(each.role, each.text) for each in messages]), strict=True):
        text = change.redact(said)
        if message.role == "assistant":
            text = shorten(text, limit) if (limit := change.settings.assistant_max_chars) else ""
        if message.role != "assistant":
            is_skipping = is_automatic(text)
        time = message.time or time
        if is_skipping or not text:
            continue
        # With neither id nor time, a turn is known by all that came before it: one "yes" is not another.
        place = message.id or (message.time and message.time.isoformat()) or (turns[-1].id if turns else "")
        identity = digest(conversation.session, *conversation.audience, place, message.role, message.name, text)
        repeats[identity] += 1
        turn_id = "t" + digest(identity, 1 if message.id else repeats[identity])[:10]
        name = clean_name(change.redact(message.name))
        turns.append(Turn(turn_id, message.role, text, change.settings.local(time), name, conversation))
    return turns


def _earlier(change: Change, first: Turn) -> list[Turn]:
    """The logged end of the conversation that `first` continues."""
    paths = [log_path((first.time - timedelta(days)).date()) for days in (1, 0)]
    logged = [turn for path in paths for turn in parse_log(change.read(path), path)[0]]
    # Without a session id, only nearness in time ties two captures together.
    reach = timedelta(days=1) if first.conversation.session else timedelta(hours=1)
    same = [turn for turn in logged if turn.conversation == first.conversation]
    return [turn for turn in same if timedelta() <= first.time - turn.time <= reach][-_CONTEXT_TURNS:]


def capture(change: Change, messages: list[Message], conversation: Conversation) -> Captured:
    if change.settings.pause_capture:
        warn("Capture is paused, so nothing was kept. `vaultmem config set pause_capture false` resumes it.")
        return Captured()
    turns = _turns(change, messages, conversation)
    known = change.ledger.keys("mined")
    new = list({turn.id: turn for turn in turns if turn.id not in known}.values())
    if not new:
        return Captured()
    context = turns[: turns.index(new[0])][-_CONTEXT_TURNS:]
    earlier = _earlier(change, new[0])
    # The log knows where an earlier turn stands; the transcript only knows what it said.
    context = [next((each for each in earlier if each.id == turn.id), turn) for turn in context] or earlier
    logged = change.log(new)
    memories = mine(change, context + logged, {turn.id for turn in logged})
    change.record("mined", *(turn.key for turn in logged))
    change.subject = memories[0].headline if len(memories) == 1 else summary(len(logged), len(memories))
    return Captured(len(logged), memories)


def summary(turns: int, memories: int) -> str:
    return f"{turns} turn{'s' * (turns != 1)}, {memories} new {'memory' if memories == 1 else 'memories'}"
