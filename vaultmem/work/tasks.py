"""Tasks and their states."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from vaultmem.errors import VaultError, check_choice, logger
from vaultmem.judge import Finding
from vaultmem.judge.drafts import dated
from vaultmem.language import detect, languages
from vaultmem.language.dates import periods
from vaultmem.language.tokens import subjects
from vaultmem.memory.reconcile import reconcile
from vaultmem.search.finder import Finder
from vaultmem.search.query import Filters, Method, read_period
from vaultmem.store.change import Change
from vaultmem.store.memory import CLOSED_STATES, Memory
from vaultmem.store.visibility import Audience, Viewer
from vaultmem.views.lines import TICK
from vaultmem.views.render import checkpoints, is_shown, open_tasks
from vaultmem.work.records import drafted, public_lines

PRIORITIES = ("P0", "P1", "P2", "P3")
_PRIORITY_WORDS = {"URGENT": "P0", "HIGH": "P1", "MEDIUM": "P2", "NORMAL": "P2", "LOW": "P3"}
ACTIONS = {
    "open": ("start", "update", "block", "done"),
    "in_progress": ("update", "block", "resume", "done"),
    "blocked": ("update", "block", "resume", "done"),
}
_RELATED, _ALIKE = 3, 0.45


@dataclass(frozen=True)
class Related:
    memory: Memory
    reason: str


@dataclass(frozen=True)
class Started:
    task: Memory
    related: list[Related]


def state_of(task: Memory) -> str:
    return task.get("state") if task.get("state") in (*ACTIONS, *CLOSED_STATES) else "open"


def require_possible(task: Memory, action: str) -> None:
    # One that was only ticked in an editor can still be given its outcome.
    when_closed = () if task.get("finished") else ("done",)
    valid = ACTIONS.get(state_of(task), when_closed) if task.status == "active" else ()
    if action not in valid:
        state = state_of(task) if task.status == "active" else task.status
        cure = f"You can: {', '.join(valid)}" if valid else "Nothing more can be done with it; add a new task"
        raise VaultError(f"`{action}` is not possible for task {task.id}, as it is {state.replace('_', ' ')}. {cure}.")


def priority_of(word: str | None) -> str:
    return check_choice("priority", _PRIORITY_WORDS.get(word.upper(), word.upper()), PRIORITIES) if word else ""


def _due(change: Change, when: str | date | None) -> str:
    today = change.now.date()
    # A word or two do not tell their language. A bare English weekday is a date only after a word such as "by".
    tried = (detect(str(when)), *languages().values()) if when else ()
    ahead = next(filter(None, (periods(f"by {when}", today, each, ahead=True) for each in tried)), [])
    try:
        return (ahead[0] if ahead else read_period(when, today)).last.isoformat() if when else ""
    except VaultError:
        raise VaultError(f"{when!r} is not a date. Write it as 2026-03-05, or as words like 'friday'.") from None


def add(
    change: Change, title: str, audience: Audience, priority: str | None, due: str | date | None, steps: Iterable[str]
) -> Memory:
    task = drafted(change, "task", title, audience, priority=priority_of(priority), due=_due(change, due))
    task = task if due else dated(task)
    task, is_new = reconcile(change, Finding(task))
    if not is_new:
        was_due = f" It was due {task.get('due')}." * bool(due and task.get("due"))
        logger.info(f"Task {task.id} has that title already, so no other is added.{was_due}")
    change.subject = f"add {task.headline}"
    return update(change, task, steps=steps, priority=priority, due=due)


def update(
    change: Change,
    task: Memory,
    progress: int | None = None,
    note: str = "",
    steps: Iterable[str] = (),
    ticked: Iterable[int] = (),
    outputs: Iterable[str] = (),
    priority: str | None = None,
    due: str | date | None = None,
) -> Memory:
    """`ticked` are the numbers of steps that are done, from 1."""
    require_possible(task, "update")
    listed = list(dict.fromkeys([*task.items("steps"), *public_lines(steps)]))
    for number in ticked:
        if not 1 <= number <= len(listed):
            valid = ", ".join(f"{place} {step}" for place, step in enumerate(listed, 1))
            raise VaultError(f"Task {task.id} has no step {number}. Its steps: {valid or 'none'}.")
        listed[number - 1] = TICK + listed[number - 1].removeprefix(TICK)
    if progress is None and ticked:
        progress = 100 * sum(step.startswith(TICK) for step in listed) // len(listed)
    if not 0 <= (progress or 0) <= 100:
        raise VaultError("Progress is a number from 0 to 100.")
    notes = public_lines([note])
    keys = {
        "progress": progress,
        "steps": listed or None,
        "notes": task.items("notes") + notes if notes else None,
        "outputs": [*task.items("outputs"), *public_lines(outputs)] or None,
        "priority": priority_of(priority) or None,
        "due": _due(change, due) or None,
    }
    return change.update(task, None, **{key: value for key, value in keys.items() if value is not None})


def next_steps(task: Memory) -> list[str]:
    return [step for step in task.items("steps") if not step.startswith(TICK)]


def done_steps(task: Memory) -> list[str]:
    return [step.removeprefix(TICK) for step in task.items("steps") if step.startswith(TICK)]


def start(change: Change, task: Memory, action: str) -> Memory:
    """To start or to resume."""
    require_possible(task, action)
    resumed = (
        {"resumed": str(int(task.get("resumed") or 0) + 1)}
        if action == "resume" and (task.get("resumed") or "0").isdecimal()
        else {}
    )
    keys = {
        "state": "in_progress",
        "started": task.get("started") or change.now,
        "updated": change.now,
        "blockers": None,
    }
    return change.update(task, None, **keys, **resumed)


def block(change: Change, task: Memory, reason: str) -> Memory:
    require_possible(task, "block")
    if not (reasons := public_lines([reason])):
        raise VaultError("Say what blocks it.")
    return change.update(task, state="blocked", blockers=task.items("blockers") + reasons, updated=change.now)


def related(finder: Finder, task: Memory, viewer: Viewer) -> list[Related]:
    """Experiences and lessons that share a subject with the task, or come near it in meaning."""
    found, own = [], subjects(task.text)
    for kind in ("experience", "lesson"):
        hits = finder.search(task.text, viewer, Filters(type=kind), _RELATED, Method(explain=True))
        for hit, memory in ((hit, finder.index.store.catalog().get(hit.id or "")) for hit in hits):
            if memory and memory.status != "superseded":
                shared = [word for term, word in own.items() if term in subjects(memory.text)]
                likeness = (hit.explanation or {}).get("likeness") or 0
                reasons = [f"both mention {', '.join(shared[:5])}"] * bool(shared) + ["alike in meaning"] * (
                    likeness >= _ALIKE
                )
                notes = ["same project"] * bool(task.project and memory.project == task.project)
                notes += ["that one failed"] * (memory.get("outcome") == "failure")
                found += [Related(memory, "; ".join(reasons + notes))] * bool(reasons)
    return found


def plan(change: Change, takeaways: Iterable[str], tomorrow: Iterable[str], audience: Audience) -> list[Memory]:
    """The day's takeaways and tomorrow's tasks: those given, and those that the day itself holds."""
    today, following = change.now.date(), change.now.date() + timedelta(1)
    given = [reconcile(change, Finding(drafted(change, "insight", text, audience)))[0] for text in takeaways]
    given += [add(change, title, audience, None, following, ()) for title in tomorrow]
    active = sorted(filter(is_shown, change.memories()), key=lambda each: (each.since, each.id))
    learned = [
        each for each in active if each.since.date() == today and each.type in ("lesson", "experience", "decision")
    ]
    waiting = [t for t in open_tasks(active) if "" < t.get("due") <= str(following) or state_of(t) == "in_progress"]
    planned = {memory.id: memory for memory in [*given, *learned, *waiting]}
    known = checkpoints(change.ledger.entries("planned")).get(str(today), [])
    if new := [each for each in planned if each not in known]:
        change.record("planned", str(today), *new)
    change.subject = f"plan of {today}"
    return list(planned.values())
