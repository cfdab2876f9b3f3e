"""JSON records of other memory tools, each known by its shape."""

import json
from collections.abc import Callable
from typing import Any

from vaultmem.errors import VaultError
from vaultmem.importers.batch import ImportBatch
from vaultmem.judge.rules.lessons import Lesson
from vaultmem.notes.properties import parse_note
from vaultmem.store.memory import TYPES, Memory, read_memory, render_memory
from vaultmem.views.lines import TICK
from vaultmem.work.decisions import decision_text
from vaultmem.work.finish import Outcome, experience_text
from vaultmem.work.tasks import priority_of

Record = dict[str, Any]
_STATES = {
    "completed": "done",
    "done": "done",
    "in_progress": "in_progress",
    "blocked": "blocked",
    "aborted": "cancelled",
}
# An export gives these beside `extra`, which has them too if the note does.
_REPEATED = ("state", "judged_by", "supersedes", "superseded_by")
_HAWK_TIERS = {"long": "P0", "permanent": "P0", "short": "P1", "stable": "P1", "working": "P2", "decay": "P2"}


def _first(record: Record, *keys: str) -> Any:
    return next((record[key] for key in keys if record.get(key) not in (None, "")), None)


def _inner(value: object) -> Any:
    """hawk keeps JSON inside strings."""
    return json.loads(value) if isinstance(value, str) and value else value


def _texts(value: object) -> list[str]:
    return [str(each) for each in value] if isinstance(value, list) else []


def _property(value: object) -> str | list[str]:
    if isinstance(value, list):
        return [each if isinstance(each, str) else json.dumps(each, ensure_ascii=False) for each in value]
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _exported(batch: ImportBatch, record: Record) -> None:
    """A key that this version does not know becomes a property of the note, and one that is missing its default."""
    defaults = Memory("", "").to_dict()
    known = {key: default if record.get(key) is None else record[key] for key, default in defaults.items()}
    unknown = {key: value for key, value in record.items() if key not in (*defaults, *_REPEATED, "memory_id")}
    known["extra"] = {key: _property(value) for key, value in (unknown | known["extra"]).items() if value is not None}
    memory = Memory.from_dict(known)
    if not read_memory(parse_note(render_memory(memory)), "", batch.settings):
        raise ValueError("it has no id")
    batch.exported.append(memory)


def _hawk_memory(batch: ImportBatch, record: Record) -> None:
    about, layer = _inner(record.get("metadata")) or {}, _first(record, "layer", "scope")
    history = _inner(_first(record, "correction_history", "correctionHistory")) or []
    status = "forgotten" if record.get("deleted_at") else "archived" if layer in ("archive", "archived") else "active"
    batch.add(
        *(record["text"], record["category"] if record["category"] in TYPES else "fact"),
        time=_first(record, "created_at", "createdAt", "timestamp"),
        extra={
            "access_count": record.get("access_count"),
            "verification_count": _first(record, "verification_count", "verificationCount"),
            "earlier_texts": [each.get("oldText") for each in history],
        },
        tier=_HAWK_TIERS.get(layer),
        status="superseded" if record.get("superseded_by") and status != "forgotten" else status,
        importance=record.get("importance"),
        reliability=record.get("reliability"),
        scope="team" if _first(record, "scope_mem", "scope") == "team" else "personal",
        pinned=bool(record.get("locked")),
        owner_agent=about.get("owner_agent"),
        last_used=batch.time(_first(record, "last_accessed", "last_accessed_at")),
        updated=batch.time(_first(record, "updated_at", "updatedAt")),
    )


def _step(step: object) -> str:
    if not isinstance(step, dict):
        return str(step)
    return TICK * (_STATES.get(str(step.get("status"))) == "done") + str(step.get("description"))


def _task(batch: ImportBatch, record: Record) -> None:
    extra = {
        "state": _STATES.get(str(record["status"]).replace("-", "_"), "open"),
        "priority": priority_of(record.get("priority")),
        "steps": [*map(_step, record.get("steps") or []), *_texts(record.get("next_steps"))],
        "started": batch.time(record.get("startedAt")),
        "finished": batch.time(record.get("completedAt")),
        "resumed": record.get("resumed_count"),
        **{key: record.get(key) for key in ("due", "progress", "outputs", "blockers", "constraints")},
    }
    text = "\n\n".join(filter(None, (record.get("title"), record.get("description"))))
    batch.add(
        text,
        "task",
        _first(record, "created", "created_at"),
        record.get("tags"),
        extra,
        updated=batch.time(record.get("updated_at")),
    )


