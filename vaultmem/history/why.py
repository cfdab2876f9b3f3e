"""Where a memory or a line came from, and all that happened to it since."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from vaultmem.history.commits import Commit, FileChange, commits, file_changes, file_versions, shallow_note
from vaultmem.language.tokens import sentences
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.notes.escape import unescape
from vaultmem.notes.properties import parse_note
from vaultmem.privacy import safe
from vaultmem.store.change import MAX_MEMORY_TRAILERS
from vaultmem.store.git import GitError, literal
from vaultmem.store.links import linked_ids
from vaultmem.store.memory import Memory
from vaultmem.store.merge import memory_id_in, text_in
from vaultmem.store.store import Store
from vaultmem.store.turns import linked_turns, logged
from vaultmem.store.visibility import Viewer


@dataclass(frozen=True)
class Event:
    commit: str
    time: str
    by: str
    op: str
    what: str


@dataclass(frozen=True)
class Why:
    """`author` is an agent's name if `by_agent`, and otherwise a person's. `events` are oldest first."""

    path: str
    text: str
    author: str
    by_agent: bool
    time: str
    id: str | None = None
    session: str | None = None
    source: str | None = None
    quotes: list[str] = field(default_factory=list)
    replaces: list[Memory] = field(default_factory=list)
    replaced_by: list[Memory] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    note: str = ""
    judged_by: str | None = None
    model: str | None = None

    def lines(self) -> list[str]:
        where = f", in conversation {self.session}" if self.session else ""
        return [
            self.text,
            f"In {self.path}",
            f"Written by {'agent ' * self.by_agent}{self.author} at {self.time.replace('T', ' ')}{where}",
            *([f"Judged by {self.judged_by}" + (f": {self.model}" if self.model else "")] if self.judged_by else []),
            *(f"From the words: {quote}" for quote in self.quotes),
            *([f"Source: {self.source}"] if self.source else []),
            *(f"Replaces {each.id}: {each.headline}" for each in self.replaces),
            *(f"Replaced by {each.id}: {each.headline}" for each in self.replaced_by),
            *(f"{e.time.replace('T', ' ')}  {e.commit[:8]}  {e.by}  {e.op}: {e.what}" for e in self.events),
            *filter(None, [self.note]),
        ]


def _event(store: Store, commit: Commit, what: str) -> Event:
    # Where git has no name for the user, their edits are committed under ours.
    by = "a person" if (commit.op, commit.by) == ("outside edit", "vaultmem") else commit.by
    return Event(commit.rev, commit.time(store).isoformat(), by, commit.op or "edit", safe(what))


def _former_file(store: Store, commit: Commit, memory_id: str) -> FileChange | None:
    """By id, since short notes are too alike for git to tell which became which."""
    gone = [each for each in file_changes(store, [commit.rev]).get(commit.rev, []) if not each.after]
    blobs = store.repository.contents([(each.path, each.before) for each in gone]) if gone else []
    return next((each for each, data in zip(gone, blobs, strict=True) if memory_id_in(data) == memory_id), None)


def _committed_path(store: Store, memory: Memory) -> str:
    """Where the last commit has it, if it was renamed since."""
    found = store.repository.attempt("grep", "--textconv", "-lzF", f"memory_id: {memory.id}", "HEAD", "--", "*.md")[1]
    return found.decode(errors="replace").partition("\0")[0].removeprefix("HEAD:") or memory.path


def steps_of(store: Store, memory: Memory) -> list[tuple[Commit, FileChange, str]]:
    """Each commit that touched it, oldest first, with its former path if it moved. Trailers spare most diffs."""

    def may_touch(commit: Commit) -> bool:
        count = commit.body.count("Vaultmem-Memory: ")
        is_quiet = not count and not re.search(r"Vaultmem-Op: (?:capture|use|report|signal|checkpoint)\n", commit.body)
        return f"Vaultmem-Memory: {memory.id}" in commit.body or count >= MAX_MEMORY_TRAILERS or is_quiet

    waiting, path = list(filter(may_touch, commits(store))), memory.path
    steps: list[tuple[Commit, FileChange, str]] = []
    while waiting:
        changes = file_changes(store, (each.rev for each in waiting), literal(path))
        if not changes and not steps and path != (path := _committed_path(store, memory)):
            continue
        remaining, waiting = waiting, []
        for place, commit in ((n, each) for n, each in enumerate(remaining) if each.rev in changes):
            change = changes[commit.rev][0]
            if former := None if change.before else _former_file(store, commit, memory.id):
                steps.append((commit, FileChange(path, former.before, change.after), former.path))
                waiting, path = remaining[place + 1 :], former.path
                break
            steps.append((commit, change, ""))
            if not change.before:
                break
    return steps[::-1]


def _difference(before: bytes | None, after: bytes | None, moved: str) -> str:
    old, new = (parse_note(text_in(each) or "") for each in (before, after))
    if before is None:
        return "created"
    keys = (
        key
        for key in {**old.properties, **new.properties}
        if old.items(key) != new.items(key) and key not in ("updated", "quote", "when", "wrong")
    )
    parts = [f"{key} {' '.join(old.items(key)) or 'unset'} → {' '.join(new.items(key)) or 'unset'}" for key in keys]
    if old.body.strip() != new.body.strip() and (old.get("generated") or new.get("generated")):
        # Its earlier lines may cite what has been forgotten since.
        parts.insert(0, "written anew")
    elif old.body.strip() != new.body.strip():
        parts.insert(0, f"text was “{shorten(one_line(safe(unescape(old.body))), 200)}”")
    return "; ".join(filter(None, [moved, *parts])) or "saved again"


def _own_part(said: str, memory: Memory) -> str:
    return " … ".join(part for part in sentences(said) if part in memory.text) or "…"


def _quotes(store: Store, memory: Memory, viewer: Viewer) -> list[str]:
    """A turn that also says something forgotten or private is quoted only in this memory's part."""
    if memory.get("model"):
        return memory.items("quote")
    lineage, is_asked_for = store.lineage(viewer), memory.status == "forgotten"
    turns = linked_turns(store, [memory.source, *memory.items("sources")[:5]])
    quotes = []
    for turn in (each for each in turns if viewer.sees(each.conversation.audience)):
        is_mixed = turn.id in lineage.hidden or lineage.forgetting.echoed(turn.text)
        is_whole = not is_mixed or (is_asked_for and len(sentences(turn.text)) == 1)
        quotes.append(turn.text if is_whole else _own_part(turn.text, memory))
    return quotes or memory.items("quote")


