"""One vault's folders, repository, ledger and catalog."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from vaultmem import __version__
from vaultmem.config import CONFIG_PATH, Settings, cache_folder, load_settings
from vaultmem.errors import VaultError
from vaultmem.models import Models
from vaultmem.store.cache import writable_folder
from vaultmem.store.catalog import Catalog
from vaultmem.store.forgetting import Forgetting
from vaultmem.store.git import Repository
from vaultmem.store.ledger import Ledger
from vaultmem.store.lineage import Lineage
from vaultmem.store.listing import Listing
from vaultmem.store.log import digest
from vaultmem.store.memory import Memory
from vaultmem.store.strength import Uses
from vaultmem.store.visibility import Viewer

if TYPE_CHECKING:
    from filelock import BaseFileLock

    from vaultmem.store.vectors import Vectors

_LOCK_WAIT_SECONDS = 120
_CACHE_FORMAT = 7


class Store:
    def __init__(self, path: str | os.PathLike[str], settings: Settings | None = None, use_models: bool = True) -> None:
        self.root = Path(os.path.realpath(Path(path).expanduser()))
        self.settings = settings or load_settings(self.root)
        if not use_models:
            self.settings = replace(self.settings, no_model=True)
        self.repository = Repository(self.root)
        self.listing = Listing(self.root, self.settings.exclude)
        self.models = Models(self.settings)
        self._ledger = Ledger(self.root)
        self.abandoned_at: float | None = None
        self._uses = -1, Uses([])
        self._forgetting = -1, Forgetting()

    def twin(self, use_models: bool = True) -> "Store":
        """For another thread. It shares only what is safe to share: the listing and the vectors."""
        twin = Store(self.root, self.settings, use_models)
        twin.listing = self.listing
        if use_models:
            twin.models, twin.vectors = self.models, self.vectors
        return twin

    @property
    def is_vault(self) -> bool:
        """Whether it may be written to. A copy without its `.git` must not commit to a repository around it."""
        has_repository = (self.repository.top / ".git").exists()
        is_its_own = self.repository.top == self.root or self.settings.use_parent_repo
        return (self.root / CONFIG_PATH).is_file() and has_repository and is_its_own

    def require_vault(self) -> None:
        if not self.is_vault:
            raise VaultError(f"{self.root} is not a vault yet. Run `vaultmem init` there, or pass --vault DIR.")

    @cached_property
    def cache(self) -> Path:
        """Named for all that parsing depends on, so that an upgrade or a new time zone starts afresh."""
        settings = self.settings
        return writable_folder(cache_folder(self.root)) / digest(
            __version__, _CACHE_FORMAT, settings.timezone, settings.archives_folder, settings.redact_personal
        )

    @cached_property
    def vectors(self) -> "Vectors":
        from vaultmem.store.vectors import Vectors

        return Vectors(self.models, self.cache.parent)

    @cached_property
    def state(self) -> Path:
        """This machine's own state, which must outlive the cache."""
        inner = self.root.relative_to(self.repository.top)
        return self.repository.folder / ("vaultmem" + (f"-{digest(inner)}" if inner.parts else ""))

    @cached_property
    def _catalog(self) -> Catalog:
        return Catalog(self.root, self.settings, self.cache / "catalog.db")

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock

        return FileLock(self.state / "lock")

    def catalog(self) -> Catalog:
        return self._catalog.refresh(self.listing.stamps(), self.forgetting())

    def ledger(self) -> Ledger:
        return self._ledger.refresh()

    def forgetting(self) -> Forgetting:
        """As the ledger has it. The catalog's also knows what a person has brought back by hand."""
        ledger = self.ledger()
        if self._forgetting[0] != ledger.version:
            self._forgetting = ledger.version, Forgetting.of(ledger)
        return self._forgetting[1]

    def lineage(self, viewer: Viewer) -> Lineage:
        return Lineage(self.catalog(), self.ledger().keys("undone"), viewer)

    def uses(self) -> Uses:
        ledger = self.ledger()
        if self._uses[0] != ledger.version:
            self._uses = ledger.version, Uses(ledger.entries("used"))
        return self._uses[1]

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            self.state.mkdir(exist_ok=True)
            self._lock.acquire(timeout=_LOCK_WAIT_SECONDS, poll_interval=0.01)
        except TimeoutError:
            raise VaultError("Another vaultmem process has held the vault for minutes. Try again later.") from None
        except OSError as error:
            raise VaultError(f"Cannot write to {self.state}: {error.strerror}. Nothing was changed.") from None
        marker, is_outermost = self.state / "holding", self._lock.lock_counter == 1
        try:
            if is_outermost:
                # It outlives only a process that is killed, and then says since when git's locks were its own.
                self.abandoned_at = marker.stat().st_mtime if marker.exists() else None
                marker.open("a").close()
            with self.listing.held():
                yield
        finally:
            if is_outermost and self.abandoned_at is None:
                marker.unlink(missing_ok=True)
            self._lock.release()

    def zoned(self, time: datetime) -> datetime:
        return time.replace(tzinfo=self.settings.zone)

    def find(self, reference: str, viewer: Viewer) -> Memory:
        """The memory with this id, unique id prefix or path. One that `viewer` may not see does not exist."""
        catalog = self.catalog()
        path = self.relative(reference)
        exact = catalog.get(reference) or catalog.by_path.get(path) or catalog.by_path.get(path + ".md")
        found = [exact] if exact else [each for each in catalog if reference and each.id.startswith(reference)]
        found = [memory for memory in found if viewer.sees_memory(memory)]
        if len(found) > 1:
            ids = ", ".join(sorted(memory.id for memory in found)[:10])
            raise VaultError(f"{reference!r} starts several ids: {ids}. Give more of it.")
        if not found:
            raise VaultError(f"No memory has the id or path {reference!r}. `vaultmem list` shows the ids.")
        return found[0]

    def relative(self, path: str) -> str:
        """A path as the vault knows it. One that leads outside matches no note."""
        absolute = Path(os.path.normpath(self.root / path))
        return absolute.relative_to(self.root).as_posix() if absolute.is_relative_to(self.root) else path
