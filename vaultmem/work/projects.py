"""Projects as PARA has them: a folder that is begun, and one day archived."""

import os
from dataclasses import dataclass

from vaultmem.errors import VaultError
from vaultmem.manage.moving import move_file, relink
from vaultmem.manage.reading import with_reader
from vaultmem.notes.escape import escape
from vaultmem.notes.names import safe_name
from vaultmem.notes.properties import new_note
from vaultmem.notes.regions import blank_regions
from vaultmem.search.index import Index
from vaultmem.store.change import Change
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer


@dataclass(frozen=True)
class Project:
    name: str
    path: str
    status: str
    notes: int = 0
    open_tasks: int = 0


@dataclass(frozen=True)
class Archived:
    """Each file's new path, and the notes whose links were changed to follow."""

    moved: dict[str, str]
    relinked: list[str]


def projects(store: Store) -> list[Project]:
    settings, found = store.settings, []
    tasks = [memory.path for memory in store.catalog() if memory.is_open_task]
    for status, parent in (
        ("active", settings.projects_folder),
        ("archived", f"{settings.archives_folder}/{settings.projects_folder}"),
    ):
        for folder in sorted((store.root / parent).glob("[!.]*/")):
            path = f"{parent}/{folder.name}"
            counts = [sum(each.startswith(path + "/") for each in paths) for paths in (store.listing.stamps(), tasks)]
            if folder.is_dir() and counts[0] and folder.name != "Tasks":
                found.append(Project(folder.name, path, status, *counts))
    return found


def new(change: Change, name: str, goal: str) -> Project:
    name = safe_name(change.safe(name))
    folder = f"{change.settings.projects_folder}/{name}"
    # Its note may be there already, with nothing but the page that vaultmem keeps.
    page = change.read(f"{folder}/{name}.md")
    if not name or name == "Tasks" or page.startswith("---") or blank_regions(page).strip() not in ("", f"# {name}"):
        raise VaultError(f"{name!r} is taken, or is no name for a folder. Choose another.")
    note = new_note({"type": "project", "created": change.now}, escape(change.safe(goal)))
    if page:
        change.write(f"{folder}/{name}.md", note + page.removeprefix(f"# {name}\n"))
    else:
        change.write(change.free_path(folder, name, "project"), note)
    change.subject = f"new {name}"
    return Project(name, folder, "active", 1)


def archive(change: Change, index: Index, viewer: Viewer, name: str) -> Archived:
    store, active = change.store, [each for each in projects(change.store) if each.status == "active"]
    if not (project := next((each for each in active if each.name.casefold() == safe_name(name).casefold()), None)):
        raise VaultError(
            f"No active project is named {name!r}. These are: {', '.join(p.name for p in active) or 'none'}."
        )
    files = [store.root / folder / each for folder, _, names in os.walk(store.root / project.path) for each in names]
    paths = sorted(file.relative_to(store.root).as_posix() for file in files)
    moved = {path: f"{change.settings.archives_folder}/{path}" for path in paths}
    for path, target in moved.items():
        if (store.root / path).is_symlink() or "/.git/" in path or change.read_bytes(target) is not None:
            raise VaultError(f"{path} is a link or a repository, or {target} is there already. Move it yourself first.")
    relinked = relink(change, with_reader(index, viewer, lambda reader: reader), moved)
    for path, target in moved.items():
        if (memory := change.catalog.by_path.get(path)) and memory.status == "active":
            change.update(memory, status="archived", updated=change.now)
        else:
            move_file(change, path, target)
    change.subject, change.shows_diff = f"archive {project.name}", False
    return Archived(moved, relinked)
