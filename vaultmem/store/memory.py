"""The memory record: what one is, how it is read from a note, and where it is filed."""

import base64
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from typing import Any

from vaultmem.config import Settings
from vaultmem.errors import VaultError
from vaultmem.language.dates import without_dates
from vaultmem.language.kinds import tags_for
from vaultmem.language.lessons import labelled, without_ending
from vaultmem.notes.escape import escape, unescape
from vaultmem.notes.names import safe_name
from vaultmem.notes.properties import Note, Value, new_note
from vaultmem.privacy import safe, without_private

TYPES = (
    *("fact", "preference", "decision", "entity", "relationship", "skill", "event", "context", "task"),
    *("lesson", "pattern", "insight", "experience", "summary"),
)
TIERS = ("P0", "P1", "P2")
STATUSES = ("active", "superseded", "archived", "forgotten")
SCOPES = ("personal", "project", "chat", "team")
# The weakest first.
JUDGES = ("rules", "local", "reflection", "person")
CLOSED_STATES = ("done", "failed", "cancelled")
# Each line of these cites what it came from, and shares its fate.
DERIVED_TYPES = ("summary", "pattern", "insight")
ADOPT_TAG = "vaultmem"
# That of what the owner asked to have kept.
EXPLICIT_IMPORTANCE = 0.9

_PERMANENT = ("preference", "decision", "relationship", "lesson", "pattern")
_IMPORTANCE = {"lesson": 0.8, "pattern": 0.8, "preference": 0.8, "decision": 0.8, "relationship": 0.7, "context": 0.4}
_AREAS = {"preference": "Preferences", "relationship": "People", "entity": "People"}
_RESOURCES = {
    **dict.fromkeys(("lesson", "pattern", "insight"), "Lessons"),
    "decision": "Decisions",
    "experience": "Experiences",
    "summary": "Summaries",
}
_TURN_LINK = re.compile(r"#\^(t[0-9a-f]+)\]\]")


