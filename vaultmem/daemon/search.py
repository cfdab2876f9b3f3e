"""A plain `vaultmem search`, answered and laid out by the resident process. It imports as little as a hook does."""

import json
import os
import sys
from contextlib import suppress

from vaultmem.daemon import client
from vaultmem.daemon.hook import find_root, option

# A query with one of these may hold an operator, which the full command points out.
_OPERATOR_MARKS = set(':"[')


def _is_plain(query: str) -> bool:
    return bool(query.strip()) and " -" not in " " + " ".join(query.split()) and _OPERATOR_MARKS.isdisjoint(query)


def run(arguments: list[str]) -> None:
    """Ends the process, unless the full command is needed: for other options, an error or no resident."""
    before, words = arguments[: arguments.index("search")], arguments[arguments.index("search") + 1 :]
    vault, agent = option(before, "--vault"), option(before, "--agent")
    if as_json := "--json" in words:
        words.remove("--json")
    limit = option(words, "-n") if "-n" in words else "10"
    query = " ".join(words)
    if before or not _is_plain(query) or not limit.isdecimal() or not int(limit):
        return
    request: dict[str, object] = {
        "call": "search",
        "agent": agent or os.environ.get("VAULTMEM_AGENT", ""),
        "arguments": {"query": query, "limit": int(limit)},
        "layout": None if as_json else [sys.stdout.isatty(), not os.environ.get("NO_COLOR")],
    }
    try:
        answer = client.ask(find_root(vault), request, 30)
    except Exception:
        return
    if not isinstance(result := answer.get("result"), dict) or not isinstance(warnings := answer["warnings"], list):
        return
    if as_json:
        del result["trace"]
        result = {"output": json.dumps(result, ensure_ascii=False, indent=2) + "\n", "notice": ""}
    notices = "".join(f"warning: {each}\n" for each in warnings) + result["notice"]
    with suppress(BrokenPipeError):
        for stream, text in ((sys.stderr, notices), (sys.stdout, result["output"])):
            stream.buffer.write(text.encode(errors="replace"))
            stream.flush()
    # There is nothing to clean up, and an orderly exit takes time.
    os._exit(0)
