"""What the benchmarks share: scratch vaults, arguments and tables."""

import argparse
import json
import os
import tarfile
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

OWN_DATA = Path(__file__).parent / "data"


def arguments(about: str | None, needs_data: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about)
    if needs_data:
        parser.add_argument("data", type=Path, help="the folder of public data sets; see docs/benchmarks.md")
    return parser


@contextmanager
def scratch(keep: Path | None = None) -> Iterator[Path]:
    """A folder for vaults, with a cache and settings of its own."""
    with tempfile.TemporaryDirectory(prefix="vaultmem-bench-") as name:
        folder = (keep or Path(name)).resolve()
        os.environ.update(VAULTMEM_CACHE=f"{folder}/cache", XDG_CONFIG_HOME=f"{name}/config", VAULTMEM_TIMEZONE="UTC")
        yield folder


def load(path: Path) -> Any:
    return json.loads(path.read_bytes())


def load_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def unpack(archive: Path, folder: Path) -> Path:
    with tarfile.open(archive) as tar:
        tar.extractall(folder, filter="data")
        return folder / tar.getnames()[0].split("/")[0]


def mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def row(*cells: object) -> None:
    print(
        "| " + " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True
    )


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))
