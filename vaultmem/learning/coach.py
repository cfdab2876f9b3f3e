"""Whether to push, wait or switch, and which task to offer."""

from dataclasses import dataclass
from datetime import date, datetime

from vaultmem.language import detect, fold
from vaultmem.language.tokens import subjects
from vaultmem.learning.modes import mode_of
from vaultmem.store.change import Change
from vaultmem.store.log import Turn, own_words
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.turns import log_paths, true_turns
from vaultmem.store.visibility import Viewer
from vaultmem.views.edits import ticked_ids, with_ticks
from vaultmem.views.render import open_tasks
from vaultmem.work import tasks
from vaultmem.work.records import cited, drafted, put

ACTIONS = {"execution": "push", "exploration": "switch", "creative": "wait", "recovery": "wait", "none": "wait"}
WEIGHTS = {
    "creative": {"novelty": 0.4, "challenge": 0.3, "autonomy": 0.25, "urgency": 0.05},
    "execution": {"urgency": 0.4, "challenge": 0.25, "autonomy": 0.15, "novelty": 0.1, "small step": 0.1},
    "exploration": {"novelty": 0.5, "autonomy": 0.3, "challenge": 0.2},
}
_INTEREST_TURNS, _LAST_TURNS, _STALE_HOURS = 3, 5, 12


@dataclass(frozen=True)
class Advice:
    mode: str
    action: str
    evidence: list[str]
    task: Memory | None = None
    offer: str | None = None


def _traits(task: Memory, now: datetime) -> dict[str, float]:
    try:
        days_left = (date.fromisoformat(task.get("due")[:10]) - now.date()).days
    except ValueError:
        days_left = None
    by_priority = {"P0": 1, "P1": 0.7, "P3": 0}.get(task.get("priority"), 0.3)
    return {
        "novelty": 0 if task.get("started") else 0.5 ** (max((now - task.since).days, 0) / 14),
        "challenge": min(len(task.items("steps")) / 5, 1),
        "autonomy": days_left is None and by_priority < 0.7,
        "urgency": max(by_priority, 0 if days_left is None else 1 / (1 + max(days_left, 0) / 3)),
        "small step": len(tasks.next_steps(task)) <= 1 and bool(task.get("started")),
    }


def last_turns(store: Store, viewer: Viewer, session: str) -> list[Turn]:
    """The owner's, in one conversation: the one named, or the latest if it is from the last hours."""
    turns = [turn for turn in true_turns(store, viewer, log_paths(store)[-2:]) if turn.role == "user"]
    fresh = [turn for turn in turns if (store.settings.now() - turn.time).total_seconds() < _STALE_HOURS * 3600]
    named = [turn for turn in turns if turn.conversation.session == session] if session else fresh
    return [turn for turn in named if turn.conversation == named[-1].conversation][-_LAST_TURNS:]


def advise(store: Store, viewer: Viewer, said: list[str]) -> Advice:
    mode, evidence = mode_of(store, said)
    seen = (memory for memory in store.catalog() if memory.type == "task" and viewer.sees_memory(memory))
    waiting = open_tasks(with_ticks(seen, ticked_ids(store))) if mode in WEIGHTS else []
    free = [task for task in waiting if task.get("state") != "blocked"]

    def fit(task: Memory) -> float:
        traits = _traits(task, store.settings.now())
        return sum(weight * traits[name] for name, weight in WEIGHTS[mode].items())

    task = max(free, key=fit, default=None)
    offer = detect(" ".join(said)).label("offer").format(task.headline) if task else None
    return Advice(mode, ACTIONS[mode], evidence, task, offer)


def _note_interest(change: Change, turns: list[Turn]) -> None:
    """One subject in the last three turns running, with curiosity in at least one."""
    last = turns[-_INTEREST_TURNS:]
    words = [subjects(own_words(turn.text)) for turn in last]
    language = detect(" ".join(turn.text for turn in last))
    shared = [word for term, word in words[0].items() if all(term in each for each in words)] if words else []
    shared = [word for word in shared if not language.says("exploration", fold(word))]
    if len(last) == _INTEREST_TURNS and shared and any(language.says("exploration", fold(turn.text)) for turn in last):
        headline = language.labelled("interest", ", ".join(shared[:3]))
        text = "\n".join([f"{headline} {last[0].link}", "", *(cited(own_words(turn.text), turn) for turn in last)])
        put(change, drafted(change, "insight", text, last[-1].conversation.audience, f"interest {shared[0]}"), headline)


def note(change: Change, advice: Advice, turns: list[Turn]) -> None:
    """Offers are noted, once an hour, for `audit` to measure."""
    key = f"{advice.task.id}.{advice.mode}.{change.now:%Y%m%d%H}" if advice.task else ""
    if key and key not in change.ledger.keys("offered"):
        change.record("offered", key)
    _note_interest(change, turns)
    change.subject, change.is_batched = advice.mode, not change.changed
