"""Reaches a vault's resident process. A hook runs this on every turn, so it imports almost nothing."""

import json
import os
import socket
import sys
import time
import zlib

import vaultmem

_STARTING_SECONDS = 10
_BIND_SECONDS = 3
# These differ from call to call, and travel with the request.
_PER_CALL = ("VAULTMEM_VAULT", "VAULTMEM_AGENT", "VAULTMEM_NOW", "VAULTMEM_OWN_GIT", "VAULTMEM_HOOK_TIMEOUT")
# Otherwise glibc keeps the memory of every table that a thread has replaced: a third more, at 100,000 passages.
_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "1000000", "MALLOC_ARENA_MAX": "1"}


class UnavailableError(Exception):
    """No resident process took the request."""


def address(root: str, kind: str = "sock") -> str:
    """In a folder that only this user can enter, with a path short enough for a socket."""
    if not hasattr(socket, "AF_UNIX") or not hasattr(os, "getuid"):
        raise UnavailableError("this system has no Unix sockets")
    folder = os.environ.get("VAULTMEM_RUNTIME") or f"/tmp/vaultmem-{os.getuid()}"
    try:
        os.makedirs(folder, 0o700, exist_ok=True)
        status = os.lstat(folder)
    except OSError as error:
        raise UnavailableError(f"{folder}: {error.strerror}") from None
    if status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise UnavailableError(f"{folder} is open to other users")
    name = os.fsencode(root)
    return f"{folder}/{zlib.crc32(name):08x}{zlib.crc32(name[::-1]):08x}.{kind}"


def build() -> str:
    """Changes with an upgrade."""
    return f"{vaultmem.__version__} {os.stat(vaultmem.__file__).st_mtime_ns}"


def variables() -> dict[str, str]:
    """The settings that this process has from its environment."""
    return {k: v for k, v in os.environ.items() if k.startswith(("VAULTMEM_", "MEMORY_")) and k not in _PER_CALL}


def ask(root: str, request: dict[str, object], seconds: float) -> dict[str, object]:
    """Raises UnavailableError, or TimeoutError if the request was taken and not answered."""
    about = {"root": root, "build": build(), "variables": variables(), "now": os.environ.get("VAULTMEM_NOW")}
    path = address(root)
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(max(seconds, 0.01))
            connection.connect(path)
            connection.sendall(json.dumps(about | request).encode() + b"\n")
            reply: dict[str, object] = json.loads(connection.makefile("rb").readline())
    except TimeoutError:
        raise
    except (OSError, ValueError) as error:
        raise UnavailableError("not running") from error
    if "refused" in reply:
        raise UnavailableError(reply["refused"])
    return reply


def _start(root: str) -> None:
    import subprocess

    # Of many hooks at once, one starts it.
    marker = address(root, "starting")
    try:
        if time.time() - os.stat(marker).st_mtime > _STARTING_SECONDS:
            os.unlink(marker)
    except FileNotFoundError:
        pass
    try:
        os.close(os.open(marker, os.O_CREAT | os.O_EXCL))
    except FileExistsError:
        return
    null = subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", "vaultmem", "resident", root]
    env = _MALLOC | dict(os.environ)
    subprocess.Popen(command, stdin=null, stdout=null, stderr=null, cwd="/", env=env, start_new_session=True)


def ask_or_start(root: str, request: dict[str, object], seconds: float) -> dict[str, object]:
    began = time.monotonic()
    while True:
        waited = time.monotonic() - began
        try:
            return ask(root, request, seconds - waited)
        except UnavailableError as error:
            if str(error) not in ("not running", "outdated") or waited > min(_BIND_SECONDS, seconds / 2):
                raise
        _start(root)
        time.sleep(0.03)
