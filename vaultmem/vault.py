"""The Python API, which every door calls. The layers below are imported on use, so that a command starts fast."""

from __future__ import annotations

import builtins
import copy
import json
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vaultmem import config
from vaultmem.api.core import Core, listed, project_name, stored_name
from vaultmem.api.lessons import Lessons
from vaultmem.api.projects import Projects
from vaultmem.api.tasks import Tasks
from vaultmem.config import Settings
from vaultmem.errors import MAX_MESSAGE_CHARS, MAX_QUERY_CHARS, VaultError, check_choice
from vaultmem.memory import curate
from vaultmem.memory.curate import ReviewItem
from vaultmem.memory.remember import draft, remember
from vaultmem.notes.files import read_note
from vaultmem.privacy import on_the_record, without_private
from vaultmem.store.log import Conversation, clean_name
from vaultmem.store.memory import STATUSES, TIERS, TYPES, Memory
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.store.writer import Request

if TYPE_CHECKING:
    from vaultmem.api.host import Host
    from vaultmem.api.notes import Notes
    from vaultmem.history.log import LogEntry
    from vaultmem.history.purge import Purged
    from vaultmem.history.sync import Synced
    from vaultmem.history.undo import Undone
    from vaultmem.history.why import Why
    from vaultmem.importers import Imported
    from vaultmem.learning.audit import Audit
    from vaultmem.learning.clarify import Check
    from vaultmem.learning.coach import Advice
    from vaultmem.memory.capture import Captured
    from vaultmem.memory.transcript import Transcript
    from vaultmem.search.finder import Finder
    from vaultmem.search.index import IndexReport
    from vaultmem.search.query import Filters, Hit, Hits, Method
    from vaultmem.store.change import Change
    from vaultmem.upkeep.checkpoint import Checkpoint
    from vaultmem.upkeep.health.doctor import Finding
    from vaultmem.upkeep.maintain import Run
    from vaultmem.upkeep.refine import Refined
    from vaultmem.upkeep.reflect import Prompt, Reflected, Reflector
    from vaultmem.upkeep.report import Report


