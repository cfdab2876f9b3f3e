"""`vaultmem hook HOST`. It exits 0 whatever happens: to a host, another code can mean "erase the prompt"."""

import os
import sys
import time

from vaultmem.daemon import client

_SECONDS = 5.0
_MAX_INPUT_BYTES = 20_000_000
# They tell which host this is, and whether a person is there.
_HOST_VARIABLES = ("CLAUDE_CODE_ENTRYPOINT", "CLAUDE_CODE_SESSION_ATTENDED", "DEVIN_PROJECT_DIR")


def option(arguments: list[str], name: str) -> str:
    """Takes the option out of the arguments."""
    for place, argument in enumerate(arguments):
        if argument == name or argument.startswith(name + "="):
            value = arguments.pop(place).partition("=")[2]
            return value or (arguments.pop(place) if place < len(arguments) else "")
    return ""


def find_root(named: str) -> str:
    named = named or os.environ.get("VAULTMEM_VAULT", "")
    if not named and os.path.isfile(".vaultmem/config.yaml"):
        # The commonest case is told without the settings, which are slow to import.
        named = "."
    if not named:
        from vaultmem.config import find_vault

        named = str(find_vault())
    return os.path.realpath(os.path.expanduser(named))


def _within(seconds: float, work: "object") -> object:
    """Raises TimeoutError, and leaves the work to end with the process."""
    import _thread

    done, outcome = _thread.allocate_lock(), []

    def run() -> None:
        try:
            outcome.append(work())  # type: ignore[operator]
        except Exception as error:
            outcome.append(error)
        done.release()

    done.acquire()
    _thread.start_new_thread(run, ())
    if not done.acquire(timeout=max(seconds, 0.01)):
        raise TimeoutError("it ran past its time limit")
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]


def _origin(event: str) -> dict[str, object]:
    try:
        folder = os.getcwd()
    except OSError:
        folder = ""
    variables = {name: os.environ[name] for name in _HOST_VARIABLES if name in os.environ}
    return {"variables": variables, "folder": folder, "parent": os.getppid(), "event": event}


def _answer(root: str, host: str, agent: str, origin: dict[str, object], seconds: float) -> str:
    deadline = time.monotonic() + seconds
    data = _within(seconds, lambda: sys.stdin.buffer.raw.readall())  # type: ignore[union-attr]
    assert isinstance(data, bytes)
    if len(data) > _MAX_INPUT_BYTES:
        raise ValueError("its input is over 20 MB")
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    is_slow = False
    # A resident process would keep this one run's `VAULTMEM_OFF` for all runs.
    is_alone = os.environ.get("VAULTMEM_RESIDENT") in ("0", "false") or "VAULTMEM_OFF" in os.environ
    if os.path.isfile(f"{root}/.vaultmem/config.yaml") and not is_alone:
        try:
            request: dict[str, object] = {"call": "hook", "host": host, "agent": agent, "input": text}
            request["origin"] = origin
            reply = client.ask_or_start(root, request, deadline - time.monotonic())
            return str(reply.get("result", ""))
        except client.UnavailableError:
            pass
        except TimeoutError:
            is_slow = True
    from vaultmem.daemon.alone import InProcess
    from vaultmem.hosts.events import handle

    service = InProcess(root, lambda work: _within(deadline - time.monotonic(), work), is_slow)
    return handle(service, host, agent, text, origin)


def run(arguments: list[str]) -> None:
    root = host = ""
    try:
        arguments = [each for each in arguments if each not in ("hook", "--debug")]
        root = find_root(option(arguments, "--vault"))
        agent = option(arguments, "--agent") or os.environ.get("VAULTMEM_AGENT", "")
        if "--no-model" in arguments:
            os.environ["VAULTMEM_NO_MODEL"] = arguments.pop(arguments.index("--no-model")) and "true"
        origin = _origin(option(arguments, "--event"))
        host = next((each for each in arguments if not each.startswith("-")), "")
        output = _answer(root, host, agent, origin, float(os.environ.get("VAULTMEM_HOOK_TIMEOUT") or _SECONDS))
        sys.stdout.buffer.write(output.encode(errors="replace"))
        sys.stdout.flush()
        if unknown := [each for each in arguments if each != host]:
            raise ValueError(f"it does not know {' '.join(unknown)}. Run `vaultmem connect {host}` again")
    except BaseException as error:
        try:
            from vaultmem.store.problems import report_problem

            report_problem(root, f"hook {host}", error)
        except BaseException:
            pass
    os._exit(0)
