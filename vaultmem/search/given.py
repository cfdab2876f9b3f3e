"""What agents have been given: in each conversation, so that nothing comes twice; and lately, for `status`."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Any

from vaultmem.store.journal import load_state, save_state
from vaultmem.store.log import digest
from vaultmem.store.store import Store

_KEPT_SECONDS = 30 * 86400
_LATELY = timedelta(days=7)


@dataclass
class Given:
    """`keys` are the ids of memories, and digests of other lines."""

    session: str = ""
    keys: set[str] = field(default_factory=set)
    # Until then, the agent still has the conversation's own turns.
    was_compacted: bool = False


def _file(store: Store, session: str) -> Path:
    return store.state / "given" / f"{digest(session)}.json"


def given_in(store: Store, session: str) -> Given:
    state = load_state(_file(store, session)) if session and store.is_vault else {}
    return Given(session, set(state.get("keys", ())), bool(state.get("was_compacted")))


def start_again(store: Store, session: str) -> None:
    """After compaction the agent has lost what it was given."""
    for file in _file(store, session).parent.glob("*.json"):
        with suppress(FileNotFoundError):
            if time.time() - file.stat().st_mtime > _KEPT_SECONDS:
                file.unlink()
    save_state(_file(store, session), {"was_compacted": True})


def start_turn(store: Store, session: str, keys: set[str]) -> None:
    """The agent has lost what it was given, and has `keys` from elsewhere."""
    with suppress(OSError):
        save_state(
            _file(store, session), {"keys": sorted(keys), "was_compacted": given_in(store, session).was_compacted}
        )


def _recent_days(store: Store) -> dict[str, Any]:
    first = str(store.settings.now().date() - _LATELY)
    return {day: each for day, each in load_state(store.state / "injected.json").items() if day > first}


def note_given(store: Store, given: Given, keys: set[str], chars: int, is_prompt: bool) -> None:
    """A note that cannot be saved must not cost the agent its block."""
    if not given.session or not store.is_vault:
        return
    days = _recent_days(store)
    today = days.setdefault(str(store.settings.now().date()), {"prompts": 0, "blocks": 0, "chars": 0, "keys": []})
    if is_prompt:
        today.update(prompts=today["prompts"] + 1, blocks=today["blocks"] + bool(chars), chars=today["chars"] + chars)
    today["keys"] = sorted(keys.union(today["keys"]))
    with suppress(OSError):
        save_state(store.state / "injected.json", days)
        if keys:
            state = {"keys": sorted(given.keys | keys), "was_compacted": given.was_compacted}
            save_state(_file(store, given.session), state)


def injected_lately(store: Store) -> dict[str, int]:
    """Over the last week: prompts, those that got a block, their characters; memories given, and of those, used."""
    days = _recent_days(store).values()
    ids = {key for day in days for key in day["keys"] if store.catalog().get(key)}
    used = sum(store.uses().count(each, store.settings.now(), _LATELY.days) > 0 for each in ids)
    sums = {name: sum(day[name] for day in days) for name in ("prompts", "blocks", "chars")}
    return sums | {"memories": len(ids), "used": used}
