"""The resident process's socket and life: one per vault, reachable by its own user alone, gone when idle."""

import json
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from vaultmem.daemon import client

if TYPE_CHECKING:
    from vaultmem.daemon.resident import Resident

_HANDOVER_SECONDS = 5


def _claim(root: str) -> bool:
    """The lock is held until the process ends. One that is leaving gets a moment to do so."""
    import fcntl

    lock = os.open(client.address(root, "lock"), os.O_CREAT | os.O_RDWR, 0o600)
    deadline = time.monotonic() + _HANDOVER_SECONDS
    while True:
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        if time.monotonic() > deadline or running(root):
            return False
        time.sleep(0.05)


def running(root: str) -> int | None:
    """The resident's process id."""
    try:
        return int(str(client.ask(root, {"call": "ping"}, _HANDOVER_SECONDS)["pid"]))
    except (client.UnavailableError, TimeoutError):
        return None


def stop(root: str) -> bool:
    """Returns once it has gone. False if none was running."""
    import fcntl

    try:
        client.ask(root, {"call": "stop"}, 30)
    except (client.UnavailableError, TimeoutError):
        return False
    with open(client.address(root, "lock")) as lock:
        for _ in range(1200):
            with suppress(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
                break
            time.sleep(0.05)
    return True


class _Server:
    def __init__(self, root: str) -> None:
        self.root, self.build, self.variables = root, client.build(), client.variables()
        self.leaving = threading.Event()
        self.last_call = time.monotonic()

    def reply(self, request: dict[str, Any], resident: "Resident") -> dict[str, object]:
        if request["root"] != self.root:
            return {"refused": "another vault"}
        if request["call"] == "stop":
            self.leaving.set()
            return {}
        if request["build"] != self.build or self.leaving.is_set():
            self.leaving.set()
            return {"refused": "outdated"}
        if request["call"] == "ping":
            return {"pid": os.getpid()}
        if request["variables"] != self.variables:
            return {"refused": "other settings"}
        self.last_call = time.monotonic()
        return resident.answer(request)

    def talk(self, connection: socket.socket, resident: "Resident") -> None:
        with connection, suppress(OSError, ValueError, KeyError, TypeError):
            connection.settimeout(30)
            request = json.loads(connection.makefile("rb").readline())
            connection.sendall(json.dumps(self.reply(request, resident)).encode() + b"\n")

    def listen(self, listener: socket.socket) -> None:
        from vaultmem.daemon.resident import Resident

        resident = Resident(self.root)
        listener.settimeout(0.25)
        while not self.leaving.is_set():
            try:
                threading.Thread(target=self.talk, args=(listener.accept()[0], resident), daemon=True).start()
            except TimeoutError:
                is_cut_off = not os.path.exists(listener.getsockname()) or not os.path.isdir(self.root)
                if is_cut_off or resident.may_leave(time.monotonic() - self.last_call):
                    break
        listener.close()
        resident.close()


def serve(root: str) -> bool:
    """False if another process serves this vault already."""
    path = client.address(root)
    try:
        if not _claim(root):
            return False
        with suppress(FileNotFoundError):
            os.unlink(path)
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(path)
        os.chmod(path, 0o600)
        # Bound before the slow imports, so that callers queue here and start no second process.
        listener.listen(256)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(client.address(root, "starting"))
    server = _Server(root)
    signal.signal(signal.SIGTERM, lambda *_: server.leaving.set())
    # A recall gives up the interpreter at each array call, and must get it back quickly from a capture.
    sys.setswitchinterval(0.0002)
    try:
        server.listen(listener)
    except Exception as error:
        from vaultmem.store.problems import report_problem

        report_problem(root, "resident process", error)
        # Until the marker is old, hooks work in process and start no other.
        open(client.address(root, "starting"), "w").close()
        raise
    finally:
        with suppress(FileNotFoundError):
            os.unlink(path)
    return True
