"""Long-term memory for AI agents, kept as markdown in a git-versioned vault."""

from importlib import import_module

__version__ = "1.1.0"
__all__ = ["Hit", "Memory", "Vault", "VaultError"]

# Imported on first use, so that `--help` and hooks start fast.
_MODULES = {"Hit": "search.query", "Memory": "store.memory", "Vault": "vault", "VaultError": "errors"}
TYPE_CHECKING = False
if TYPE_CHECKING:
    from vaultmem.errors import VaultError
    from vaultmem.search.query import Hit
    from vaultmem.store.memory import Memory
    from vaultmem.vault import Vault


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'vaultmem' has no attribute {name!r}")
    return getattr(import_module(f"vaultmem.{_MODULES[name]}"), name)
