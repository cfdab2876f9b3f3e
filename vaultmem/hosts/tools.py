"""The tools that agents get, through MCP or the OpenClaw plugin. hooks/openclaw/tools.json describes them."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from vaultmem.config import bundled
from vaultmem.errors import VaultError, check_choice
from vaultmem.hosts.caller import Caller
from vaultmem.hosts.service import Access
from vaultmem.language.kinds import kind_of
from vaultmem.search.blocks import as_item, excerpt, label, wrap
from vaultmem.store.log import LOG_FOLDER
from vaultmem.store.memory import Memory
from vaultmem.vault import Vault
from vaultmem.views.render import current_task

_HIT_CHARS = 600
_NOTE_CHARS, _NOTE_LINKS = 8000, 40
# What a note with such a mark says is taken for the owner's own word.
_OWN_MARK = re.compile(r"#vaultmem\b|<!-- vaultmem|\A\s*---\n(?:(?!---\n).*\n)*?.*\b(?:memory_id|vaultmem)\b", re.I)
_ABOUT_THE_PERSON = ("preference", "identity", "relationship")
_NOTHING = "Memory holds nothing on that."


@cache
def described() -> list[dict[str, Any]]:
    return list(json.loads(bundled("hooks/openclaw/tools.json").read_bytes()))


def _block(lines: list[str]) -> str:
    return wrap("vaultmem-recall", "".join(map(as_item, lines))) or _NOTHING


def _line(memory: Memory) -> str:
    state = memory.get("state") or memory.status
    return f"{memory.since.date()} {memory.type} {memory.id} ({state}): {memory.text}"


def _require_owner(caller: Caller) -> None:
    if not caller.is_owner:
        raise VaultError("Only the vault's owner can do that.")


def search(vault: Vault, caller: Caller, query: str, limit: int = 6) -> str:
    from vaultmem.language.tokens import query_terms

    weights = {form: term.weight for term in query_terms(query[:1000]) for form in term.forms}
    hits = vault.search(query, min(limit, 30), **caller.viewer)
    lines = [f"{label(hit)} at {hit.path}:{hit.line}: {excerpt(hit.text, weights, _HIT_CHARS)}" for hit in hits]
    return _block(lines) + (f" Did you mean: {', '.join(hits.suggestions)}?" if hits.suggestions else "")


def get(vault: Vault, caller: Caller, id: str) -> str:
    """Passage by passage, never the file: one log holds many audiences' turns."""
    path, _, line = id.rpartition(":") if id.rpartition(":")[2].isdecimal() else (id, "", "1")
    try:
        memory = vault.show(path, **caller.viewer)
    except VaultError:
        hits = vault.host.passages(path, int(line), **caller.viewer)
        return _block([f"{label(hit)} at {hit.path}:{hit.line}: {hit.text[:4000]}" for hit in hits])
    if memory.status == "forgotten":
        return _NOTHING
    vault.host.note_use(memory)
    return _block([_line(memory)])


def recall(vault: Vault, caller: Caller, query: str = "") -> str:
    return (vault.recall(query, **caller.viewer) if query else vault.context(**caller.viewer)) or _NOTHING


def remember(vault: Vault, caller: Caller, text: str, type: str = "") -> str:
    if not caller.is_owner:
        text, type = f"{caller.name or 'Guest'}: {text}", "fact"
    is_projects = bool(caller.project) and {type, kind_of(text)}.isdisjoint(_ABOUT_THE_PERSON)
    speaker = "" if caller.is_owner else caller.name or "guest"
    scope = "chat" if caller.chat else "project" if is_projects else "personal"
    kept = vault.host.remember(text, type=type, scope=scope, project=caller.project, chat=caller.chat, speaker=speaker)
    return f"Kept: {_line(kept)}"


def feedback(vault: Vault, caller: Caller, id: str, verdict: str, text: str = "") -> str:
    _require_owner(caller)
    memory = vault.show(id, **caller.viewer)
    if memory.status == "forgotten":
        return f"{memory.id} is forgotten."
    memory = vault.correct(memory.id, text) if verdict == "correct" else getattr(vault, verdict)(memory.id)
    return f"Done: {_line(memory)}" if verdict != "forget" else f"{memory.id} is forgotten."


def tasks(vault: Vault, caller: Caller, action: str, id: str = "", text: str = "") -> str:
    if action == "list":
        return _block([_line(task) for task in vault.list(type="task", **caller.viewer) if task.is_open_task])
    if caller.chat:
        raise VaultError("Tasks are changed only in a private chat with the vault's owner.")
    if action == "add":
        return _line(vault.tasks.add(text, project=caller.project))
    if action == "handoff":
        note = vault.handoff(text, session=caller.session, project=caller.project)
        return _line(note) if note else "There is nothing to hand over."
    task = vault.show(id, **caller.viewer) if id else current_task(vault.list(type="task", **caller.viewer))
    if not task:
        raise VaultError("No task is under way here. Give an id; the action `list` shows them.")
    id = task.id
    if action == "start":
        started = (vault.tasks.start if task.state == "open" else vault.tasks.resume)(id)
        return _block([_line(started.task), *(f"{_line(each.memory)} ({each.reason})" for each in started.related)])
    if action in ("done", "fail"):
        return _line(vault.tasks.done(id, outcome=text, failed=action == "fail").task)
    return _line(vault.tasks.block(id, text) if action == "block" else vault.tasks.update(id, note=text))


