"""The `vaultmem` command."""

import sys


def main() -> None:
    if sys.argv[1:2] == ["git-hook"]:
        from pathlib import Path

        from vaultmem.upkeep import git_hooks

        run = git_hooks.pre_commit if sys.argv[2:] == ["pre-commit"] else git_hooks.work
        sys.exit(run(Path.cwd().resolve()))
    from vaultmem.cli import run_cli

    run_cli()


if __name__ == "__main__":
    main()
