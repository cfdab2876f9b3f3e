"""Changes to one note: making it, adding to it, and setting its properties."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime

from vaultmem.errors import MAX_NOTE_BYTES, VaultError, warn
from vaultmem.manage.reading import section_of
from vaultmem.notes import markdown
from vaultmem.notes.encoding import plain_text
from vaultmem.notes.files import inside, obsidian_setting
from vaultmem.notes.links import path_key
from vaultmem.notes.names import name_problem
from vaultmem.notes.properties import Note, frontmatter_end, parse_note, set_properties
from vaultmem.notes.regions import blank_regions, find_region, regions
from vaultmem.privacy import without_private
from vaultmem.store.change import Change
from vaultmem.store.log import LOG_FOLDER, parse_log
from vaultmem.store.merge import VIEW
from vaultmem.views import pages

_LISTS = ("tags", "aliases", "cssclasses")
_MEMORY_KEYS = ("memory_id", "status")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{0,14}[1-9])?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d(?::\d\d)?)?")


def require_own_note(change: Change, path: str, done: str, text: str | None = None) -> None:
    """Memories, logs and views have rules of their own about who sees what, and when it is forgotten."""
    if not path.lower().endswith(".md"):
        return
    text = change.read(path) if text is None else text
    if re.search(r"^memory_id:", text[: frontmatter_end(text)], re.M):
        raise VaultError(
            f"{path} is a memory, so it is not {done} this way. See `vaultmem correct` and `vaultmem undo`."
        )
    if VIEW.fullmatch(path) or (path.startswith(LOG_FOLDER) and parse_log(text, path)[0]):
        raise VaultError(f"{path} is a log or a view that vaultmem keeps, so it cannot be {done}.")
    if done == "moved" and find_region(text, pages.REGION):
        raise VaultError(f"{path} is a project's page, which vaultmem looks for there, so it cannot be moved.")


def free_note_path(change: Change, wanted: str, suffix: str, files: Iterable[str]) -> str:
    """Refuses a path that is taken, outside the vault, excluded, or no name for Obsidian."""
    store = change.store
    if not wanted.strip() or wanted.endswith("/"):
        raise VaultError(f"{wanted!r} names no note. Give a name or a path.")
    path = store.relative(wanted)
    if inside(store.root, path).resolve() != store.root / path:
        raise VaultError(f"{wanted!r} leads through a symbolic link, which is not followed. Give the real path.")
    path += "" if path.lower().endswith(suffix.lower()) else suffix
    *folders, name = path.split("/")
    for part in [*folders, name.removesuffix(suffix), name]:
        if problem := name_problem(part):
            raise VaultError(f"{part!r} cannot name a note or a folder: {problem}. Choose another name.")
    if change.safe(path) != path:
        raise VaultError("That name looks like a secret or a private part. Choose another.")
    if store.listing.is_excluded(path):
        raise VaultError(f"{path} is excluded, so vaultmem could not find it again. Choose another place.")
    is_taken = (store.root / path).exists() or path_key(path) in map(path_key, files)
    if is_taken or any(parent.is_file() for parent in (store.root / path).parents):
        raise VaultError(
            f"{path} is there already, or a file stands in its way. Nothing was changed; choose another name."
        )
    # Read, so that the writer notices a note that someone makes there meanwhile.
    change.read_bytes(path)
    return path


def mark_private(change: Change, path: str) -> None:
    """A commit's subject names the note, so the commit is for whom the note is."""
    if path.lower().endswith(".md"):
        change.trailers.append(("Private", parse_note(change.read(path)).get("owner_agent")))


def save(change: Change, path: str, text: str) -> None:
    if len(text.encode()) > MAX_NOTE_BYTES:
        raise VaultError(f"{path} would be over {MAX_NOTE_BYTES // 1_000_000} MB. Put the text in another note.")
    if path in change.catalog.by_path:
        change.write_memory(path, text)
    else:
        change.write(path, text)
    mark_private(change, path)


def require_markdown(path: str) -> str:
    if posixpath.splitext(path)[1].lower() != ".md":
        raise VaultError(f"{path} is not a markdown note, so it cannot be edited here.")
    return path


def without_secrets(change: Change, text: str) -> str:
    if (kept := change.safe(text)) != text:
        warn("A secret or a private part was left out of the text.")
    return kept


