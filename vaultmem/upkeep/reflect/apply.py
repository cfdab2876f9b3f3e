"""Writes a checked answer into a change."""

from collections import defaultdict

from vaultmem.judge.reflection.batch import Batch, note_kind
from vaultmem.judge.reflection.check import Answer, Line
from vaultmem.memory.reconcile import merge, reconcile
from vaultmem.store.change import Change
from vaultmem.store.links import ids_in, without_link
from vaultmem.store.memory import Memory, fingerprint, turns_in
from vaultmem.work.records import cited


def _cited(change: Change, line: Line) -> str:
    """A line that stands on a memory links to that memory, and so shares its fate."""
    return cited(line.text, *(change.get(turn.id) or turn for turn in line.turns))


def _with_lines(change: Change, note: Memory, lines: list[Line]) -> str:
    """The model's lines take the place of the picked sentences. What was typed, or cites a memory, stays."""
    if note_kind(note) == "pattern":
        return "\n".join([_cited(change, lines[0]).removeprefix("- "), *note.text.split("\n")[1:]])
    sections: dict[str, list[str]] = defaultdict(list)
    heading = ""
    for row in filter(None, note.text.split("\n")):
        if row.startswith("## "):
            heading = row
            sections[heading] += []
        elif ids_in(row) or not turns_in(row):
            sections[heading].append(row)
    for line in lines:
        sections["" if note_kind(note) == "task" else f"## {line.section}"].append(_cited(change, line))
    return "\n\n".join("\n".join([heading, *rows]).strip() for heading, rows in sections.items() if rows)


def _write_notes(change: Change, answer: Answer, model: str) -> None:
    by_note = defaultdict(list)
    for line in answer.lines:
        by_note[line.note.id].append(line)
    for lines in by_note.values():
        note = lines[0].note
        text = change.safe(_with_lines(change, note, lines))
        change.update(note, text, generated=fingerprint(text), judged_by="reflection", model=model, updated=change.now)


def _clear_doubts(change: Change, batch: Batch) -> None:
    """The model has seen both of a pair that the rules were unsure of, in the words that gave the newer."""
    turns = {turn.id for turn in batch.turns}
    for memory in map(change.latest, batch.memories):
        if memory.status == "active" and memory.get("conflicts_with") and turns.intersection(memory.turns):
            for other in batch.memories:
                memory = change.update(memory, conflicts_with=without_link(memory, "conflicts_with", other))


def apply_answer(change: Change, batch: Batch, answer: Answer, model: str, is_trusted: bool) -> list[Memory]:
    """Returns the memories that hold what the answer keeps."""
    if is_trusted:
        _clear_doubts(change, batch)
    for task, turns in answer.finished:
        change.update(task, state="done", progress=100, finished=turns[-1].time, finished_in=turns[-1].link)
    kept = [reconcile(change, finding)[0] for finding in answer.findings]
    for first, *others in answer.joined:
        for other in others:
            if all(change.latest(each).status == "active" for each in (first, other)):
                merge(change, first, other)
    for memory in map(change.latest, answer.dropped):
        if memory.status == "active" and memory.judged_by != "reflection":
            change.update(memory, status="archived", dropped_by=model, updated=change.now)
    _write_notes(change, answer, model)
    change.trailers.append(("Model", model))
    change.subject = kept[0].headline if len(kept) == 1 else f"{len(kept)} memories from {len(batch.turns)} turns"
    return list({memory.id: change.latest(memory) for memory in kept if change.get(memory.id)}.values())
