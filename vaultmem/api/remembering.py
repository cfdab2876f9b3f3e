"""Adding memories."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from vaultmem.api.base import Base, listed, project_name, stored_name
from vaultmem.store.log import Conversation
from vaultmem.store.memory import Memory
from vaultmem.store.visibility import Audience
from vaultmem.store.writer import Request

if TYPE_CHECKING:
    from vaultmem.memory.capture import Captured
    from vaultmem.memory.transcript import Transcript
    from vaultmem.store.change import Change
    from vaultmem.upkeep.checkpoint import Checkpoint


class Remembering(Base):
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
        audience = self._audience(scope, project, chat, private)
        return self._remember(text, audience, type or "", tier or "", tuple(listed(tags)), dry_run=dry_run)

    def _remember(self, text: str, audience: Audience, *more: Any, speaker: str = "", dry_run: bool = False) -> Memory:
        from vaultmem.memory.remember import draft, remember

        def build(change: Change) -> Memory:
            candidate = draft(change, text, audience, *more)
            return remember(change, replace(candidate, extra={**candidate.extra, "speaker": speaker}), *more)

        return self._write("remember", build, dry_run)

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
        return self._capture(transcript, session, project, chat, private, dry_run)

    def _capture(
        self,
        transcript: Transcript,
        session: str | None,
        project: str | None,
        chat: str | None,
        private: bool = False,
        dry_run: bool = False,
        is_from_hook: bool = False,
    ) -> Captured:
        from vaultmem.memory.capture import capture
        from vaultmem.memory.transcript import read_messages

        messages = read_messages(transcript)
        audience = self._audience("chat" if chat else "personal", project, chat, private)
        conversation = Conversation(self.agent, stored_name(session), audience)

        def build(change: Change) -> Captured:
            captured = capture(change, messages, conversation)
            change.is_batched = is_from_hook and not change.changed
            return captured

        return self._write("capture", build, dry_run, conversation.session)

    def checkpoint(self, context: str = "", *, dry_run: bool = False) -> Checkpoint:
        """Mine unseen log text and `context`, and bring the views up to date."""
        from vaultmem.upkeep.checkpoint import checkpoint

        return checkpoint(self._store, Request("checkpoint", self.agent, dry_run=dry_run), context)
