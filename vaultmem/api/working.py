"""Tasks, projects, decisions, signals, summaries and handoffs."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterable
from datetime import date
from typing import TYPE_CHECKING

from vaultmem.api.base import Base, listed, project_name, stored_name
from vaultmem.errors import VaultError, check_choice
from vaultmem.privacy.secrets import without_private
from vaultmem.store.memory import Memory
from vaultmem.store.writer import Result

if TYPE_CHECKING:
    from vaultmem.store.change import Change
    from vaultmem.work.finish import Finished
    from vaultmem.work.projects import Archived, Project
    from vaultmem.work.tasks import Started


class Tasks:
    """`vault.tasks`. Where an `id` is None, the current task is meant."""

    def __init__(self, vault: Base) -> None:
        self._vault = vault

    def list(self, *, state: str | None = None, project: str | None = None) -> builtins.list[Memory]:
        """The open ones, the most pressing first; or those in one `state`, or `all`."""
        from vaultmem.store.memory import CLOSED_STATES
        from vaultmem.views.edits import ticked_ids, with_ticks
        from vaultmem.views.render import open_tasks
        from vaultmem.work.tasks import ACTIONS, state_of

        check_choice("state", state or "all", (*ACTIONS, *CLOSED_STATES, "all"))
        every = with_ticks(self._vault._of_type("task"), ticked_ids(self._vault._store))
        wanted = project_name(project).casefold()
        tasks = [task for task in every if not project or task.project.casefold() == wanted]
        closed = [task for task in tasks if state and not task.is_open_task]
        return [task for task in open_tasks(tasks) + closed if state in (None, "all", state_of(task))]

    def next(self, *, project: str | None = None) -> Memory | None:
        """The most pressing one that is neither begun nor blocked."""
        return next(iter(self.list(state="open", project=project)), None)

    def _edit(self, id: str | None, action: str, edit: Callable[[Change, Memory], Result], dry_run: bool) -> Result:
        from vaultmem.views.render import current_task

        def build(change: Change) -> Result:
            task = self._vault._typed("task", id) if id else current_task(self.list())
            if not task:
                ids = ", ".join(each.id for each in self.list()[:20])
                raise VaultError("No task is under way. " + (f"Name one: {ids}." if ids else "`task add` makes one."))
            change.subject = f"{action} {task.headline}"
            return edit(change, task)

        return self._vault._write("task", build, dry_run, by_meaning=action == "done")

    def add(
        self,
        title: str,
        *,
        priority: str | None = None,
        due: str | date | None = None,
        project: str | None = None,
        steps: Iterable[str] = (),
        private: bool = False,
        dry_run: bool = False,
    ) -> Memory:
        from vaultmem.work import tasks

        audience, given = self._vault._for_work(project, private), listed(steps)
        return self._vault._write(
            "task", lambda change: tasks.add(change, title, audience, priority, due, given), dry_run
        )

    def _begin(self, id: str | None, action: str, dry_run: bool) -> Started:
        from vaultmem.work import tasks

        task = self._edit(id, action, lambda change, task: tasks.start(change, task, action), dry_run)
        viewer = self._vault._viewer(project=task.project, browsing=False)
        return tasks.Started(task, tasks.related(self._vault._finder, task, viewer))

    def start(self, id: str, *, dry_run: bool = False) -> Started:
        """Make it the current task. Returns it with related experiences and lessons."""
        return self._begin(id, "start", dry_run)

    def resume(self, id: str | None = None, *, dry_run: bool = False) -> Started:
        return self._begin(id, "resume", dry_run)

    def update(
        self,
        id: str | None = None,
        *,
        progress: int | None = None,
        note: str | None = None,
        steps: Iterable[str] = (),
        tick: Iterable[int] = (),
        outputs: Iterable[str] = (),
        priority: str | None = None,
        due: str | date | None = None,
        dry_run: bool = False,
    ) -> Memory:
        """`steps` and `outputs` are added; `tick` holds the numbers of steps that are done, from 1."""
        from vaultmem.work import tasks

        given = (progress, note or "", listed(steps), [*tick], listed(outputs), priority, due)
        return self._edit(id, "update", lambda change, task: tasks.update(change, task, *given), dry_run)

    def block(self, id: str | None, reason: str, *, dry_run: bool = False) -> Memory:
        from vaultmem.work import tasks

        return self._edit(id, "block", lambda change, task: tasks.block(change, task, reason), dry_run)

    def done(
        self,
        id: str | None = None,
        *,
        outcome: str | None = None,
        failed: bool = False,
        problems: Iterable[str] = (),
        fixes: Iterable[str] = (),
        reuse: Iterable[str] = (),
        outputs: Iterable[str] = (),
        dry_run: bool = False,
    ) -> Finished:
        """Record the true outcome. Each fix goes with the problem in the same place, and the two give a lesson."""
        from vaultmem.learning.patterns import find_patterns
        from vaultmem.work.finish import Outcome, finish

        given = Outcome(outcome or "", failed, *map(listed, (problems, fixes, reuse, outputs)))

        def edit(change: Change, task: Memory) -> Finished:
            finished = finish(change, task, given)
            if finished.lessons:
                find_patterns(change)
            return finished

        return self._edit(id, "done", edit, dry_run)

    def plan(
        self, *, takeaways: Iterable[str] = (), tomorrow: Iterable[str] = (), dry_run: bool = False
    ) -> builtins.list[Memory]:
        """Add the day's takeaways and tomorrow's tasks to TASK_QUEUE.md."""
        from vaultmem.work import tasks

        given = (listed(takeaways), listed(tomorrow), self._vault._for_work(None, False))
        return self._vault._write("task", lambda change: tasks.plan(change, *given), dry_run, render=True)


class Projects:
    """`vault.projects`."""

    def __init__(self, vault: Base) -> None:
        self._vault = vault

    def new(self, name: str, goal: str = "", *, dry_run: bool = False) -> Project:
        from vaultmem.work import projects

        return self._vault._write("project", lambda change: projects.new(change, name, goal), dry_run)

    def list(self) -> builtins.list[Project]:
        from vaultmem.work.projects import projects

        with self._vault._store.listing.held():
            return projects(self._vault._store)

    def archive(self, name: str, *, dry_run: bool = False) -> Archived:
        """Move its folder, your own notes included, and keep links to them working."""
        from vaultmem.work import projects

        return self._vault._write("project", lambda change: projects.archive(change, name), dry_run)


class Working(Base):
    @property
    def tasks(self) -> Tasks:
        return Tasks(self)

    @property
    def projects(self) -> Projects:
        return Projects(self)

    def decide(
        self,
        title: str,
        options: Iterable[str],
        chose: str,
        reason: str,
        *,
        context: str | None = None,
        expect: str | None = None,
        project: str | None = None,
        private: bool = False,
        dry_run: bool = False,
    ) -> Memory:
        from vaultmem.work.decisions import decide

        about = {"reason": reason, "context": context or "", "expected": expect or ""}
        given = (title, listed(options), chose, about, self._for_work(project, private))
        return self._write("decide", lambda change: decide(change, *given), dry_run)

    def record_outcome(self, id: str, outcome: str, *, dry_run: bool = False) -> Memory:
        """What really came of a decision."""
        from vaultmem.work.decisions import add_outcome

        memory = self._typed("decision", id)
        return self._change("decide", memory.id, lambda change, found: add_outcome(change, found, outcome), dry_run)

    def signal(
        self, kind: str, name: str, *, failed: bool = False, note: str | None = None, dry_run: bool = False
    ) -> Memory | None:
        """How a `task` or a `tool` went, or the user's `feedback`, which moves the memory whose id is `name`."""
        from vaultmem.memory import curate
        from vaultmem.work import signals

        name, note = without_private(name), without_private(note or "")
        if not name.strip():
            raise VaultError("A signal needs a name: that of the task or the tool, or what the feedback is about.")
        signal = signals.Signal(check_choice("kind", kind, signals.KINDS), name, not failed, note)

        def build(change: Change) -> Memory | None:
            signals.record(change, [signal])
            change.subject = f"{kind} {name}"
            memory = change.get(name) if kind == "feedback" else None
            is_seen = memory and self._viewer().sees_memory(memory)
            return (curate.deny if failed else curate.confirm)(change, memory) if memory and is_seen else None

        return self._write("signal", build, dry_run)

    def summaries(self) -> builtins.list[Memory]:
        """The latest macro summary, and the task summaries that wait for the next."""
        from vaultmem.store.links import linked_ids

        found = [each for each in self._of_type("summary") if each.get("level") in ("task", "macro")]
        used = {each for summary in found for each in linked_ids(summary, "covers")}
        macros = [summary for summary in found if summary.get("level") == "macro"]
        return [
            self._living(each)
            for each in macros[-1:] + [s for s in found if s.get("level") == "task" and s.id not in used]
        ]

    def summary(self, session: str, max_chars: int | None = None, *, dry_run: bool = False) -> Memory:
        """Write a conversation's retrospective."""
        from vaultmem.work.retrospective import retrospective

        given = (self._viewer(), stored_name(session), self._budget(max_chars))
        return self._write("summary", lambda change: retrospective(change, *given), dry_run, by_meaning=True)

    def handoff(
        self,
        note: str | None = None,
        *,
        questions: Iterable[str] = (),
        can: Iterable[str] = (),
        cannot: Iterable[str] = (),
        next_steps: Iterable[str] = (),
        session: str | None = None,
        project: str | None = None,
        private: bool = False,
        dry_run: bool = False,
    ) -> Memory | None:
        """Write one note for whoever continues. None if there is nothing to hand over."""
        from vaultmem.work.handoff import Given, handoff

        given, audience = (
            Given(note or "", *map(listed, (questions, can, cannot, next_steps))),
            self._for_work(project, private),
        )
        return self._write(
            "handoff", lambda change: handoff(change, audience, given), dry_run, stored_name(session), by_meaning=True
        )
