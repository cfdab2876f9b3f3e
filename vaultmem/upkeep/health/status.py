"""The state of a vault at a glance."""

from collections import Counter
from typing import Any

from vaultmem.judge.reflection.trial import BETTER_MODELS
from vaultmem.memory.curate import WEAK, review
from vaultmem.notes.encoding import decode
from vaultmem.notes.files import read_bytes
from vaultmem.search.finder import Finder
from vaultmem.search.given import injected_lately
from vaultmem.store import hooks, journal, recovery
from vaultmem.store.git import GitError
from vaultmem.store.memory import DERIVED_TYPES, EXPLICIT_IMPORTANCE, Memory
from vaultmem.store.overwrites import overwrites
from vaultmem.store.problems import problems
from vaultmem.store.secrets import new_secrets, staged_files, staged_secrets
from vaultmem.store.store import Store
from vaultmem.store.strength import HEATS, Uses
from vaultmem.store.visibility import Viewer
from vaultmem.store.writer import Request
from vaultmem.upkeep.reflect import Reflector
from vaultmem.upkeep.runs import is_due_every, last_runs
from vaultmem.views.render import INDEX, MEMORY, checkpoints

_ENOUGH_TO_ADVISE = 10


def uncommitted_secrets(store: Store) -> list[str]:
    """What the pre-commit hook would stop: it may be holding up another client's backups."""
    repository = store.repository
    staged = staged_files(repository)
    findings = staged_secrets(repository, staged)
    for path in repository.dirty():
        file = store.root / path
        if file.is_file() and not file.is_symlink() and file.stat().st_size < 5_000_000:
            former = staged.get(path, (path,))[0]
            findings += new_secrets(path, file.read_bytes(), lambda _, old=former: repository.blob("HEAD", old))  # type: ignore[misc]
    return list(dict.fromkeys(map(str, findings)))


def _is_guess(memory: Memory, uses: Uses) -> bool:
    """Kept by a weak judge, and neither asked for nor borne out since."""
    is_weak = memory.judged_by in ("rules", "local") and memory.type not in DERIVED_TYPES
    return is_weak and memory.importance < EXPLICIT_IMPORTANCE and memory.id not in uses.times


def _health(report: dict[str, Any], active: list[Memory]) -> int:
    """docs/lifecycle.md gives the formula."""
    if not report["initialized"]:
        return 0
    reliability = sum(memory.reliability for memory in active) / len(active) if active else 0.7
    troubles = sum(len(report[key]) for key in ("secrets", "broken", "problems"))
    parts = (
        (15, min(reliability / 0.7, 1)),
        (15, 1 - report["guesses"] / (len(active) or 1)),
        (20, 1 - min(5 * report["needs_review"] / (len(active) or 1), 1)),
        (25, 1 - min(troubles / 3, 1)),
        (15, report["maintained"]),
        (10, report["memory_md"]["chars"] <= report["memory_md"]["limit"]),
    )
    return round(sum(points * share for points, share in parts))


def _advice(report: dict[str, Any], strengths: list[float], ages: list[int]) -> list[str]:
    advice = []
    if len(strengths) >= _ENOUGH_TO_ADVISE:
        if report["by_heat"]["hot"] > 0.9 * len(strengths) or (min(strengths) > 0.5 and max(ages) > 90):
            advice.append("Nearly everything stays hot, so little stands out. Try a higher `decay_percent`.")
        elif max(strengths) < 0.3 or (report["by_heat"]["cold"] == len(strengths) and min(ages) > 30):
            advice.append(
                "Everything is cold. Check `vaultmem doctor` for a dead connection, or lower `decay_percent`."
            )
    reflection = report["reflection"] or {}
    if reflection.get("trial") == "failed":
        advice.append(f"{reflection['model']} failed the trial, so it may add but not replace or drop. {BETTER_MODELS}")
    advice += [
        f"A batch is set aside ({reason.rstrip('.')}). `vaultmem reflect --retry` queues it again."
        for reason in reflection.get("set_aside", ())
    ]
    if 2 * report["guesses"] > report["memories"] >= _ENOUGH_TO_ADVISE:
        advice.append(
            f"{report['guesses']} memories are guesses that nobody has checked. See `vaultmem reflect --help`."
        )
    if report["memory_md"]["chars"] > report["memory_md"]["limit"]:
        advice.append("MEMORY.md is over its limit. `vaultmem trim` moves its text into notes.")
    if report["initialized"] and not report["maintained"]:
        advice.append("Upkeep has not run for a week. `vaultmem maintain --install` schedules it.")
    if waiting := report["needs_review"]:
        advice.append(f"{waiting} {'memory waits' if waiting == 1 else 'memories wait'} for `vaultmem review`.")
    return advice