class Vault:
    """A folder of markdown notes. Reading works on any folder; writing needs `Vault.init` once.

    An `id` may be a memory's id, a unique start of one, or its path.
    """

    def __init__(
        self, path: str | os.PathLike[str] | None = None, agent: str | None = None, *, use_models: bool = True
    ) -> None:
        self._use_models = use_models
        store = Store(path or config.find_vault(), use_models=use_models)
        self.path = store.root
        # What `init` has just put in the folder: each path, as `added` or `changed`.
        self.installed: dict[str, str] = {}
        self._core = Core(store, store.settings.agent if agent is None else agent)
        self._past: tuple[str, Finder] | None = None
        if not self.agent or clean_name(self.agent) != self.agent:
            raise VaultError(f"{self.agent!r} cannot name an agent. Use letters, digits, spaces and . _ - @ only.")
        if not self.path.is_dir():
            raise VaultError(f"{self.path} is not a folder. Pass another vault, or run `vaultmem init {self.path}`.")

    def _reopen(self) -> None:
        self._core = Core(Store(self.path, use_models=self._use_models), self.agent)

    def _with(self, core: Core) -> Vault:
        other = copy.copy(self)
        other._core = core
        return other

    @property
    def agent(self) -> str:
        return self._core.agent

    @agent.setter
    def agent(self, name: str) -> None:
        self._core.agent = name

    @property
    def settings(self) -> Settings:
        return self._core.store.settings

    @property
    def tasks(self) -> Tasks:
        return Tasks(self._core)

    @property
    def projects(self) -> Projects:
        return Projects(self._core)

    @property
    def lessons(self) -> Lessons:
        return Lessons(self._core)

    @property
    def notes(self) -> Notes:
        from vaultmem.api.notes import Notes

        return Notes(self._core)

    @property
    def host(self) -> Host:
        from vaultmem.api.host import Host

        return Host(self._core)

    def for_agent(self, agent: str) -> Vault:
        """The same warm vault, for another agent."""
        return self._with(self._core.for_agent(agent))

    def for_thread(self, *, use_models: bool = True) -> Vault:
        """The same vault and index, for another thread."""
        return self._with(self._core.for_thread(use_models))

    @classmethod
    def init(
        cls,
        path: str | os.PathLike[str],
        agent: str | None = None,
        *,
        seed: str | os.PathLike[str] | None = None,
        use_parent_repo: bool = False,
    ) -> Vault:
        """Make a vault, or adopt a folder of notes. Running it again changes nothing."""
        from vaultmem.upkeep.setup import init

        request = Request("init", clean_name(agent or ""))
        installed = init(Path(path), request, Path(seed) if seed else None, use_parent_repo)
        vault = cls(path, agent)
        vault.installed = installed
        return vault

    @staticmethod
    def preview_init(
        path: str | os.PathLike[str], *, seed: str | os.PathLike[str] | None = None, use_parent_repo: bool = False
    ) -> None:
        """The dry run of `init`, which has no vault to return."""
        from vaultmem.upkeep.setup import init

        init(Path(path), Request("init", dry_run=True), Path(seed) if seed else None, use_parent_repo)

    def remove_hooks(self) -> None:
        """Take the git hooks out. The notes and their history stay."""
        from vaultmem.store import hooks

        self._core.store.require_vault()
        hooks.remove(self._core.store.repository)

    def folders(self) -> dict[str, int]:
        """The top folders that agents can recall from, each with its number of notes."""
        counts: dict[str, int] = {}
        for path in sorted(self._core.store.listing.stamps()):
            folder = path.partition("/")[0] + "/" if "/" in path else "./"
            counts[folder] = counts.get(folder, 0) + 1
        return counts

    def config(self) -> dict[str, dict[str, Any]]:
        """Each setting's `value` and `origin`."""
        found = config.read_settings(self.path).items()
        return {name: {"value": value, "origin": origin} for name, (value, origin) in found}

    def set_config(self, name: str, value: object, *, user: bool = False, dry_run: bool = False) -> None:
        """Set it for this vault, or with `user` for all. Endpoints, commands and paths always go to the user's."""
        from vaultmem.upkeep.settings import set_setting

        set_setting(self._core.store, self._core.request("config", dry_run), name, value, user)
        self._reopen()

    def remember(
        self,
        text: str,
        *,
        type: str | None = None,
        tier: str | None = None,
        scope: str | None = None,
        private: bool = False,
        project: str | None = None,
        chat: str | None = None,
        tags: Iterable[str] = (),
        dry_run: bool = False,
    ) -> Memory:
        """Store one memory. If it restates another, that one is reinforced and returned."""
        scope = scope or ("chat" if chat else "project" if project_name(project) else "personal")
        audience = self._core.audience(scope, project, chat, private)
        asked = (type or "", tier or "", tuple(listed(tags)))
        return self._core.write(
            "remember", lambda change: remember(change, draft(change, text, audience, *asked), *asked), dry_run
        )

    def capture(
        self,
        transcript: Transcript,
        *,
        session: str | None = None,
        project: str | None = None,
        chat: str | None = None,
        private: bool = False,
        dry_run: bool = False,
    ) -> Captured:
        """Log a conversation's new turns, and keep what they say that is worth keeping."""
        from vaultmem.memory.capture import capture, note_paused
        from vaultmem.memory.transcript import read_messages

        messages = read_messages(transcript)
        audience = self._core.audience("chat" if chat else "personal", project, chat, private)
        conversation = Conversation(self.agent, stored_name(session), audience)
        captured = self._core.write(
            "capture", lambda change: capture(change, messages, conversation), dry_run, conversation.session
        )
        if self.settings.pause_capture and not dry_run:
            note_paused(self._core.store, messages)
        return captured

    def checkpoint(self, context: str = "", *, dry_run: bool = False) -> Checkpoint:
        """Mine unseen log text and `context`, and bring the views up to date."""
        from vaultmem.upkeep.checkpoint import checkpoint

        return checkpoint(self._core.store, self._core.request("checkpoint", dry_run), context)

    def reflect(self, *, session: str | None = None, dry_run: bool = False) -> Reflected:
        """Have the chat model read what waits, within the daily limit, and keep what passes the check."""
        return self._reflector(dry_run).run(stored_name(session))

    def reflect_prompt(self, *, session: str | None = None) -> Prompt:
        """The next batch, for any model to answer."""
        return self._reflector(False).prompt(stored_name(session))

    def reflect_apply(self, answer: str | Mapping[str, Any], *, dry_run: bool = False) -> Reflected:
        """Check an answer to `reflect_prompt`, and commit what passes as one change."""
        return self._reflector(dry_run).apply(answer if isinstance(answer, str) else json.dumps(answer))

    def reflect_recheck(self, *, dry_run: bool = False) -> builtins.list[Memory]:
        """Queue the memories that rules kept, for reflection to clean."""
        return self._reflector(dry_run).recheck()

    def reflect_retry(self) -> None:
        """Queue again the batches that were set aside."""
        self._reflector(False).retry()

    def _reflector(self, dry_run: bool) -> Reflector:
        from vaultmem.upkeep.reflect import Reflector

        return Reflector(self._core.store, self._core.request("reflect", dry_run))

    def search(
        self,
        query: str = "",
        limit: int = 10,
        *,
        type: str | None = None,
        tag: str | None = None,
        folder: str | None = None,
        since: str | date | None = None,
        until: str | date | None = None,
        mode: str = "hybrid",
        deep: bool = False,
        explain: bool = False,
        as_of: str | date | None = None,
        syntax: str = "plain",
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
    ) -> Hits:
        """The best passages for a query: plain text, or `obsidian` operators. Filters alone list their notes."""
        from vaultmem.search.query import MODES, SYNTAXES, Filters, Method, read_period

        today = self._core.store.settings.now().date()
        first = read_period(since, today).first if since else None
        last = read_period(until, today).last if until else None
        filters = Filters(type or "", tag or "", folder or "", first, last)
        method = Method(check_choice("mode", mode, MODES), deep, explain, check_choice("syntax", syntax, SYNTAXES))
        viewer = self._core.viewer(audience, project, chat)
        if as_of:
            return self._search_past(
                query, viewer, filters, max(limit, 0), replace(method, mode="keyword", deep=False), as_of
            )
        hits = self._core.finder.search(query, viewer, filters, max(limit, 0), method)
        for hit in hits if explain and viewer.is_private and self._core.store.is_vault else []:
            self._add_commit(hit)
        return hits

    def _add_commit(self, hit: Hit) -> None:
        from vaultmem.history.why import blame

        if hit.explanation is not None and (found := blame(self._core.store, hit.path, hit.line)):
            hit.explanation.update(commit=found[0].rev, author=found[0].by)

    def _search_past(
        self, query: str, viewer: Viewer, filters: Filters, limit: int, method: Method, when: str | date
    ) -> Hits:
        from vaultmem.history.as_of import PastIndex, revision_at
        from vaultmem.search.finder import Finder

        store = self._core.store
        revision, moment = revision_at(store, when)
        if not self._past or self._past[0] != revision:
            self._past = revision, Finder(PastIndex(store, revision, moment.date()))
        with store.listing.held(), config.clock_at(moment.isoformat()):
            hidden = frozenset(store.lineage(viewer).hidden)
            return self._past[1].search(query, replace(viewer, hidden=hidden), filters, limit, method)

    def recall(
        self,
        query: str,
        max_chars: int | None = None,
        *,
        mode: str = "hybrid",
        deep: bool = False,
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
        session: str | None = None,
    ) -> str:
        """The block to give an agent before it answers `query`; empty when nothing bears on it.

        It is sized by need. A question with `max_chars`, and no `session`, gets as much as that holds.
        Within a `session`, nothing is given twice.
        """
        from vaultmem.memory.clean import without_envelopes
        from vaultmem.search.given import given_in, note_given
        from vaultmem.search.query import MODES, Method
        from vaultmem.search.recall import Asking, recall

        viewer = self._core.viewer(audience, project, chat, browsing=False)
        method = Method(check_choice("mode", mode, MODES), deep)
        query, budget = (
            without_envelopes(on_the_record(query[:MAX_MESSAGE_CHARS])),
            self.settings.recall_budget if max_chars is None else max_chars,
        )
        advice = self._coaching(query, viewer) if self._core.store.settings.coach and viewer.is_private else ""
        advice = advice if len(advice) < budget / 2 else ""
        given, fills = given_in(self._core.store, stored_name(session)), max_chars is not None and not session
        asking = Asking(query, viewer, method, budget - len(advice) - bool(advice), fills, given)
        block, keys = recall(self._core.finder, asking)
        note_given(self._core.store, given, keys, len(block), is_prompt=True)
        return "\n".join(filter(None, (block, advice)))

    def _coaching(self, query: str, viewer: Viewer) -> str:
        from vaultmem.learning.coach import advise
        from vaultmem.search.blocks import as_item

        advice = advise(self._core.store, viewer, [query])
        line = as_item(f"Mode: {advice.mode}. Action: {advice.action}. {advice.offer or ''}")
        return f"<vaultmem-coach>\n{line}</vaultmem-coach>" * (advice.mode != "none")

    def context(
        self,
        max_chars: int | None = None,
        *,
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
        session: str | None = None,
    ) -> str:
        """The block for the start of a conversation. Within a `session`, nothing is given twice."""
        from vaultmem.search.context import context
        from vaultmem.search.given import given_in, note_given

        store, viewer = self._core.store, self._core.viewer(audience, project, chat, browsing=False)
        given = given_in(store, stored_name(session))
        block, keys = context(store, viewer, self._core.budget(max_chars), given.keys)
        note_given(store, given, keys, len(block), is_prompt=False)
        return block

    def list(
        self,
        *,
        type: str | None = None,
        status: str = "active",
        tier: str | None = None,
        tag: str | None = None,
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
    ) -> builtins.list[Memory]:
        """Memories, oldest first. The status `all` lifts that filter."""
        wanted = {
            "type": type and check_choice("type", type, TYPES),
            "tier": tier and check_choice("tier", tier.upper(), TIERS),
            "status": check_choice("status", status, (*STATUSES, "all")) != "all" and status,
        }
        nested = f"{(tag or '').strip('#')}/".casefold()

        def is_wanted(memory: Memory) -> bool:
            has_tag = not tag or any(f"{each}/".casefold().startswith(nested) for each in memory.tags)
            return has_tag and all(getattr(memory, key) == value for key, value in wanted.items() if value)

        return self._core.listed(is_wanted, self._core.viewer(audience, project, chat))

    def show(
        self, id: str, *, audience: str = "private", project: str | None = None, chat: str | None = None
    ) -> Memory:
        """One memory, by its id, a unique start of its id, or its path."""
        viewer = self._core.viewer(audience, project, chat)
        return self._core.store.lineage(viewer).shown(self._core.store.find(id, viewer))

    def matching(self, words: str, *, restorable: bool = False) -> builtins.list[Memory]:
        """The memories that these words may mean: of those not forgotten, or of those that `restore` takes."""
        from vaultmem.manage.matching import matching

        left_out = "active" if restorable else "forgotten"
        return matching(words[:MAX_QUERY_CHARS], self._core.listed(lambda memory: memory.status != left_out))

    def confirm(self, id: str, *, dry_run: bool = False) -> Memory:
        """It is right: its reliability rises."""
        return self._core.edit("confirm", id, curate.confirm, dry_run)

    def deny(self, id: str, *, dry_run: bool = False) -> Memory:
        """It is doubtful: its reliability falls."""
        return self._core.edit("deny", id, curate.deny, dry_run)

    def correct(self, id: str, text: str, *, dry_run: bool = False) -> Memory:
        """Replace its text. It keeps its id."""
        return self._core.edit("correct", id, partial(curate.correct, text=text), dry_run)

    def forget(self, id: str, *, dry_run: bool = False) -> Memory:
        """Hide it, and the turns that say it, everywhere."""
        return self._core.edit("forget", id, curate.forget, dry_run)

    def restore(self, id: str, *, dry_run: bool = False) -> Memory:
        """Bring back a forgotten, archived or replaced memory."""
        return self._core.edit("restore", id, curate.restore, dry_run)

    def pin(self, id: str, pinned: bool = True, *, dry_run: bool = False) -> Memory:
        """Keep it in `context`, and from expiring."""
        return self._core.edit("pin", id, partial(curate.pin, is_pinned=pinned), dry_run)

    def review(self) -> builtins.list[ReviewItem]:
        """What needs a person's word: conflicts, and weak or stale memories."""
        return curate.review(self._core.store, self._core.viewer())

    def resolve(self, id: str, other: str, *, keep_both: bool = False, dry_run: bool = False) -> Memory:
        """Settle a conflict: `id` replaces `other`, or both stay."""
        rival = self._core.store.find(other, self._core.viewer())
        return self._core.edit("resolve", id, partial(curate.resolve, other=rival, keep_both=keep_both), dry_run)

    def _named(self, reference: str) -> str:
        """A memory's id or a path, as it is; a note's name or alias, as its path."""
        store = self._core.store
        if not reference or "/" in reference or any(memory.id.startswith(reference) for memory in store.catalog()):
            return reference
        from vaultmem.manage.reading import NoSuchNoteError, with_reader

        try:
            return with_reader(self._core.finder.index, self._core.viewer(), lambda reader: reader.find(reference))
        except NoSuchNoteError:
            return reference

    def why(self, id: str) -> Why:
        """Where a memory came from and what happened to it; or, given `path:line`, the same for any line."""
        from vaultmem.history.why import why_line, why_memory

        store, viewer = self._core.store, self._core.viewer()
        store.require_vault()
        place = re.fullmatch(r"(.+):(\d{1,9})", id)
        name, line = (self._named(place[1]), int(place[2])) if place else (self._named(id), 0)
        no_text = VaultError(f"{name} has no text at line {line}. `vaultmem search` shows each hit's line.")
        with store.listing.held():
            path = store.relative(name)
            if path not in store.listing.stamps() or path in store.catalog().by_path:
                memory = store.find(name, viewer)
                if place and not 0 < line <= len(read_note(store.root, memory.path).text.splitlines()):
                    raise no_text
                return why_memory(store, memory, viewer)
        for hit in self._core.finder.around(path, line, viewer):
            if hit.line <= line <= hit.end_line or not place:
                return why_line(store, path, line or hit.line, hit.text)
        raise no_text

    def log(
        self,
        limit: int = 20,
        *,
        by: str | None = None,
        op: str | None = None,
        since: str | date | None = None,
        until: str | date | None = None,
        note: str | None = None,
    ) -> builtins.list[LogEntry]:
        """Changes, newest first. `by` is an agent or a person; `note` a memory's id, or a note's name or path."""
        from vaultmem.history.commits import read_moment
        from vaultmem.history.log import log

        first = read_moment(self._core.store, since, is_end=False) if since else datetime.min
        last = read_moment(self._core.store, until, is_end=True) if until else datetime.max
        return log(
            self._core.store, self._core.viewer(), limit, by or "", op or "", (first, last), self._named(note or "")
        )

    def undo(
        self,
        rev: str | None = None,
        *,
        session: str | None = None,
        by: str | None = None,
        since: str | date | None = None,
        dry_run: bool = False,
    ) -> Undone:
        """Take back the last change that was asked for, or one commit, or a conversation's or an agent's changes."""
        from vaultmem.history.commits import read_moment
        from vaultmem.history.undo import undo

        if (rev and (session or by or since)) or (by and not since and not session):
            raise VaultError("Give a revision alone, or --session, or --by together with --since.")
        first = read_moment(self._core.store, since, is_end=False) if since else None
        request = self._core.request("undo", dry_run)
        return undo(self._core.store, request, self._core.viewer(), rev or "", stored_name(session), by or "", first)

    def sync(self, remote: str | None = None, *, dry_run: bool = False) -> Synced:
        """Commit, pull, merge and push."""
        from vaultmem.history.sync import sync

        return sync(self._core.store, self._core.request("sync", dry_run), remote or "")

    def purge(self, id: str | None = None, *, text: str | None = None, dry_run: bool = False) -> Purged:
        """Destroy a memory or a text, in the notes and in all of history. It cannot be undone."""
        from vaultmem.history.purge import purge

        if (id is None) == (text is None):
            raise VaultError("Give either a memory's id, or --text.")
        purged = purge(self._core.store, self._core.request("purge", dry_run), self._core.viewer(), id, text or "")
        self._reopen()
        return purged

    def import_from(self, path: str | os.PathLike[str], *, dry_run: bool = False) -> Imported:
        """Bring in another tool's files, or an export, as one commit."""
        from vaultmem.importers import bring_in, read_source

        self._core.store.require_vault()
        batch = read_source(Path(path).expanduser().resolve(), self._core.store)
        return self._core.write("import", lambda change: bring_in(change, batch), dry_run)

    def export(self) -> builtins.list[dict[str, Any]]:
        """Every memory that this agent may see, whatever its status, as `import_from` takes them."""
        memories = filter(self._core.viewer().sees_memory, self._core.store.catalog())
        return [memory.to_dict() for memory in sorted(memories, key=lambda each: (each.since, each.id))]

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
        given = (title, listed(options), chose, about, self._core.work_audience(project, private))
        return self._core.write("decide", lambda change: decide(change, *given), dry_run)

    def record_outcome(self, id: str, outcome: str, *, dry_run: bool = False) -> Memory:
        """What really came of a decision."""
        from vaultmem.work.decisions import add_outcome

        memory = self._core.typed("decision", id)
        return self._core.edit("decide", memory.id, lambda change, found: add_outcome(change, found, outcome), dry_run)

    def signal(
        self, kind: str, name: str, *, failed: bool = False, note: str | None = None, dry_run: bool = False
    ) -> Memory | None:
        """How a `task` or a `tool` went, or the user's `feedback`, which moves the memory whose id is `name`."""
        from vaultmem.work import signals

        name, note = without_private(name), without_private(note or "")
        if not name.strip():
            raise VaultError("A signal needs a name: that of the task or the tool, or what the feedback is about.")
        signal = signals.Signal(check_choice("kind", kind, signals.KINDS), name, not failed, note)

        def build(change: Change) -> Memory | None:
            signals.record(change, [signal])
            change.subject = f"{kind} {name}"
            memory = change.get(name) if kind == "feedback" else None
            is_seen = memory and memory.is_current and self._core.viewer().sees_memory(memory)
            return (curate.deny if failed else curate.confirm)(change, memory) if memory and is_seen else None

        return self._core.write("signal", build, dry_run)

    def summaries(self) -> builtins.list[Memory]:
        """The latest macro summary, and the task summaries that wait for the next."""
        from vaultmem.store.links import linked_ids

        found = [each for each in self._core.of_type("summary") if each.get("level") in ("task", "macro")]
        used = {each for summary in found for each in linked_ids(summary, "covers")}
        macros = [summary for summary in found if summary.get("level") == "macro"]
        return [*macros[-1:], *(each for each in found if each.get("level") == "task" and each.id not in used)]

    def summary(self, session: str, max_chars: int | None = None, *, dry_run: bool = False) -> Memory:
        """Write a conversation's retrospective."""
        from vaultmem.work.retrospective import retrospective

        given = (self._core.viewer(), stored_name(session), self._core.budget(max_chars))
        return self._core.write("summary", lambda change: retrospective(change, *given), dry_run)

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
            self._core.work_audience(project, private),
        )
        return self._core.write(
            "handoff", lambda change: handoff(change, audience, given), dry_run, stored_name(session)
        )

    def audit(self, *, dry_run: bool = False) -> Audit:
        """Measure whether learning works, and write proposals. None is applied."""
        from vaultmem.learning.audit import audit

        return self._core.write("audit", lambda change: audit(change, self._core.viewer()), dry_run)

    def accept(self, id: str, *, dry_run: bool = False) -> Memory:
        """Apply a proposal, as one commit."""
        from vaultmem.learning.audit import accept

        accepted = self._core.edit("accept", self._core.typed("proposal", id).id, accept, dry_run)
        self._reopen()
        return accepted

    def reject(self, id: str, *, dry_run: bool = False) -> Memory:
        from vaultmem.learning.audit import reject

        return self._core.edit("reject", self._core.typed("proposal", id).id, reject, dry_run)

    def coach(
        self,
        turns: Iterable[str] = (),
        *,
        session: str | None = None,
        project: str | None = None,
        dry_run: bool = False,
    ) -> Advice:
        """From the user's last `turns`; without them, from the log."""
        from vaultmem.learning import coach

        viewer, given = self._core.viewer(project=project), listed(turns)
        logged = [] if given else coach.last_turns(self._core.store, viewer, stored_name(session))
        advice = coach.advise(self._core.store, viewer, given or [turn.text for turn in logged])
        if self._core.store.is_vault:
            self._core.write("coach", lambda change: coach.note(change, advice, logged), dry_run)
        return advice

    def clarify(self, request: str, *, project: str | None = None) -> builtins.list[Check]:
        """The goal, the constraints and what done looks like: what is known of each, or what to ask."""
        from vaultmem.learning.clarify import clarify

        if not (request := request.strip()[:MAX_QUERY_CHARS]):
            raise VaultError("Give the request to check.")
        return clarify(request, self._core.finder.recalled(request, self._core.viewer(project=project), 20))

    def status(self) -> dict[str, Any]:
        from vaultmem.upkeep.health.status import status

        return status(self._core.store, self._core.viewer(), self._core.finder)

    def index(self, *, rebuild: bool = False) -> IndexReport:
        """Bring the index up to date now. Searching does so by itself, but embeds only a little."""
        report = self._core.finder.index.refresh(rebuild)
        return replace(
            report, embedded=self._core.finder.meaning.catch_up(), backlog=self._core.finder.meaning.backlog()
        )

    def refine(self, strategy: str | None = None, *, dry_run: bool = False) -> Refined:
        """Fold in uses, promote, merge, link and expire, as one commit; or run one `strategy` alone."""
        from vaultmem.upkeep.refine import refine

        return refine(self._core.finder, self._core.request("refine", dry_run), strategy or "")

    def trim(self, *, dry_run: bool = False) -> dict[str, int]:
        """Move your own text out of MEMORY.md, a note for each section. Returns each note's path and length."""
        from vaultmem.upkeep.trim import trim

        return self._core.write("trim", trim, dry_run, render=True)

    def maintain(self, *, dry_run: bool = False) -> builtins.list[Run]:
        """Run the jobs that are due."""
        from vaultmem.upkeep.maintain import maintain

        return maintain(self._core.finder, self.agent, dry_run)

    def doctor(self, *, fix: bool = False, dry_run: bool = False) -> builtins.list[Finding]:
        """What is wrong, each with its cure. With `fix`, the safe cures are applied."""
        from vaultmem.upkeep.health.doctor import doctor

        return doctor(self._core.finder, self._core.request("doctor", dry_run), fix)

    def report(self, period: str, *, dry_run: bool = False) -> Report | None:
        """Write the `daily`, `weekly` or `nightly` report. None if the period is empty."""
        from vaultmem.upkeep.report import report

        return self._core.write("report", lambda change: report(change, period, change.now.date()), dry_run)
