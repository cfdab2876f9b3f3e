"""Real vaults come through `search` and `init` byte for byte, and an idle `checkpoint` makes no commit."""

import logging
import os
import shutil
import subprocess
from pathlib import Path

from common import arguments, header, row, scratch, unpack

from vaultmem import Vault


def differing(before: dict[Path, bytes]) -> int:
    return sum(not file.exists() or file.read_bytes() != data for file, data in before.items())


def commits_by_checkpoint(root: Path) -> int:
    def count() -> int:
        return int(subprocess.check_output(["git", "rev-list", "--count", "HEAD"], cwd=root))

    before = count()
    Vault(root).checkpoint()
    return count() - before


def main() -> None:
    data = arguments(__doc__).parse_args().data
    logging.getLogger("vaultmem").setLevel(logging.ERROR)
    header("Vault", "Files", "Changed by search", "Changed by init", "Commits, cache deleted", "Commits, fresh clone")
    with scratch() as folder:
        for name in ("kepano", "obsidian-help"):
            root = unpack(data / f"vault-{name}.tar.xz", folder / name)
            before = {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}
            for query in ("daily notes", "插件", "propriétés", "book rating"):
                Vault(root, use_models=False).search(query)
            searched = differing(before) + sum(file.is_file() for file in root.rglob("*")) - len(before)
            vault = Vault.init(root)
            adopted = differing(before)
            vault.capture([{"role": "user", "content": "I prefer tea. Remind me to call Mina."}])
            vault.checkpoint()
            shutil.rmtree(os.environ["VAULTMEM_CACHE"])
            uncached = commits_by_checkpoint(root)
            subprocess.run(["git", "clone", "--quiet", root, folder / f"{name}-clone"], check=True)
            row(name, len(before), searched, adopted, uncached, commits_by_checkpoint(folder / f"{name}-clone"))


if __name__ == "__main__":
    main()
