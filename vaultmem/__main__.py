"""The `vaultmem` command. Hooks, tools and a plain search skip the command-line library, which is slow to import."""

import gc
import os
import sys


def _command(arguments: list[str]) -> str:
    values = {place + 1 for place, each in enumerate(arguments) if each in ("--vault", "--agent")}
    return next((each for place, each in enumerate(arguments) if place not in values and each[:1] != "-"), "")


def _serve_tools(arguments: list[str]) -> bool:
    """False if there are arguments that only the command-line library knows."""
    from vaultmem.daemon.hook import option
    from vaultmem.hosts.mcp import serve

    root, agent, folder = (option(arguments, name) for name in ("--vault", "--agent", "--folder"))
    if arguments == ["mcp"]:
        serve(root or None, agent or None, folder)
    return arguments == ["mcp"]


def main() -> None:
    if sys.getfilesystemencoding() != "utf-8":
        # Notes have names in any language, which a legacy locale cannot spell.
        os.execve(
            sys.executable, [sys.executable, "-P", "-m", "vaultmem", *sys.argv[1:]], {**os.environ, "PYTHONUTF8": "1"}
        )
    # Our arrays are small, and starting a thread pool for them costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and indexing make many objects that last, and looking through them often frees nothing.
    gc.set_threshold(50_000)
    arguments = sys.argv[1:]
    if _command(arguments) == "search":
        from vaultmem.daemon import search

        search.run(arguments)
    if _command(arguments) == "hook" and not {"--help", "-h"} & set(arguments):
        from vaultmem.daemon import hook

        hook.run(arguments)
    elif _command(arguments) == "mcp" and _serve_tools(arguments.copy()):
        return
    elif arguments[:1] == ["resident"] and len(arguments) == 2:
        from vaultmem.daemon.server import serve

        serve(arguments[1])
    elif arguments[:1] == ["git-hook"]:
        from pathlib import Path

        from vaultmem.upkeep import git_hooks

        run = git_hooks.pre_commit if arguments[1:] == ["pre-commit"] else git_hooks.work
        sys.exit(run(Path.cwd().resolve()))
    elif arguments[:1] == ["git-merge"]:
        from vaultmem.upkeep.git_hooks import merge_driver

        merge_driver(*arguments[1:])
    else:
        from vaultmem.cli import run_cli

        run_cli()


if __name__ == "__main__":
    main()
