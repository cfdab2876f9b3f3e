"""What follows an agent's turn besides capture: its files are committed, and the memories it drew on are noted."""

import re
from contextlib import suppress

from vaultmem.language.tokens import content_terms
from vaultmem.store import journal
from vaultmem.store.change import Change
from vaultmem.store.git import GitError
from vaultmem.store.log import digest
from vaultmem.store.store import Store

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


def note_uses(change: Change, candidates: list[str], prompt: str, reply: str) -> None:
    """A reply draws on a memory when it has half of those words of it that the prompt did not."""
    asked, said = set(content_terms(prompt)), set(content_terms(reply))
    for memory in filter(None, map(change.get, candidates)):
        own = set(content_terms(memory.text.split("\n")[0])) - asked
        if own and len(own & said) >= _DRAWN_SHARE * len(own) and memory.since < change.now:
            change.use(memory, digest(prompt, reply, change.now.date()))
