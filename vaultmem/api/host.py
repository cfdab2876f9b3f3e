"""`vault.host`: what an agent's hooks and tools need, beside the commands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vaultmem.api.core import Core, stored_name
from vaultmem.config import load_settings
from vaultmem.errors import VaultError
from vaultmem.memory.capture import capture, note_paused
from vaultmem.memory.clean import clean
from vaultmem.memory.remember import draft, remember
from vaultmem.memory.transcript import Message, host_messages
from vaultmem.models.sources import source_for
from vaultmem.notes.files import read_note
from vaultmem.notes.markdown import blocks
from vaultmem.privacy import safe
from vaultmem.search import given
from vaultmem.store import journal
from vaultmem.store.change import Change
from vaultmem.store.listing import Listing
from vaultmem.store.log import COMMANDS, Conversation, digest
from vaultmem.store.memory import Memory
from vaultmem.store.turns import conversation
from vaultmem.views.lines import parse_lines
from vaultmem.views.render import MEMORY
from vaultmem.work import after_turn, handoff, signals
from vaultmem.work.repositories import project_of

if TYPE_CHECKING:
    from vaultmem.importers import Imported
    from vaultmem.search.query import Hit


class Host:
    def __init__(self, core: Core) -> None:
        self._core, self._store = core, core.store

    @property
    def is_initialized(self) -> bool:
        return self._store.is_vault

    @property
    def state(self) -> Path:
        """The folder for this machine's own state."""
        return self._store.state

    @property
    def listing(self) -> Listing:
        """For a file watcher to report to."""
        return self._store.listing

    def require_initialized(self) -> None:
        self._store.require_vault()

    def require_conversation(self, session: str | None) -> None:
        """For a name that a person typed. A host may name a conversation of which nothing is logged."""
        if session:
            conversation(self._store, self._core.viewer(), stored_name(session))

    def project_of(self, folder: str) -> str:
        return project_of(self._store, folder)

    def start_again(self, session: str) -> None:
        """A conversation has been compacted, so what it was given may be given again."""
        given.start_again(self._store, stored_name(session))

    def start_turn(self, session: str, has_memory_file: bool) -> None:
        """For a host whose agent keeps a block for one turn only. It may be shown MEMORY.md by the host itself."""
        note = ""
        if has_memory_file:
            with suppress(VaultError):
                note = read_note(self._store.root, MEMORY).text
        keys = {line.id for line in parse_lines(note) if line.id} | {digest(each.text) for each in blocks(note)}
        given.start_turn(self._store, stored_name(session), keys)

    def accept(self, records: Iterable[Mapping[str, Any]], is_off: bool = False) -> list[Message]:
        """The messages as they may be kept until `record` takes them. None while capture is paused or off."""
        messages = clean(host_messages(records), self._store.settings)
        if not (is_off or self._store.settings.pause_capture):
            return messages
        note_paused(self._store, messages)
        return []

    def _drawn_on(self, prompt: str, reply: str, project: str, chat: str) -> list[str]:
        from vaultmem.search.query import Filters, Method

        viewer = self._core.viewer("group" if chat else "private", project, chat, browsing=False)
        hits = self._core.finder.search(f"{prompt[:1000]} {reply[:1000]}", viewer, Filters(), 10, Method("keyword"))
        return [hit.id for hit in hits if hit.id]

    def record(
        self, messages: list[Message], tools: Iterable[tuple[str, bool]], *, session: str, project: str, chat: str
    ) -> None:
        """One change for an agent's turn: its words, its memories, the memories that it drew on, and its tools."""
        audience = self._core.audience("chat" if chat else "personal", project, chat, False)
        about = Conversation(self._core.agent, stored_name(session), audience)
        last = [message for message in messages if message.name != COMMANDS][-2:]
        is_answered = [message.role for message in last] == ["user", "assistant"]
        prompt, reply = [message.text for message in last] if is_answered else ("", "")
        candidates = self._drawn_on(prompt, reply, project, chat) if is_answered else []
        used = [signals.Signal("tool", name, has_worked) for name, has_worked in tools]

        def build(change: Change) -> None:
            if capture(change, messages, about).turns:
                after_turn.note_uses(change, candidates, prompt, reply)
                signals.record(change, used)
            change.is_batched = not change.changed

        self._core.write("capture", build, False, about.session)

    def hand_over_if_unfinished(self, session: str, project: str) -> None:
        """For a conversation that has ended."""
        core, session = self._core, stored_name(session)
        if handoff.is_unfinished(self._store, core.viewer(project=project), session):
            audience, given = core.work_audience(project, False), handoff.Given()
            core.write(
                "handoff", lambda change: handoff.handoff(change, audience, given, is_brief=True), False, session
            )

    @property
    def can_reflect(self) -> bool:
        """By the user's settings: a hook's own `Vault` has its models off."""
        settings = load_settings(self._store.root)
        return bool(source_for("chat", settings) and settings.reflect_daily_limit)

    def import_files(self, source: Path, files: list[Path]) -> Imported:
        """As `Vault.import_from`, for some of a folder's files."""
        from vaultmem.importers import bring_in, read_source

        batch = read_source(source, self._store, files)
        return self._core.write("import", lambda change: bring_in(change, batch), False)

    def commit_files(self, tool_arguments: str, began: float) -> None:
        """Commit, as the agent's, the notes that its tool calls wrote."""
        after_turn.commit_agent_files(self._store, self._core.agent, tool_arguments, began)

    def commit_waiting(self) -> None:
        if journal.pending(self._store):
            with self._store.locked():
                journal.commit_pending(self._store)

    def remember(self, text: str, *, type: str, scope: str, project: str, chat: str, speaker: str) -> Memory:
        """For an agent's tool. What it keeps is a model's judgement, not the person's."""
        audience = self._core.audience(scope, project, chat, False)

        def build(change: Change) -> Memory:
            memory = draft(change, text, audience, type)
            extra = {**memory.extra, "judged_by": "reflection", "speaker": speaker}
            return remember(change, replace(memory, extra=extra), type)

        return self._core.write("remember", build, False)

    def note_use(self, memory: Memory) -> None:
        def build(change: Change) -> None:
            change.use(memory)
            change.subject, change.is_batched = f"fetched {memory.id}", memory.status != "archived"
            if memory.status == "archived" and memory.is_current:
                change.update(memory, status="active", last_used=change.now)

        if self.is_initialized:
            self._core.write("use", build, False)

    def passages(self, path: str, line: int, *, audience: str, project: str, chat: str) -> list[Hit]:
        """Those of a note near one line."""
        return self._core.finder.around(path, line, self._core.viewer(audience, project, chat))

    def defer_embedding(self) -> None:
        """From now on a search embeds no passage: the caller does so, with `embed`."""
        self._core.finder.index.embeds_on_search = False

    def load(self) -> None:
        """Bring the index up to date, and load the embedding model."""
        self._core.finder.index.refresh()
        if self._store.models.source("embed"):
            self._store.vectors.of_query(safe("ready"))

    def embed(self, count: int) -> int:
        """Work off some of the backlog. Returns how much."""
        return self._core.finder.meaning.work(count)

    def backlog(self) -> int:
        return self._core.finder.meaning.backlog()
