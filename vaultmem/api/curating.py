"""A person's word on a memory. Each `id` may be an id, the start of one, or a path."""

from functools import partial

from vaultmem.api.base import Base
from vaultmem.memory import curate
from vaultmem.memory.curate import ReviewItem
from vaultmem.store.memory import Memory


class Curating(Base):
    def confirm(self, id: str, *, dry_run: bool = False) -> Memory:
        """It is right: its reliability rises."""
        return self._change("confirm", id, curate.confirm, dry_run)

    def deny(self, id: str, *, dry_run: bool = False) -> Memory:
        """It is doubtful: its reliability falls."""
        return self._change("deny", id, curate.deny, dry_run)

    def correct(self, id: str, text: str, *, dry_run: bool = False) -> Memory:
        """Replace its text. It keeps its id."""
        return self._change("correct", id, partial(curate.correct, text=text), dry_run)

    def forget(self, id: str, *, dry_run: bool = False) -> Memory:
        """Hide it, and the turns that say it, everywhere."""
        return self._change("forget", id, curate.forget, dry_run)

    def restore(self, id: str, *, dry_run: bool = False) -> Memory:
        """Bring back a forgotten, archived or replaced memory."""
        return self._change("restore", id, curate.restore, dry_run)

    def pin(self, id: str, pinned: bool = True, *, dry_run: bool = False) -> Memory:
        """Keep it in `context`, and from expiring."""
        return self._change("pin", id, partial(curate.pin, is_pinned=pinned), dry_run)

    def review(self) -> list[ReviewItem]:
        """What needs a person's word: conflicts, and weak or stale memories."""
        return curate.review(self._store, self._viewer())

    def resolve(self, id: str, other: str, *, keep_both: bool = False, dry_run: bool = False) -> Memory:
        """Settle a conflict: `id` replaces `other`, or both stay."""
        rival = self._store.find(other, self._viewer())
        return self._change("resolve", id, partial(curate.resolve, other=rival, keep_both=keep_both), dry_run)