def why(vault: Vault, caller: Caller, id: str) -> str:
    memory = vault.show(id, **caller.viewer)
    if caller.chat or memory.status == "forgotten":
        # Its history may hold words from a private chat.
        return _NOTHING if memory.status == "forgotten" else _block([_line(memory)])
    return _block(vault.why(memory.id).lines())


def reflect(vault: Vault, caller: Caller, answer: str = "") -> str:
    """A batch holds a whole conversation, so only the owner, in private, may be shown one."""
    _require_owner(caller)
    if caller.chat:
        raise VaultError("Reflection is done only in a private chat with the vault's owner.")
    if not answer:
        return vault.reflect_prompt().prompt or "Nothing waits for reflection."
    result = vault.reflect_apply(answer)
    lines = [f"Kept: {_line(memory)}" for memory in result.memories]
    lines += [f"Rejected, as {each['reason']}: {each['text']}" for each in result.rejected]
    return "\n".join([*lines, f"{result.waiting} batches wait."])


def _read_note(vault: Vault, caller: Caller, name: str, offset: int) -> str:
    found = vault.notes.show(name, **caller.viewer)
    links = vault.notes.links(found.path, **caller.viewer)
    text, end = found.frontmatter + found.text, offset + _NOTE_CHARS
    lines = [f"{found.path}:\n{text[offset:end]}"]
    if len(text) > end:
        lines.append(f"It goes on. Ask again with offset {end}, or for one #Heading.")
    for title, entries in (("Links to", links.links), ("Linked from", links.backlinks)):
        if paths := list(dict.fromkeys(each.path for each in entries if each.path != found.path)):
            more = f"; and {len(paths) - _NOTE_LINKS} more" if len(paths) > _NOTE_LINKS else ""
            lines.append(f"{title}: {'; '.join(paths[:_NOTE_LINKS])}{more}")
    return _block(lines)


def note(vault: Vault, caller: Caller, note: str, action: str = "read", text: str = "", offset: int = 0) -> str:
    if action == "read":
        return _read_note(vault, caller, note, max(offset, 0))
    if not vault.settings.tools_write_notes:
        raise VaultError("Tools may not write notes. The owner can run `vaultmem config set tools_write_notes true`.")
    if caller.chat or not caller.is_owner:
        raise VaultError("Notes are changed only in a private chat with the vault's owner.")
    if action == "append":
        whole = vault.notes.show(vault.notes.show(note, **caller.viewer).path, **caller.viewer)
        path, old = whole.path, whole.frontmatter + whole.text
    else:
        path, old = vault.notes.new(note, dry_run=True).path, ""
    mined = (LOG_FOLDER, *(f"{folder.strip('/')}/" for folder in vault.settings.journal_folders))
    if path.startswith(mined) or _OWN_MARK.search(f"{old}\n{text}"):
        raise VaultError(f"That would turn into a memory, or change what vaultmem keeps. Use `remember`, not {path}.")
    changed = vault.notes.append(note, text) if action == "append" else vault.notes.new(note, text)
    return f"Saved: {changed.path}"


_TOOLS: dict[str, Callable[..., str]] = {
    each.__name__: each for each in (search, get, recall, remember, feedback, tasks, why, reflect, note)
}


def _checked(name: str, given: object) -> dict[str, Any]:
    schema = next(tool["parameters"] for tool in described() if tool["name"] == name)
    values = (
        {k: v for k, v in given.items() if k in schema["properties"] and v is not None}
        if isinstance(given, dict)
        else {}
    )
    # A model may give JSON as an object where its text is asked for.
    values |= {key: json.dumps(value) for key, value in values.items() if isinstance(value, dict)}
    for key, about in schema["properties"].items():
        if key in schema["required"] or key in values:
            if not isinstance(values.get(key), int if about["type"] == "integer" else str):
                raise VaultError(f"`{key}` must be given, as {about['type']}. {about['description']}")
            if "enum" in about:
                check_choice(key, values[key], tuple(about["enum"]))
    return values


def call(service: Access, caller: Caller, name: str, arguments: object) -> tuple[str, bool]:
    """The answer, and whether it is a refusal."""
    try:
        tool = _TOOLS[check_choice("tool", name, tuple(_TOOLS))]
        if caller.is_off:
            raise VaultError("Memory is off here, by the owner's setting `off`. Go on without it.")
        run = service.read if tool in (search, recall) else service.write
        return run(caller.agent, lambda vault: tool(vault, caller, **_checked(name, arguments))), False
    except VaultError as error:
        return str(error), True
