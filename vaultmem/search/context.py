"""The block for the start of a conversation."""

from vaultmem.search.blocks import as_item, room_in, wrap
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.views.lines import shown_text
from vaultmem.views.render import checkpoints, core_memories, open_tasks

_TAG = "vaultmem-context"


def _sections(store: Store, viewer: Viewer, limit: int) -> list[tuple[str, list[Memory], float]]:
    """Each section's heading, its memories, and the share of the budget that it gets first."""
    catalog = store.catalog()

    def is_shown(memory: Memory) -> bool:
        # The owner may search what a group said, but is not handed it unasked.
        is_elsewhere = memory.scope == "chat" and memory.chat != viewer.chat
        return memory.status == "active" and viewer.sees_memory(memory) and not is_elsewhere

    memories = list(filter(is_shown, catalog))
    time, ids = next(reversed(checkpoints(store.ledger().entries("checkpoint")).items()), ("", []))
    latest = [memory for memory in map(catalog.get, ids) if memory and is_shown(memory) and memory.type != "task"]
    return [
        ("Core memories", core_memories(memories, limit), 0.55),
        (f"Latest checkpoint, {time.replace('T', ' ')}", latest[::-1], 0.2),
        ("Open tasks", open_tasks(memories), 0.25),
    ]


def context(store: Store, viewer: Viewer, max_chars: int) -> str:
    sections = _sections(store, viewer, max_chars // 20)
    room = total = room_in(_TAG, max_chars)
    texts = dict.fromkeys((heading for heading, _, _ in sections), "")
    shown: set[str] = set()
    # Each section first fills its share, and then any that has more takes what is left.
    for is_first_pass in (True, False):
        for heading, memories, share in sections:
            for memory in memories[: max_chars // 10]:
                line = ("" if texts[heading] else f"{heading}:\n") + as_item(f"{shown_text(memory)} [{memory.id}]")
                limit = min(room, total * share - len(texts[heading])) if is_first_pass else room
                if memory.id not in shown and len(line) <= limit:
                    texts[heading] += line
                    room -= len(line)
                    shown.add(memory.id)
    return wrap(_TAG, "".join(texts.values()))
