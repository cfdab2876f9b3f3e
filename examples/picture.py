"""Runs a few commands on a new vault, and draws their output as the README's picture."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console

PICTURE = Path(__file__).parents[1] / "docs/picture.svg"
DAYS = {
    "2026-03-05T09:12": ['capture <<< "User: I live in Bergen. I prefer metric units."'],
    "2026-09-14T18:40": [
        'capture <<< "User: We moved to Oslo last week."',
        'recall "Where do I live?"',
        'why "Archives/Areas/Facts/I live in Bergen.md"',
        'search "where do I live" --as-of 2026-06-01 -n 1',
    ],
}
# The default template loads a font from the network.
TEMPLATE = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>.{unique_id}-matrix {{font-family: Menlo, Consolas, monospace; font-size: {char_height}px}} {styles}</style>
<defs>{lines}</defs>{chrome}
<g transform="translate({terminal_x}, {terminal_y})"><g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


def main() -> None:
    console = Console(record=True, width=100, highlight=False, markup=False)
    program = f"{shlex.quote(sys.executable)} -m vaultmem"
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(VAULTMEM_VAULT=f"{folder}/vault", VAULTMEM_CACHE=f"{folder}/cache", VAULTMEM_NO_MODEL="1")
        subprocess.run(f"VAULTMEM_NOW=2026-03-01 {program} init", shell=True, check=True, capture_output=True)
        for time, commands in DAYS.items():
            os.environ["VAULTMEM_NOW"] = time
            for command in commands:
                done = subprocess.run(
                    ["bash", "-c", f"{program} {command}"], check=True, capture_output=True, text=True
                )
                console.print(f"$ vaultmem {command}", style="bold cyan")
                console.print(done.stdout)
    console.save_svg(str(PICTURE), title="", code_format=TEMPLATE, unique_id="demo")


if __name__ == "__main__":
    main()