def _spread(store: Store, active: list[Memory]) -> dict[str, dict[str, int]]:
    uses, now = store.uses(), store.settings.now()
    bands = ("high" if each.reliability >= 0.8 else "medium" if each.reliability >= WEAK else "low" for each in active)
    return {
        **{
            f"by_{key}": dict(Counter(getattr(m, key) for m in active).most_common())
            for key in ("type", "tier", "scope")
        },
        "by_heat": dict.fromkeys(HEATS, 0) | Counter(uses.heat(memory.id, now) for memory in active),
        "by_reliability": dict.fromkeys(("high", "medium", "low"), 0) | Counter(bands),
    }


def _repository_state(store: Store) -> tuple[dict[str, Any], list[str]]:
    """The part of the report that needs git, and the problems found there."""
    state = {"hooks": False, "pending_commits": 0, "uncommitted_files": 0, "spooled": 0, "secrets": []}
    if not store.is_vault:
        return state, []
    try:
        state["pending_commits"] = len(journal.pending(store))
        state["spooled"] = len(list((store.state / "spool").glob("*")))
        state["uncommitted_files"] = len(store.repository.dirty())
        state["hooks"] = hooks.installed(store.repository)
        state["secrets"] = uncommitted_secrets(store)
    except GitError as error:
        return state, [str(error)]
    found = [
        f"Another program overwrote {lost.path}. `vaultmem doctor --fix` puts its {lost.turns} turns back."
        for lost in overwrites(store)
    ]
    if recovery.has_unfinished_purge(store):
        found.append(f"{recovery.UNFINISHED_PURGE} {recovery.FINISH_PURGE}")
    return state, found


def status(store: Store, viewer: Viewer, finder: Finder) -> dict[str, Any]:
    catalog, settings, now, uses = store.catalog(), store.settings, store.settings.now(), store.uses()
    memories = list(filter(viewer.sees_memory, catalog))
    active = [memory for memory in memories if memory.status == "active"]
    times = list(checkpoints(store.ledger().entries("checkpoint")))
    runs = last_runs(store) if store.is_vault else {}
    ages = [(now - memory.since).days for memory in active]
    texts = {path: decode(read_bytes(store.root, path) or b"").text for path in (MEMORY, INDEX)}
    failed = [f"{job} failed at {run['time']}: {run['error']}" for job, run in runs.items() if run["error"]]
    repository_state, troubles = _repository_state(store)
    report: dict[str, Any] = {
        "vault": str(store.root),
        "initialized": store.is_vault,
        "notes": len(store.listing.stamps()),
        "memories": len(active),
        "by_status": dict(Counter(memory.status for memory in memories)),
        **_spread(store, active),
        "memory_md": {"chars": len(texts[MEMORY]), "limit": settings.memory_max_chars},
        "memory_index": {"lines": texts[INDEX].count("\n- "), "limit": settings.index_max_lines},
        "checkpoints": len(times),
        "last_checkpoint": times[-1] if times else None,
        "decisions": sum(memory.type == "decision" for memory in active),
        "open_tasks": sum(memory.is_open_task for memory in active),
        "needs_review": len(review(store, viewer)),
        "models": store.models.describe(),
        "backlog": finder.meaning.backlog() if store.models.source("embed") else 0,
        "reflection": Reflector(store, Request("status", viewer.agent)).status() if store.is_vault else None,
        "injected": injected_lately(store) if store.is_vault else None,
        "guesses": sum(_is_guess(memory, uses) for memory in active),
        "off": list(settings.off),
        "runs": runs,
        "maintained": max(ages, default=0) < 7 or ("refine" in runs and not is_due_every(store, "refine", 7 * 24)),
        **repository_state,
        "broken": [f"{path}: {problem}" for path, problem in sorted(catalog.broken.items())],
        "problems": troubles + problems(store.root) + failed + list(store.models.check().values()),
    }
    strengths = [uses.strength(memory, now, settings.decay_percent) for memory in active]
    return report | {"health": _health(report, active), "advice": _advice(report, strengths, ages)}
