"""The end of a task: its true outcome as an experience, the lessons in it, and its summary."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import zip_longest

from vaultmem.judge import Finding
from vaultmem.judge.rules.lessons import Lesson
from vaultmem.language import detect
from vaultmem.memory.reconcile import reconcile
from vaultmem.notes.encoding import one_line
from vaultmem.privacy import on_the_record
from vaultmem.store.change import Change
from vaultmem.store.links import link
from vaultmem.store.log import Conversation, Turn, digest
from vaultmem.store.memory import Memory
from vaultmem.store.visibility import audience_of
from vaultmem.work import signals, summaries, tasks
from vaultmem.work.advice import advice_in
from vaultmem.work.records import drafted, public_lines


@dataclass(frozen=True)
class Outcome:
    """`fixes` go with `problems`, in order."""

    text: str = ""
    failed: bool = False
    problems: list[str] = field(default_factory=list)
    fixes: list[str] = field(default_factory=list)
    reuse: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Finished:
    task: Memory
    experience: Memory
    lessons: list[Memory]
    summary: Memory


def _as_stored(change: Change, outcome: Outcome) -> Outcome:
    """Before it is cut into sentences, as a private part may span several."""

    def safe(text: str) -> str:
        return change.safe(on_the_record(text)).strip()

    problems, fixes, reuse = (list(map(safe, each)) for each in (outcome.problems, outcome.fixes, outcome.reuse))
    return replace(outcome, text=safe(outcome.text), problems=problems, fixes=fixes, reuse=reuse)


def _started(task: Memory) -> datetime:
    try:
        return datetime.fromisoformat(task.get("started")).replace(tzinfo=None)
    except ValueError:
        return task.since


def experience_text(title: str, outcome: Outcome, steps: list[str], failed_tools: list[str]) -> str:
    say = detect(" ".join([title, outcome.text, *outcome.problems, *outcome.fixes, *outcome.reuse])).labelled
    lines = [say("outcome", one_line(outcome.text)), say("did", "; ".join(steps))]
    for place, problem in enumerate(outcome.problems):
        lines += [say("problem", one_line(problem)), say("fix", one_line("".join(outcome.fixes[place : place + 1])))]
    lines += [say("fix", one_line(fix)) for fix in outcome.fixes[len(outcome.problems) :]]
    lines += [say("reuse", one_line(each)) for each in outcome.reuse]
    lines += [say("outputs", ", ".join(outcome.outputs)), say("tools", ", ".join(failed_tools))]
    return "\n\n".join(
        filter(None, (say("failure" if outcome.failed else "success", title), "\n".join(filter(None, lines))))
    )


def _lessons(change: Change, task: Memory, outcome: Outcome, experience: Memory) -> list[Memory]:
    advice = outcome.reuse + advice_in(outcome.text)
    problems = outcome.problems[: len(outcome.fixes)]
    taught = [
        (right, problem or task.headline) for right, problem in zip_longest(outcome.fixes + advice, problems) if right
    ]
    found = []
    for right, when in taught:
        parts = Lesson(right, "", when)
        lesson = drafted(
            change, "lesson", parts.text, audience_of(task), "", learned_from=link(experience), **parts.keys
        )
        # The agent's own conclusion counts for less than a person's correction.
        found.append(reconcile(change, Finding(replace(lesson, reliability=0.6), right))[0])
    return list({lesson.id: lesson for lesson in found}.values())


def finish(change: Change, task: Memory, outcome: Outcome) -> Finished:
    tasks.require_possible(task, "done")
    outcome = _as_stored(change, outcome)
    outputs = list(dict.fromkeys(task.items("outputs") + public_lines(outcome.outputs)))
    steps = tasks.done_steps(task) + task.items("notes")
    failed_tools = signals.failed_tools(change, _started(task)) if task.get("started") else []
    text = experience_text(task.headline, replace(outcome, outputs=outputs), steps, failed_tools)
    experience = drafted(
        change, "experience", text, audience_of(task), task.id + change.now.isoformat(), task=link(task)
    )
    # The report is a turn of the agent's, so that all which is made from it points to logged words.
    conversation = Conversation(change.agent, change.session, audience_of(task))
    (turn,) = change.log(
        [Turn("t" + digest(experience.id)[:10], "assistant", experience.text, change.now, "", conversation)]
    )
    change.record("mined", turn.key)
    extra = {**experience.extra, "outcome": "failure" if outcome.failed else "success"}
    experience = change.add(replace(experience, source=turn.link, extra=extra))
    state = {"state": "failed"} if outcome.failed else {"state": "done", "progress": 100}
    task = change.update(task, None, **state, finished=change.now, updated=change.now, outputs=outputs, blockers=None)
    signals.record(change, [signals.Signal("task", task.id, not outcome.failed)])
    lessons = _lessons(change, task, outcome, experience)
    topic = ". ".join(filter(None, (task.headline, outcome.text)))[:500]
    summary = summaries.of_task(change, task, experience, turn, _started(task), topic)
    summaries.roll_up(change)
    change.subject = experience.headline
    return Finished(task, experience, lessons, summary)
