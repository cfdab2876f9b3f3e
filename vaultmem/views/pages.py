"""A project's page: a two-way view in the project's own note."""

from collections import defaultdict
from collections.abc import Iterable

from vaultmem.language import fold
from vaultmem.notes.names import safe_name
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory

REGION = "project"
# Each heading, and the type that a line gets when it is added under it.
HEADINGS = {
    "Rules": "preference",
    "Commands": "skill",
    "Decisions": "decision",
    "Known causes": "lesson",
    "Facts": "fact",
    "Open work": "task",
}


def heading_of(memory: Memory) -> str | None:
    """None for what is not on the page. A lesson from a correction is a rule; any other is a cause."""
    if memory.type == "task":
        return "Open work" if memory.is_open_task else None
    if memory.type in ("summary", "pattern", "insight", "experience"):
        return None
    if memory.type == "lesson" and memory.get("corrects") and memory.judged_by != "reflection":
        return "Rules"
    return next((heading for heading, kind in HEADINGS.items() if kind == memory.type), "Facts")


def sections(memories: Iterable[Memory]) -> dict[str, list[Memory]]:
    """Those that have any, in the page's order, each with the oldest first."""
    found = defaultdict(list)
    for memory in sorted(memories, key=lambda each: (each.since, each.id)):
        found[heading_of(memory)].append(memory)
    return {heading: found[heading] for heading in HEADINGS if found[heading]}


def is_on_page(memory: Memory) -> bool:
    """Any agent can read the note, so it holds nothing private."""
    return memory.status == "active" and memory.scope == "project" and not memory.owner_agent


def page_path(change: Change, project: str) -> str:
    """The note that the person keeps on the project, if there is one."""
    folder, name = change.settings.projects_folder, safe_name(project) or "Project"
    own = change.catalog.subjects.get(fold(name), "")
    return own if own.startswith(f"{folder}/") else f"{folder}/{name}/{name}.md"


def page_paths(change: Change) -> dict[str, str]:
    """Each page's project, by its path."""
    projects = {memory.project for memory in change.in_group("project")}
    return {page_path(change, project): project for project in sorted(projects, reverse=True)}
