"""Brings other tools' memories in, as one change. A second time adds nothing."""

from dataclasses import dataclass, field, replace

from vaultmem.importers.batch import ImportBatch
from vaultmem.importers.sources import read_source
from vaultmem.memory.capture import capture
from vaultmem.memory.logs import mine_note
from vaultmem.memory.reconcile import compare, restated
from vaultmem.notes.names import safe_name, stem
from vaultmem.progress import progress
from vaultmem.store.change import Change
from vaultmem.store.log import LOG_FOLDER, digest
from vaultmem.store.log_merge import merge_logs
from vaultmem.store.memory import Memory, derive_id

__all__ = ["Imported", "bring_in", "read_source"]


@dataclass
class Imported:
    """`notes` says where each file that was not understood is kept; `skipped`, why a file was not read."""

    systems: list[str]
    memories: list[Memory] = field(default_factory=list)
    turns: int = 0
    logs: list[str] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    # Those of `skipped` that should have been read: a damaged record, or a file that is too large.
    failed: list[str] = field(default_factory=list)


class _Import:
    def __init__(self, change: Change, batch: ImportBatch) -> None:
        self.change, self.batch, self.keys = change, batch, set[str]()
        self.result = Imported(sorted(batch.systems), skipped=batch.skipped, failed=batch.failed)

    def is_new(self, *parts: object) -> bool:
        """The ledger knows it, so what was edited or deleted since does not come back."""
        key = digest(*parts)
        is_new = key not in self.keys and key not in self.change.ledger.keys("imported")
        self.keys |= {key} if is_new else set()
        return is_new

    def safe(self, text: str) -> str:
        return self.change.safe(text)

    def exported(self, memory: Memory) -> None:
        if not self.change.get(memory.id):
            folder, name = memory.path.rpartition("/")[0], stem(memory.path)
            is_plain = folder and all(part and part == safe_name(part) for part in folder.split("/"))
            added = self.change.add(memory, name)
            if is_plain and not added.path.startswith(folder + "/"):
                self.change.move(added, f"{folder}/{stem(added.path)}.md")

    def memory(self, memory: Memory) -> None:
        text = self.safe(memory.text).strip()
        memory = replace(memory, text=text, id=derive_id(f"import {memory.type}", text), agent=self.change.agent)
        if text and self.is_new(memory.id) and not self.change.get(memory.id) and not restated(self.change, memory):
            compare(self.change, self.change.add(memory, memory.statement))

    def log(self, name: str, text: str) -> None:
        if self.is_new(name, text):
            path = f"{LOG_FOLDER}{safe_name(stem(name))}.md"
            self.change.write(path, merge_logs("", self.change.read(path), self.safe(text))[0])
            mine_note(self.change, path, self.change.read(path))
            self.result.logs.append(path)

    def note(self, file: str, text: str) -> None:
        if self.is_new(file, text):
            *folders, name = (safe_name(self.change.safe(part)) or "_" for part in file.removesuffix(".md").split("/"))
            folder = "/".join([self.change.settings.resources_folder, "Imported", *folders])
            path = self.result.notes[file] = self.change.free_path(folder, name, "imported")
            self.change.write(path, self.safe(text))


def bring_in(change: Change, batch: ImportBatch) -> Imported:
    work = _Import(change, batch)
    with progress("Importing", len(batch.exported) + len(batch.memories) + len(batch.conversations), 200) as advance:
        for memory in batch.exported:
            work.exported(memory)
            advance(1)
        for memory in batch.memories:
            work.memory(memory)
            advance(1)
        for conversation, messages in batch.conversations:
            work.result.turns += capture(
                change, messages, replace(conversation, agent=conversation.agent or change.agent)
            ).turns
            advance(1)
    for name, text in batch.logs:
        work.log(name, text)
    for file, text in batch.notes.items():
        work.note(file, text)
    change.record("imported", *sorted(work.keys))
    work.result.memories = [memory for memory in change.changed.values() if not change.catalog.get(memory.id)]
    change.subject = f"{len(work.result.memories)} memories from {', '.join(work.result.systems) or 'notes'}"
    change.shows_diff = False
    return work.result
