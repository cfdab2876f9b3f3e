"""Made-up vaults and talk, with words as unevenly common as in real text."""

import itertools
import random
from datetime import datetime, timedelta
from pathlib import Path

from vaultmem.notes.names import safe_name
from vaultmem.store.log import Conversation, Turn, append_turns
from vaultmem.store.memory import new_memory, render_memory

COMMON = "the I to and a of it is my that in for you we on with was have this so".split()  # noqa: SIM905
SYLLABLES = [first + vowel for first in "bdfgklmnprstvz" for vowel in "aeiou"]
START = datetime(2016, 1, 1, 9)
TURNS_A_DAY = 40


class Talk:
    def __init__(self, seed: int = 0) -> None:
        self.chance = random.Random(seed)
        spelling = random.Random(0)
        self.words = COMMON + ["".join(spelling.choices(SYLLABLES, k=spelling.randint(2, 4))) for _ in range(30_000)]
        self._weights = list(itertools.accumulate(1 / (rank + 2) for rank in range(len(self.words))))

    def phrase(self, length: int) -> str:
        return " ".join(self.chance.choices(self.words, cum_weights=self._weights, k=length))

    def sentence(self) -> str:
        return self.phrase(self.chance.randint(8, 40)).capitalize() + "."

    def question(self, about: str) -> str:
        """A few words of one passage, and a few that are not in it."""
        return f"What {' '.join(self.chance.sample(about.rstrip('.').split(), 5))} {self.phrase(3)}?"


def write_notes(root: Path, shape: str, texts: list[str]) -> None:
    """As vaultmem writes them, but directly: capturing so many would take too long."""
    for folder in ("memory", "Areas/Facts"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    for start in range(0, len(texts), TURNS_A_DAY):
        time, day = START + timedelta(start // TURNS_A_DAY), list(enumerate(texts[start : start + TURNS_A_DAY], start))
        if shape == "logs":
            turns = [
                Turn(f"t{n:010x}", ("user", "assistant")[n % 2], text, time, "", Conversation("main"))
                for n, text in day
            ]
            (root / f"memory/{time.date()}.md").write_text(append_turns("", turns, "+00:00"))
        for number, text in day if shape == "notes" else []:
            note = root / f"Areas/Facts/{safe_name(text[:30])} {number}.md"
            note.write_text(render_memory(new_memory(text, "identity", time)))
