"""What follows an agent's turn besides capture: its files are committed, and the memories it drew on are noted."""

import re
from contextlib import suppress
from typing import Any

from vaultmem.language.tokens import content_terms
from vaultmem.search.finder import Finder
from vaultmem.search.query import Filters, Method
from vaultmem.store import journal
from vaultmem.store.change import Change
from vaultmem.store.git import GitError
from vaultmem.store.log import digest
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.store.writer import Request, apply
from vaultmem.work import signals

_DRAWN_SHARE = 0.5


def commit_agent_files(store: Store, agent: str, tool_arguments: str, began: float) -> None:
    """A file is the agent's if one of its tool calls names it, and it changed during the turn."""

    def is_agents(path: str) -> bool:
        file = store.root / path
        is_named = re.search(rf"(?<![\w.-]){re.escape(path)}(?![\w-])", tool_arguments)
        return bool(is_named) and (not file.exists() or file.stat().st_mtime >= began - 1)

    with store.locked(), suppress(GitError):
        if not store.repository.unfinished():
            ours = {path for record in journal.pending(store) for path in record.written}
            paths = [path for path in store.repository.dirty() if path not in ours and is_agents(path)]
            journal.commit_outside_edits(store, paths, agent)


def note_uses(store: Store, finder: Finder, viewer: Viewer, messages: list[dict[str, Any]]) -> None:
    """A reply draws on a memory when it has half of those words of it that the prompt did not."""
    if [message["role"] for message in messages[-2:]] != ["user", "assistant"]:
        return
    prompt, reply = (message["content"] for message in messages[-2:])
    asked, said = set(content_terms(prompt)), set(content_terms(reply))
    hits = finder.search(f"{prompt[:1000]} {reply[:1000]}", viewer, Filters(), 10, Method("keyword"))

    def build(change: Change) -> None:
        for memory in filter(None, (change.get(hit.id or "") for hit in hits)):
            own = set(content_terms(memory.text.split("\n")[0])) - asked
            if own and len(own & said) >= _DRAWN_SHARE * len(own) and memory.since < change.now:
                change.use(memory, digest(prompt, reply, change.now.date()))
        change.subject, change.is_batched = "a reply drew on memory", True

    if any(hit.id for hit in hits):
        apply(store, Request("use", viewer.agent), build)


def note_tools(store: Store, agent: str, tools: list[tuple[str, bool]]) -> None:
    def build(change: Change) -> None:
        signals.record(change, (signals.Signal("tool", name, ok) for name, ok in tools))
        change.subject, change.is_batched = "tools used", True

    if tools:
        apply(store, Request("use", agent), build)
