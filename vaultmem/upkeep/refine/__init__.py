"""Keeps a vault true and small, in one commit. A second run changes nothing."""

from dataclasses import dataclass, field

from vaultmem.errors import check_choice
from vaultmem.learning.groups import embed_lessons
from vaultmem.learning.patterns import find_patterns
from vaultmem.search.finder import Finder
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory
from vaultmem.store.writer import Request
from vaultmem.upkeep.refine import lifecycle, relate, shrink
from vaultmem.upkeep.runs import timed
from vaultmem.views import write
from vaultmem.work.summaries import roll_up

STRATEGIES = {
    "summarize": ("summarized", shrink.summarize),
    "extract": ("extracted", shrink.extract),
    "delete": ("forgotten", shrink.delete),
    "promote": ("promoted", lifecycle.promote),
    "archive": ("archived", lifecycle.expire),
}


@dataclass(frozen=True)
class Refined:
    """The memories that each step changed, by what it did to them."""

    changes: dict[str, list[Memory]] = field(default_factory=dict)


def _every_step(change: Change) -> dict[str, list[Memory]]:
    near = relate.neighbours(change)
    return {
        "revived": lifecycle.revive(change),
        "used": lifecycle.fold_uses(change),
        "merged": relate.merge(change, near),
        "promoted": lifecycle.promote(change),
        "linked": relate.link_related(change, near) + relate.link_mentions(change),
        "generalised": find_patterns(change),
        "summed up": roll_up(change),
        "archived": lifecycle.expire(change),
    }


def refine(finder: Finder, request: Request, strategy: str = "") -> Refined:
    store = finder.index.store
    name, step = STRATEGIES[check_choice("strategy", strategy or "archive", tuple(STRATEGIES))]

    def build(change: Change) -> Refined:
        done = {name: step(change)} if strategy else _every_step(change)
        changes = {what: [change.changed.get(m.id, m) for m in memories] for what, memories in done.items() if memories}
        change.subject = ", ".join(f"{len(each)} {what}" for what, each in changes.items()) or "views trimmed"
        change.trailers += [("Strategy", strategy)]
        change.shows_diff = False
        return Refined(changes)

    if not strategy:
        embed_lessons(store)
    if strategy or request.dry_run:
        return write(store, request, build, render=True)
    store.require_vault()
    with timed(store, "refine"):
        refined = write(store, request, build, render=True)
        finder.index.compact()
        store.vectors.keep_only(finder.index.read(lambda: finder.index.table["content"]))
        store.repository.compact()
    return refined