def appended(change: Change, path: str, note: str, text: str, heading: str) -> str:
    """With `text` on lines of its own at the end of the note, or of the section under `heading`."""
    if not (words := without_secrets(change, plain_text(text).strip("\n").rstrip())).strip():
        raise VaultError("There is no text to add. Give some.")
    if not heading:
        return f"{note}{words}\n" if note[-1:] in ("", "\n") else f"{note}\n{words}\n"
    start, lines = frontmatter_end(note), note.split("\n")
    body = "\n" * note.count("\n", 0, start) + without_private(blank_regions(note[start:]), keeps_lines=True)
    # A log's headings may be another agent's.
    offered = "" if path.startswith(LOG_FOLDER) else change.safe(body)
    heading = re.sub(r"^#+ *", "", heading)
    if not markdown.section(body, heading) and any(markdown.section(each.content, heading) for each in regions(note)):
        raise VaultError(
            f"vaultmem writes that section of {path}. Add to it with `vaultmem remember`, or in an editor."
        )
    section = section_of(body, heading, path, offered)
    end = max(number for number in section if lines[number].strip()) + 1
    return "\n".join([*lines[:end], words, *(lines[end:] or [""])])


def _scalar(key: str, text: str, kind: object) -> object:
    """Typed as the vault types that key, or else as it looks."""
    if kind in ("checkbox", None) and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if kind in ("number", None) and (_NUMBER.fullmatch(text) or (kind and re.fullmatch(r"-?\d+\.\d+", text))):
        return float(text) if "." in text else int(text)
    if kind in ("date", "datetime", None) and (found := _DATE.fullmatch(text)):
        try:
            return datetime.fromisoformat(text) if found[1] else date.fromisoformat(text)
        except ValueError:
            pass
    if text and kind in ("checkbox", "number", "date", "datetime"):
        example = {"checkbox": "true or false", "number": "7 or 7.5"}.get(str(kind), "2026-03-05")
        raise VaultError(f"In this vault `{key}` is a {kind}, which {text!r} is not. Write it as {example}.")
    return text


def _typed(change: Change, note: Note, key: str, value: object) -> object:
    if not isinstance(value, str | list | tuple):
        if not isinstance(value, int | float | date | None):
            raise VaultError(f"`{key}` cannot hold a {type(value).__name__}. Give a text, number, date or list.")
        return value
    items = [plain_text(str(item)) for item in ([value] if isinstance(value, str) else value)]
    if any(change.safe(f"{key}: {item}") != f"{key}: {item}" for item in items):
        raise VaultError(f"The value of `{key}` looks like a secret or a private part, so it was not stored.")
    types = obsidian_setting(change.store.root, "types.json", "types")
    kind = (
        {str(name).lower(): each for name, each in types.items()}.get(key.lower()) if isinstance(types, dict) else None
    )
    if key.lower() == "tags":
        return [tag for item in items for tag in re.split(r"[,\s#]+", item) if tag]
    if key.lower() in _LISTS or kind == "multitext" or isinstance(note.properties.get(key.lower()), list):
        return list(filter(None, items))
    return _scalar(key, items[0], kind) if isinstance(value, str) else items


def with_properties(change: Change, path: str, text: str, properties: Mapping[str, object]) -> str:
    """None removes a key."""
    note = parse_note(text)
    if note.problem or (note.body_line == 1 and text.lstrip().startswith("---")):
        problem = note.problem or "its opening `---` does not start a closed block of `name: value` lines on line 1"
        raise VaultError(f"Cannot change {path}: {problem}. Correct it first; nothing was changed.")
    for key in properties:
        if not re.fullmatch(r"\S(?:.{0,200}\S)?", key) or change.safe(key) != key:
            raise VaultError(f"{key!r} cannot name a property. Give a short name on one line.")
        if key.lower() == "memory_id" or (key.lower() in _MEMORY_KEYS and path in change.catalog.by_path):
            raise VaultError(f"A memory's `{key}` is not set by hand. See `vaultmem remember`, `forget` and `restore`.")
    changes = {key: _typed(change, note, key, value) for key, value in properties.items()}
    if all(value is None and key.lower() not in note.properties for key, value in changes.items()):
        return text
    try:
        edited = set_properties(text, changes)
    except VaultError as error:
        raise VaultError(f"Cannot change {path}: {error}. Nothing was changed.") from None
    return edited.removeprefix("---\n---\n")
