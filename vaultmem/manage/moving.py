"""Moves files, and rewrites each link to them in the form that it had."""

import os
import posixpath
import re
from dataclasses import replace

from vaultmem.errors import VaultError, warn
from vaultmem.manage.reading import Reader, with_reader
from vaultmem.manage.writing import free_note_path, mark_private, require_own_note
from vaultmem.notes.encoding import decode
from vaultmem.notes.files import NOTE_SUFFIXES
from vaultmem.notes.links import Link, Resolver, find_links, is_relative, path_key, retargeted, seen_from
from vaultmem.notes.properties import frontmatter_end, parse_note, set_properties
from vaultmem.notes.regions import regions, set_region
from vaultmem.search.index import Index
from vaultmem.store.change import Change
from vaultmem.store.memory import fingerprint, read_memory
from vaultmem.store.secrets import new_secrets
from vaultmem.store.visibility import Viewer

_PLACEHOLDER = re.compile(r"\{\{.*?\}\}|<%.*?%>")


def _is_broken(text: str) -> bool:
    """A template's placeholders are no fault."""
    return bool(parse_note(_PLACEHOLDER.sub("x", text[: frontmatter_end(text)])).problem)


class _Relinker:
    def __init__(self, files: list[str], moved: dict[str, str]) -> None:
        self._moved = moved
        self._before, self._after = Resolver(files), Resolver(moved.get(path, path) for path in files)

    def _new_target(self, link: Link, source: str, old: str) -> str:
        written, new, there = link.target, self._moved.get(old, old), self._moved.get(source, source)
        # A link to a note may leave out its `.md`.
        suffix = "" if path_key(posixpath.basename(written)) == path_key(posixpath.basename(old)) else new[-3:]
        whole = new.removesuffix(suffix)
        relative = posixpath.relpath(f"/{new}", f"/{posixpath.dirname(there)}").removesuffix(suffix)
        is_beside = path_key(seen_from(source, written + suffix)) == path_key(old)
        is_whole = path_key(written + suffix) == path_key(old)
        if link.form == "file":
            return new
        if written.startswith("/"):
            return f"/{whole}"
        if is_relative(written):
            return relative if is_relative(relative) else f"./{relative}"
        if is_whole and "/" in written:
            return whole
        if is_beside and link.form != "wiki":
            # Outside Obsidian, a markdown link is read from its own note's folder.
            return relative if self._after.resolve(relative, there) == new else f"./{relative}"
        was_tied = len(self._before.candidates(written, source)) > 1
        if was_tied and (new, there) == (old, source) and self._after.resolve(written, source) == old:
            return written
        short = "/".join(whole.split("/")[-written.count("/") - 1 :])
        # Tools break ties in different ways, so a name that repeats gets its whole path.
        return short if self._after.candidates(short, there) == [new] else whole

    def _target(self, link: Link, source: str, old: str) -> str:
        """As it was written, if it differs only in case and still works."""
        target, there = self._new_target(link, source, old), self._moved.get(source, source)
        is_same = path_key(target) == path_key(link.target) and (link.form != "file" or old not in self._moved)
        return (
            link.target if is_same and self._after.resolve(link.target, there) == self._moved.get(old, old) else target
        )

    def relinked(self, text: str, source: str, name: str) -> str:
        """`name` is what a message may call the note."""
        links = find_links(text, source)
        reached = [self._before.resolve(link.target, source) if link.target else None for link in links]
        there, targets = self._moved.get(source, source), dict[Link, str]()
        for link, old in zip(links, reached, strict=True):
            if old and (target := self._target(link, source, old)) != link.target:
                targets[link] = target
        if (in_head := {link for link in targets if link.start < frontmatter_end(text)}) and _is_broken(text):
            warn(f"The frontmatter of {name} is broken, so its links were left as they are. Correct them by hand.")
            targets = {link: target for link, target in targets.items() if link not in in_head}
        if not targets:
            return text
        new = retargeted(text, targets)
        now = find_links(new, there)
        is_sound = len(now) == len(links) and all(
            self._after.resolve(each.target, there) == self._moved.get(old or "", old)
            for link, old, each in zip(links, reached, now, strict=True)
            if link in targets
        )
        if not is_sound or (in_head and _is_broken(new) and not _is_broken(text)):
            raise VaultError(f"A link in {name} cannot hold the new path. Nothing was changed; choose another name.")
        return new


