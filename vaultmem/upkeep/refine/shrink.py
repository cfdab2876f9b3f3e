"""Ways to shrink what is long or idle. The original always stays reachable."""

from dataclasses import replace
from datetime import timedelta

from vaultmem.judge.rules.statements import statements
from vaultmem.language import detect
from vaultmem.language.sentences import CODE
from vaultmem.language.summary import most_telling
from vaultmem.language.tokens import sentences
from vaultmem.memory.curate import forget
from vaultmem.store.change import Change
from vaultmem.store.links import link
from vaultmem.store.memory import Memory, derive_id, new_memory

LONG_CHARS, SUMMARY_CHARS = 500, 200
WORTHLESS, WORTHLESS_IDLE = 0.3, timedelta(days=7)
_STRUCTURED = ("task", "lesson", "pattern", "experience", "summary")


def _long(change: Change) -> list[Memory]:
    active = (m for m in change.memories() if m.status == "active" and not m.pinned and m.type not in _STRUCTURED)
    long = (m for m in active if len(m.text) > LONG_CHARS and not CODE.search(m.text) and not m.get("options"))
    return sorted(long, key=lambda each: each.id)


def _stand_in(change: Change, memory: Memory, parts: list[tuple[str, str]]) -> list[Memory]:
    """Archive a memory behind shorter ones, each a text and a type."""
    made = []
    for text, kind in parts:
        own = {"id": derive_id(memory.id, text), "text": text, "type": kind, "last_used": change.now}
        if not change.get(str(own["id"])):
            extra = {"speaker": memory.get("speaker"), "merged_from": [link(memory)]}
            made.append(change.add(replace(memory, **own, extra=extra)))  # type: ignore[arg-type]
    if made:
        change.update(memory, status="archived", merged_into=list(map(link, made)))
    return made


def summarize(change: Change) -> list[Memory]:
    made = []
    for memory in _long(change):
        lines = sentences(memory.text)
        chosen = most_telling(lines, [len(line) + 1 for line in lines], SUMMARY_CHARS)
        text = (" " if detect(memory.text).spaced else "").join(lines[place] for place in chosen)
        made += _stand_in(change, memory, [(text, memory.type)] if text else [])
    return made


def extract(change: Change) -> list[Memory]:
    made = []
    for memory in _long(change):
        found = [
            each for line in sentences(memory.text) for each in statements(line) if each.kind not in ("minor", "task")
        ]
        made += _stand_in(change, memory, [(each.text, new_memory("", each.kind, change.now).type) for each in found])
    return made


def delete(change: Change) -> list[Memory]:
    """It only forgets: `restore` brings one back."""
    uses = change.store.uses()
    worthless = [
        memory
        for memory in change.memories()
        if memory.is_current
        and min(memory.importance, memory.reliability) < WORTHLESS
        and not (memory.pinned or memory.is_open_task)
        and change.now - uses.last_active(memory, change.now) >= WORTHLESS_IDLE
    ]
    return [forget(change, memory) for memory in worthless]
