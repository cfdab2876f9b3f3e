"""SQLite files in the cache folder. Any of them may be damaged or deleted at any time."""

import sqlite3
import tempfile
from pathlib import Path

from vaultmem.errors import warn


def writable_folder(folder: Path) -> Path:
    """The folder, made if need be; a temporary one if it cannot be written."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        folder.mkdir(exist_ok=True, mode=0o700)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        import atexit
        import shutil

        warn(f"The cache {folder} cannot be written ({error.strerror}), so runs are slow. Set VAULTMEM_CACHE.")
        folder = Path(tempfile.mkdtemp(prefix="vaultmem-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def remove_database(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def open_database(path: Path, schema: str) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    database = sqlite3.connect(path, timeout=60, check_same_thread=False)
    try:
        database.executescript(f"PRAGMA synchronous = OFF; {schema}")
    except sqlite3.DatabaseError:
        database.close()
        raise
    return database