def why_memory(store: Store, memory: Memory, viewer: Viewer) -> Why:
    steps = steps_of(store, memory)
    versions, lineage = file_versions(store, [change for _, change, _ in steps]), store.lineage(viewer)
    events = [
        _event(
            store,
            commit,
            lineage.without_titles(_difference(before, after, former and f"moved from {former} to {path}")),
        )
        for (commit, _, former), (path, before, after) in zip(steps, versions, strict=True)
    ]
    memory = lineage.shown(memory)
    first = steps[0][0] if steps else None
    # The note's own word stands, as another git client may have made the commit.
    agent = memory.agent or (first.trailer("Agent") if first and first.op in ("import", "seed", "outside edit") else "")

    def linked(*keys: str) -> list[Memory]:
        found = filter(None, (store.catalog().get(each) for key in keys for each in linked_ids(memory, key)))
        return [lineage.shown(each) for each in found if viewer.sees_memory(each) and each.status != "forgotten"]

    return Why(
        *(memory.path, memory.text, agent or (first.author if first else "a person"), bool(agent)),
        time=memory.created.isoformat() if memory.created else events[0].time if events else "",
        id=memory.id,
        session=memory.get("session") or (first and first.trailer("Session")) or None,
        source=memory.source or None,
        quotes=[shorten(safe(quote), 600) for quote in _quotes(store, memory, viewer)],
        judged_by=memory.judged_by,
        model=memory.get("model") or None,
        replaces=linked("supersedes", "merged_from"),
        replaced_by=linked("superseded_by", "merged_into"),
        events=events,
        note=("" if steps else "It is not committed yet.") + shallow_note(store),
    )


def _first_with_line(store: Store, path: str, line: int) -> Commit | None:
    """For a filtered file, whose stored lines are not its own: the commit since which it has had this line."""
    wanted = (text_in((store.root / path).read_bytes()) or "").split("\n")[line - 1 : line]
    first = None
    for commit in commits(store, "--", literal(path)):
        if set(wanted).isdisjoint((text_in(store.repository.blob(commit.rev, path)) or "").split("\n")):
            break
        first = commit
    return first


def blame(store: Store, path: str, line: int) -> tuple[Commit, str, int] | None:
    """The last commit to change a line, with its path and number there. None if it is not committed."""
    if store.repository.filtered([path]):
        first = _first_with_line(store, path, line)
        return (first, path, line) if first else None
    output = store.repository.attempt("blame", "--porcelain", f"-L{line},{line}", "--", path)[1].decode(
        errors="replace"
    )
    found = re.match(r"(\w+) (\d+) .*?^filename (.*?)$", output, re.S | re.M)
    if not found or not found[1].strip("0"):
        return None
    inner = store.relative(str(store.repository.top / found[3]))
    return commits(store, "-1", found[1], "--")[0], inner, int(found[2])


def why_line(store: Store, path: str, line: int, text: str) -> Why:
    """For a passage that is no memory: a logged turn, or a line of someone's note."""
    last = blame(store, path, line)
    history = [last[0]] if last else []
    if last and not store.repository.filtered([path]):
        with suppress(GitError):
            history = commits(store, "-s", f"-L{last[2]},{last[2]}:{last[1]}", last[0].rev, "--")[::-1] or history
    events = [_event(store, commit, "edited" if place else "written") for place, commit in enumerate(history)]
    note = ("" if last else "This line is not committed yet.") + shallow_note(store)
    if turn := next((each for each in logged(store, path) if each.line <= line <= each.end_line), None):
        about = turn.conversation
        said = f"{turn.name or turn.role}: {text}"
        return Why(
            path, said, about.agent, True, turn.time.isoformat(), None, about.session or None, events=events, note=note
        )
    is_agents = bool(history and history[0].trailer("Agent"))
    author, time = (events[0].by, events[0].time) if events else ("a person", "")
    return Why(path, text, author, is_agents, time, events=events, note=note)
