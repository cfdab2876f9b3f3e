"""`vault.tasks`."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterable
from datetime import date
from typing import TYPE_CHECKING

from vaultmem.api.core import Core, listed, project_name
from vaultmem.errors import VaultError, check_choice
from vaultmem.store.memory import Memory
from vaultmem.store.writer import Result

if TYPE_CHECKING:
    from vaultmem.store.change import Change
    from vaultmem.work.finish import Finished
    from vaultmem.work.tasks import Started


class Tasks:
    """`vault.tasks`. Where an `id` is None, the current task is meant."""

    def __init__(self, core: Core) -> None:
        self._core = core

    def list(self, *, state: str | None = None, project: str | None = None) -> builtins.list[Memory]:
        """The open ones, the most pressing first; or those in one `state`, or `all`."""
        from vaultmem.store.memory import CLOSED_STATES
        from vaultmem.views.edits import ticked_ids, with_ticks
        from vaultmem.views.render import open_tasks
        from vaultmem.work.tasks import ACTIONS, state_of

        check_choice("state", state or "all", (*ACTIONS, *CLOSED_STATES, "all"))
        every = with_ticks(self._core.of_type("task"), ticked_ids(self._core.store))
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
            task = self._core.typed("task", id) if id else current_task(self.list())
            if not task:
                ids = ", ".join(each.id for each in self.list()[:20])
                raise VaultError("No task is under way. " + (f"Name one: {ids}." if ids else "`task add` makes one."))
            change.subject = f"{action} {task.headline}"
            return edit(change, task)

        return self._core.write("task", build, dry_run)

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

        audience, given = self._core.work_audience(project, private), listed(steps)
        return self._core.write(
            "task", lambda change: tasks.add(change, title, audience, priority, due, given), dry_run
        )

    def _begin(self, id: str | None, action: str, dry_run: bool) -> Started:
        from vaultmem.work import tasks

        task = self._edit(id, action, lambda change, task: tasks.start(change, task, action), dry_run)
        viewer = self._core.viewer(project=task.project, browsing=False)
        return tasks.Started(task, tasks.related(self._core.finder, task, viewer))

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
        from vaultmem.work.finish import Outcome, finish

        given = Outcome(outcome or "", failed, *map(listed, (problems, fixes, reuse, outputs)))

        return self._edit(id, "done", lambda change, task: finish(change, task, given), dry_run)

    def plan(
        self, *, takeaways: Iterable[str] = (), tomorrow: Iterable[str] = (), dry_run: bool = False
    ) -> builtins.list[Memory]:
        """Add the day's takeaways and tomorrow's tasks to TASK_QUEUE.md."""
        from vaultmem.work import tasks

        given = (listed(takeaways), listed(tomorrow), self._core.work_audience(None, False))
        return self._core.write("task", lambda change: tasks.plan(change, *given), dry_run, render=True)