@dataclass(frozen=True)
class Memory:
    id: str
    text: str
    type: str = "fact"
    tier: str = "P1"
    status: str = "active"
    importance: float = 0.6
    reliability: float = 0.7
    scope: str = "personal"
    agent: str = ""
    created: datetime | None = None
    updated: datetime | None = None
    last_used: datetime | None = None
    source: str = ""
    project: str = ""
    chat: str = ""
    owner_agent: str = ""
    pinned: bool = False
    tags: tuple[str, ...] = ()
    path: str = ""
    # Every other key of the note, as typed.
    extra: Mapping[str, Value] = field(default_factory=dict)

    def get(self, key: str) -> str:
        return next(iter(self.items(key)), "")

    def items(self, key: str) -> list[str]:
        value = self.extra.get(key) or []
        return [value] if isinstance(value, str) else list(value)

    @property
    def state(self) -> str | None:
        """A task's progress."""
        return self.get("state") or None

    @property
    def supersedes(self) -> Value | None:
        return self.extra.get("supersedes")

    @property
    def superseded_by(self) -> Value | None:
        return self.extra.get("superseded_by")

    @property
    def judged_by(self) -> str:
        """A note that does not say was judged by rules if it has a source turn, and else by a person."""
        if self.is_edited:
            return "person"
        if self.get("judged_by") in JUDGES:
            return self.get("judged_by")
        return "rules" if self.source else "person"

    @property
    def is_edited(self) -> bool:
        """Whether a person has changed a judge's words. Its id was made from those words and their turn."""
        if self.is_rewritten:
            return True
        if not self.source or not self.turns or self.type in ("experience", *DERIVED_TYPES):
            return False
        return all(self.id != derive_id(self.turns[0], text) for text in (self.text, without_dates(self.text)))

    @property
    def judge_rank(self) -> int:
        return JUDGES.index(self.judged_by)

    @property
    def is_provisional(self) -> bool:
        """Kept by rule in a project, where rules alone make nothing permanent."""
        return self.judged_by == "rules" and bool(self.project) and self.importance < EXPLICIT_IMPORTANCE

    @property
    def home_project(self) -> str:
        """Empty if it holds everywhere. Release 1.0 filed as personal most of what rules kept in a project."""
        is_about_owner = self.type == "relationship" or (self.type == "fact" and self.tier == "P0")
        is_misfiled = bool(self.source) and not self.get("judged_by") and not is_about_owner
        return self.project if self.scope == "project" or is_misfiled else ""

    @property
    def is_current(self) -> bool:
        """Still held to be true."""
        return self.status in ("active", "archived") and not self.is_withdrawn

    @property
    def is_withdrawn(self) -> bool:
        """Archived behind a better wording, or dropped by a stronger judge. No use brings it back."""
        return bool(self.get("merged_into") or self.get("dropped_by"))

    @property
    def headline(self) -> str:
        """The first paragraph, on one line."""
        return " ".join(self.text.split("\n\n", 1)[0].split())

    @property
    def turns(self) -> list[str]:
        """The ids of the logged turns that say this, its own source first."""
        return turns_in(self.source, *self.items("sources")) + self.items("source_hashes")

    @property
    def is_rewritten(self) -> bool:
        """Whether a person has changed the text of a note that vaultmem generates."""
        return bool(self.get("corrected")) or self.get("generated") not in ("", fingerprint(self.text))

    @property
    def source_path(self) -> str:
        return linked_path(self.source)

    @property
    def is_derived(self) -> bool:
        """Whether its text quotes other notes, and so may be shown only line by line."""
        return self.type in DERIVED_TYPES and "[[" in self.text

    @property
    def is_open_task(self) -> bool:
        return self.type == "task" and self.status == "active" and self.get("state") not in CLOSED_STATES

    @property
    def is_standing(self) -> bool:
        """Whether it bears on any request about its topic, as a taste or an allergy does."""
        return self.type == "preference" or (self.type == "fact" and self.tier == "P0")

    @property
    def since(self) -> datetime:
        return self.created or datetime.min

    @property
    def precedence(self) -> tuple[bool, int, float, datetime, str]:
        """Highest for the most lasting and important, and among equals the newest."""
        return self.pinned, -int(self.tier[1]), self.importance, self.since, self.id

    @property
    def said_at(self) -> datetime:
        """When a person last stated or confirmed it."""
        try:
            return max(self.since, datetime.fromisoformat(self.get("restated")).replace(tzinfo=None))
        except ValueError:
            return self.since

    @property
    def statement(self) -> str:
        """What it claims. For a lesson, that is without the case at its end, or the label of 1.0.0."""
        if self.type != "lesson":
            return self.headline
        return labelled(self.text, "right") or without_ending(self.headline, self.get("when"))

    def to_dict(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in _FIELD_NAMES}
        times = {name: value.isoformat() for name, value in values.items() if isinstance(value, datetime)}
        return values | times | {"tags": list(self.tags), "extra": dict(self.extra)}

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> "Memory":
        times: dict[str, Any] = {name: datetime.fromisoformat(values[name]) for name in _TIMES if values[name]}
        return cls(**{**values, **times, "tags": tuple(values["tags"])})


_FIELD_NAMES = [each.name for each in fields(Memory)]
_TIMES = ("created", "updated", "last_used")
_KEYS = [name for name in _FIELD_NAMES if name not in ("id", "text", "path", "extra")]


def turns_in(*links: str) -> list[str]:
    return _TURN_LINK.findall(" ".join(links))


def linked_path(link: str) -> str:
    return link and link.strip("[]").partition("#")[0] + ".md"


def fingerprint(text: str) -> str:
    return derive_id("", " ".join(text.split()))


def derive_id(source: str, text: str) -> str:
    digest = hashlib.sha256(f"{source}\n{text}".encode()).digest()
    # A leading letter keeps YAML from reading an id as a number.
    return "abcdefghijkmnpqr"[digest[0] % 16] + base64.b32encode(digest[1:]).decode().lower()[:7]


def default_tier(kind: str) -> str:
    return "P0" if kind in _PERMANENT else "P2" if kind == "context" else "P1"


def default_importance(kind: str) -> float:
    return _IMPORTANCE.get(kind, 0.6)


def new_memory(text: str, kind: str, time: datetime, source: str = "") -> Memory:
    """A memory with the defaults of its kind. `identity` is a fact that is kept for good."""
    type_ = kind if kind in TYPES else "fact"
    is_identity = kind == "identity"
    return Memory(
        id=derive_id(source, text),
        text=text,
        type=type_,
        tier="P0" if is_identity else default_tier(type_),
        importance=0.8 if is_identity else default_importance(type_),
        created=time,
        tags=tags_for(text, type_),
        extra={"judged_by": "person"} | ({"state": "open"} if type_ == "task" else {}),
    )


