"""The state of a vault at a glance."""

from collections import Counter
from typing import Any

from vaultmem.notes.encoding import decode
from vaultmem.notes.files import read_bytes
from vaultmem.search.finder import Finder
from vaultmem.store import hooks, journal
from vaultmem.store.problems import problems
from vaultmem.store.secrets import new_secrets, staged_files, staged_secrets
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.views.render import MEMORY, checkpoints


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


def status(store: Store, viewer: Viewer, finder: Finder) -> dict[str, Any]:
    catalog = store.catalog()
    memories = list(filter(viewer.sees_memory, catalog))
    active = [memory for memory in memories if memory.status == "active"]
    times = list(checkpoints(store.ledger().entries("checkpoint")))
    report: dict[str, Any] = {
        "vault": str(store.root),
        "initialized": store.is_vault,
        "notes": len(store.listing.stamps()),
        "memories": len(active),
        "by_status": dict(Counter(memory.status for memory in memories)),
        **{
            f"by_{key}": dict(Counter(getattr(m, key) for m in active).most_common())
            for key in ("type", "tier", "scope")
        },
        "memory_md": {
            "chars": len(decode(read_bytes(store.root, MEMORY) or b"").text),
            "limit": store.settings.memory_max_chars,
        },
        "checkpoints": len(times),
        "last_checkpoint": times[-1] if times else None,
        "models": store.models.describe(),
        "backlog": finder.meaning.backlog() if store.models.source("embed") else 0,
        "hooks": store.is_vault and hooks.installed(store.repository),
        "pending_commits": len(journal.pending(store)) if store.is_vault else 0,
        "secrets": uncommitted_secrets(store) if store.is_vault else [],
        "broken": [f"{path}: {problem}" for path, problem in sorted(catalog.broken.items())],
        "problems": problems(store.root) + list(store.models.check().values()),
    }
    return report