def _still_generated(change: Change, path: str, old: str, new: str) -> str:
    """Following a move is nobody's edit, so the checksums of generated text follow too."""
    for before, after in zip(regions(old), regions(new), strict=True):
        if not before.is_edited and after.is_edited:
            new = set_region(new, after.name, after.content)
    memory = change.catalog.by_path.get(path)
    is_generated = memory and memory.get("generated") and not memory.is_rewritten
    if is_generated and (relinked := read_memory(parse_note(new), path, change.settings)):
        return set_properties(new, {"generated": fingerprint(relinked.text)})
    return new


def relink(change: Change, reader: Reader, moved: dict[str, str]) -> list[str]:
    """Point links at the new paths, before the files move. Returns the changed notes that the reader sees."""
    index, files, visible = reader.index, reader.files, reader.notes
    sources = index.read(lambda: index.graph.sources_naming([*moved, *moved.values()]))
    relinker, indexed, changed = _Relinker(files, moved), change.store.listing.stamps(), []
    for path in sorted(sources | (moved.keys() & indexed.keys())):
        name = path if path in visible else "a hidden note"
        try:
            decoded = decode(change.read_bytes(path) or b"")
        except VaultError:
            continue
        if (text := relinker.relinked(decoded.text, path, name)) == decoded.text:
            continue
        # Each line keeps its own ending, even where a file mixes them.
        endings = re.findall(r"\r\n|\r|\n", decoded.raw)
        lines = _still_generated(change, path, decoded.text, text).split("\n")
        raw = "".join(line + ending for line, ending in zip(lines, [*endings, ""], strict=True))
        try:
            change.write_bytes(path, replace(decoded, raw="").encode(raw))
        except VaultError as error:
            raise VaultError(f"Cannot change the links in {name}: {error}. Nothing was changed.") from None
        changed.append(path)
    if hidden := len(set(changed) - visible):
        warn(f"Links were also changed in notes that are hidden from you ({hidden} in all).")
    if unread := sum(path.lower().endswith(NOTE_SUFFIXES) and path not in indexed for path in files):
        warn(f"Excluded notes are never read, so any links in them stay as they are ({unread} in all).")
    return [path for path in changed if path in visible]


def move_file(change: Change, path: str, target: str) -> None:
    data = change.read_bytes(path)
    if data is None:
        raise VaultError(f"{path} is gone. Nothing was changed.")
    if secrets := new_secrets(path, data, lambda name: change.store.repository.blob("HEAD", name)):
        raise VaultError(f"{secrets[0]} Moving the note would commit it, so nothing was changed.")
    change.write_bytes(target, data)
    change.write_bytes(path, None)


def move(
    change: Change, index: Index, viewer: Viewer, reference: str, to: str, is_rename: bool
) -> tuple[str, list[str]]:
    """The new path, and all that changed."""
    root = change.store.root
    path, reader = with_reader(index, viewer, lambda reader: (reader.find(reference), reader))
    if path not in change.catalog.by_path:
        require_own_note(change, path, "moved")
    if (root / path).is_symlink():
        raise VaultError(f"{path} is a symbolic link. Move it yourself.")
    if is_rename:
        if "/" in to or not to.strip():
            raise VaultError(f"{to!r} is not a name. `vaultmem note move` takes a path.")
        to = posixpath.join(posixpath.dirname(path), to)
    elif to.endswith("/") or (to.strip() and os.path.isdir(root / to)):
        to = posixpath.join(to, posixpath.basename(path))
    target = free_note_path(change, to, posixpath.splitext(path)[1], set(reader.files) - {path})
    mark_private(change, path)
    changed = relink(change, reader, {path: target})
    move_file(change, path, target)
    if memory := change.catalog.by_path.get(path):
        change.changed[memory.id] = replace(memory, path=target)
    change.subject = f"move {path} to {target}"
    change.trailers += [("From", path), ("To", target)]
    return target, [path, target, *(each for each in changed if each != path)]
