"""Changes a setting, in the file where it belongs."""

from vaultmem.config import CONFIG_PATH, FIELDS, parse_setting, user_config_path
from vaultmem.errors import VaultError, warn
from vaultmem.notes.encoding import decode
from vaultmem.notes.files import unmatched_patterns
from vaultmem.notes.properties import set_keys
from vaultmem.store.change import Change
from vaultmem.store.journal import write_atomically
from vaultmem.store.store import Store
from vaultmem.store.writer import Request, apply, previews


def set_setting(store: Store, request: Request, name: str, value: object, for_user: bool) -> None:
    parsed = parse_setting(name, value, "as given")
    if name in ("format", "use_parent_repo"):
        raise VaultError(f"{name!r} is set by `vaultmem init`, not by hand.")
    for pattern in unmatched_patterns(store.root, parsed) if name == "exclude" else []:
        warn(f"{pattern!r} matches no note in {store.root}, so it excludes nothing yet. Check its spelling.")
    keys = {name: list(parsed) if isinstance(parsed, tuple) else parsed}

    def build(change: Change) -> None:
        change.write(CONFIG_PATH, set_keys(change.read(CONFIG_PATH), keys))
        change.subject = f"set {name}"

    if not for_user and not FIELDS[name].metadata["user_only"]:
        store.require_vault()
        apply(store, request, build)
    elif request.dry_run:
        previews.info(f"{user_config_path()}: {set_keys('', keys)}")
    else:
        file = user_config_path().resolve()
        old = decode(file.read_bytes() if file.exists() else b"")
        write_atomically(file, old.encode(set_keys(old.text, keys)))
