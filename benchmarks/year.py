"""A simulated year of daily capture, with upkeep every day and every week."""

import logging
import os
import subprocess
from datetime import datetime, timedelta
from pathlib import Path

from common import arguments, header, row, scratch
from synthetic import Talk

from vaultmem import Vault
from vaultmem.hosts import tools
from vaultmem.hosts.caller import Caller

START = datetime(2026, 1, 1, 9)
CITIES = ("Lyon", "Oslo", "Porto", "Graz", "Cork")
OPENINGS = (
    "I love {}.",
    "I am working on {} this week.",
    "We decided to use {}.",
    "Remember that the {} is upstairs.",
    "I play {} daily.",
)


def conversation(talk: Talk, day: int) -> list[dict]:
    names = (" ".join(talk.chance.sample(talk.words[200:], 2)) for _ in range(3))
    said = [talk.chance.choice(OPENINGS).format(name) for name in names]
    said += [f"I moved to {CITIES[day // 80]}."] * (day % 80 == 0) + [talk.question(talk.sentence()) for _ in range(7)]
    return [
        turn
        for text in said
        for turn in ({"role": "user", "content": text}, {"role": "assistant", "content": talk.sentence()})
    ]


def megabytes(folder: Path, leave_out: str = "") -> str:
    files = (file for file in folder.rglob("*") if file.is_file() and leave_out not in file.relative_to(folder).parts)
    return f"{sum(file.stat().st_size for file in files) / 1e6:.1f} MB"


def live(root: Path, days: int, every: int) -> tuple[dict[str, object], dict[str, dict]]:
    os.environ["VAULTMEM_NOW"] = START.isoformat()
    vault, talk = Vault.init(root), Talk(2)
    steady = vault.remember("The recycling goes out at dusk.", tier="P2")
    made, largest_view, largest_context, was_archived = [steady], 0, 0, False
    for day in range(days):
        os.environ["VAULTMEM_NOW"] = (START + timedelta(day)).isoformat()
        made += vault.capture(conversation(talk, day), session=str(day)).memories
        if day % 20 == 19:
            was_archived |= vault.show(steady.id).status != "active"
            tools.get(vault, Caller(), steady.id)
        if day % every == 0 or day == days - 1:
            failed = [run for run in vault.maintain() if run.state == "failed"]
            assert not failed, failed
        largest_view = max(largest_view, len((root / "MEMORY.md").read_text("utf-8")))
        largest_context = max(largest_context, len(vault.context()))
    everything, archived = vault.list(status="all"), vault.list(status="archived")
    git = ["git", "-C", root, "rev-list", "--count", "HEAD"]
    commits = int(subprocess.check_output(git))
    vault.refine()
    found = {
        "Memories made": len(made),
        "Active at the end": len(vault.list()),
        "Not found by a search for their text": sum(m.id not in [h.id for h in vault.search(m.text)] for m in made),
        "P0 archived by age": sum(memory.tier == "P0" and not memory.get("merged_into") for memory in archived),
        "In steady use, and archived": int(was_archived),
        "Largest MEMORY.md (limit 8,000)": largest_view,
        "Largest `context` (limit 2,500)": largest_context,
        "Commits by a second `refine`": int(subprocess.check_output(git)) - commits,
        "Commits": commits,
        "Notes": megabytes(root, ".git"),
        "Repository": megabytes(root / ".git"),
    }
    return found, {memory.id: memory.to_dict() for memory in everything}


def main() -> None:
    parser = arguments(__doc__, needs_data=False)
    parser.add_argument("--days", type=int, default=365)
    days = parser.parse_args().days
    logging.getLogger("vaultmem").setLevel(logging.ERROR)
    os.environ["VAULTMEM_NO_MODEL"] = "true"
    with scratch() as folder:
        (daily, one), (weekly, other) = (live(folder / str(every), days, every) for every in (1, 7))
        header(f"{days} days", "Daily upkeep", "Weekly upkeep")
        for name in daily:
            row(name, daily[name], weekly[name])
        row(
            "Memories that differ in any key between the two",
            sum(one.get(key) != other.get(key) for key in one | other),
            "",
        )


if __name__ == "__main__":
    main()