def as_part_of(whole: Memory, text: str, kind: str) -> Memory:
    """One of the things that a memory says, as a memory with the same source and audience."""
    own = new_memory(text, kind, whole.since, next(iter(whole.turns), whole.id))
    kept = {key: whole.extra[key] for key in ("judged_by", "session", "speaker", "source_hashes") if key in whole.extra}
    names = ("id", "text", "type", "tier", "importance", "tags")
    return replace(whole, **{name: getattr(own, name) for name in names}, extra={**kept, "quote": whole.text})


def is_kept_out(note: Note) -> bool:
    """`vaultmem: false` keeps a note from being searched or mined, as does a value that is not understood."""
    is_template = "{{" in note.get("created") and ADOPT_TAG in note.items("tags")
    return is_template or note.get("vaultmem").lower() not in ("", "true", "yes", "on", "1")


def read_memory(note: Note, path: str, settings: Settings) -> Memory | None:
    """None for a user's own note. Raises VaultError, naming the key, when a value has the wrong type."""
    if not note.get("memory_id"):
        return None

    def wrong(key: str, wanted: str) -> VaultError:
        return VaultError(f"its `{key}` is {note.get(key)!r}, but must be {wanted}")

    def choice(key: str, choices: tuple[str, ...], default: str) -> str:
        value = (note.get(key) or default).strip().lower()
        for each in choices:
            if each.lower() == value:
                return each
        raise wrong(key, f"one of {', '.join(choices)}")

    def share(key: str, default: float) -> float:
        try:
            if 0 <= (value := float((note.get(key) or str(default)).replace(",", "."))) <= 1:
                return value
        except ValueError:
            pass
        raise wrong(key, "a number from 0 to 1")

    def time(key: str) -> datetime | None:
        try:
            return settings.local(datetime.fromisoformat(note.get(key))) if note.get(key) else None
        except (ValueError, OverflowError):
            raise wrong(key, "a time such as 2026-03-05T14:02:11") from None

    if not re.fullmatch(r"[\w-]{1,64}", note.get("memory_id")):
        raise wrong("memory_id", "letters and digits")
    kind = choice("type", TYPES, "fact")
    return Memory(
        id=note.get("memory_id"),
        # A person may have typed a private part or a secret into the note.
        text=str(safe(unescape(without_private(note.body)), settings)).strip(),
        type=kind,
        tier=choice("tier", TIERS, default_tier(kind)),
        status=choice("status", STATUSES, "active"),
        importance=share("importance", default_importance(kind)),
        reliability=share("reliability", 0.7),
        scope=choice("scope", SCOPES, "personal"),
        agent=note.get("agent"),
        created=time("created"),
        updated=time("updated"),
        last_used=time("last_used"),
        source=note.get("source"),
        project=note.get("project"),
        chat=note.get("chat"),
        owner_agent=note.get("owner_agent"),
        pinned=choice("pinned", ("true", "false", "yes", "no"), "false") in ("true", "yes"),
        tags=tuple(note.items("tags")),
        path=path,
        extra={key: value for key, value in note.properties.items() if key not in (*_KEYS, "memory_id")},
    )


def property_value(value: object) -> object:
    """A value as it is written to frontmatter; None when there is nothing to write."""
    if isinstance(value, tuple | list):
        return list(value) or None
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d)?|0|[1-9]\d{0,5}", value):
        # Unquoted, so that Obsidian sorts and filters it as a date or a number.
        try:
            time = None if value.isdigit() else datetime.fromisoformat(value)
        except ValueError:
            return value
        return int(value) if time is None else time if "T" in value else time.date()
    return None if value is False or value == "" else value


def properties_of(memory: Memory) -> dict[str, object]:
    values = {"memory_id": memory.id, **{key: getattr(memory, key) for key in _KEYS}, **memory.extra}
    return {key: written for key, value in values.items() if (written := property_value(value)) is not None}


def render_memory(memory: Memory) -> str:
    return new_note(properties_of(memory), escape(memory.text))


def folder_for(memory: Memory, settings: Settings) -> str:
    if memory.project and (memory.scope == "project" or memory.type == "task"):
        return f"{settings.projects_folder}/{safe_name(memory.project) or 'Project'}"
    if memory.type == "task":
        return f"{settings.projects_folder}/Tasks"
    if memory.type in _RESOURCES:
        return f"{settings.resources_folder}/{_RESOURCES[memory.type]}"
    return f"{settings.areas_folder}/{_AREAS.get(memory.type, 'Facts')}"