def _decision(batch: ImportBatch, record: Record) -> None:
    options, selected = _texts(record.get("options")), record.get("selected")
    chosen = options[selected] if isinstance(selected, int) and selected >= 0 else str(selected or "")
    context = " ".join(str(record[key]) for key in ("description", "context") if record.get(key))
    about = {
        "reason": str(record.get("reason") or ""),
        "context": context,
        "expected": str(record.get("expected_outcome") or ""),
    }
    text = decision_text(_first(record, "title", "action"), options, chosen, about)
    known = ("title", "action", "options", "selected", "description", "context", "reason", "expected_outcome", "tags")
    text += "".join(f"\n{key}: {value}" for key, value in record.items() if key not in known and value)
    time = _first(record, "timestamp", "created_at", "date")
    batch.add(text, "decision", time, record.get("tags"), {"options": options, "chosen": chosen, **about})


def _lesson(batch: ImportBatch, record: Record) -> None:
    right, title = _first(record, "solution", "content"), str(record["title"])
    # Some titles are only a kind and the start of the lesson.
    is_repeat = "：" in title and title.rstrip(".").partition("：")[2] in right
    cases = ["" if is_repeat else title, record.get("problem")]
    lesson = Lesson(right, when=" / ".join(filter(None, cases)))
    importance = {"high": 0.9, "low": 0.6}.get(str(record.get("impact")))
    batch.add(lesson.text, "lesson", record.get("date"), record.get("tags"), lesson.keys, importance=importance)


def _experience(batch: ImportBatch, record: Record) -> None:
    lists = [
        _texts(record.get(key))
        for key in ("problems_encountered", "solutions_applied", "reusable_strategies", "key_insights")
    ]
    said = " ".join(str(record[key]) for key in ("context", "user_feedback") if record.get(key))
    outcome = Outcome(said, record.get("outcome") not in ("success", None), lists[0], lists[1], lists[2] + lists[3])
    text = experience_text(
        record["task_title"], outcome, _texts(record.get("actions")) + _texts(record.get("tools_used")), []
    )
    extra = {"outcome": "failure" if outcome.failed else "success", "access_count": record.get("access_count")}
    batch.add(text, "experience", _first(record, "completed_at", "timestamp"), [record.get("task_type") or ""], extra)


_SHAPES: list[tuple[set[str], str, Callable[[ImportBatch, Record], None]]] = [
    ({"id", "text", "tier", "extra", "path"}, "vaultmem", _exported),
    ({"text", "category"}, "hawk", _hawk_memory),
    ({"id", "text", "tier", "status"}, "vaultmem", _exported),
    ({"task_title", "key_insights"}, "self-evolving", _experience),
    ({"task_id", "description", "status"}, "hawk", _task),
    ({"title", "status", "priority"}, "self-evolving", _task),
    ({"title", "options", "decision_type"}, "ClawIntelligentMemory", _decision),
    ({"title", "options"}, "memory-hub", _decision),
    ({"action", "reason"}, "memory-hub", _decision),
    ({"title", "solution"}, "self-evolving", _lesson),
    ({"title", "content", "impact"}, "self-evolving", _lesson),
]


def _records(value: object) -> list[object]:
    if isinstance(value, dict):
        listed = next(
            (value[key] for key in ("records", "memories", "tasks") if isinstance(value.get(key), list)), None
        )
        is_by_id = value and all(isinstance(each, dict) and "text" in each for each in value.values())
        return listed if listed is not None else list(value.values()) if is_by_id else [value]
    return value if isinstance(value, list) else [value]


def _read(batch: ImportBatch, record: object, number: int) -> bool:
    """False if it is to be kept as a note."""
    for keys, system, read in _SHAPES:
        if isinstance(record, dict) and keys <= record.keys():
            try:
                read(batch, record)
            except (ValueError, TypeError, LookupError, AttributeError, VaultError) as error:
                if read is not _exported:
                    return False
                # Not as a note, which would show what is forgotten or private.
                batch.fail(f"{batch.file}, record {number}", error)
            batch.systems.add(system)
            return True
    return False


def read_records(batch: ImportBatch, values: list[object]) -> list[object]:
    """Returns the records that were not understood."""
    records = (record for value in values for record in _records(value))
    return [record for number, record in enumerate(records, 1) if not _read(batch, record, number)]
