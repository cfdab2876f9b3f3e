"""Works on a vault until it is killed, and prints each thing that vaultmem has acknowledged."""

import itertools
import random
import sys

from vaultmem import Vault

vault, round_ = Vault(sys.argv[1]), sys.argv[2]
chance = random.Random(round_)


def say(text, session):
    vault.capture([{"role": "user", "content": text}, {"role": "assistant", "content": "Noted."}], session=session)


def undo():
    say(f"I hate passing{round_}x{step}.", f"gone{round_}x{step}")
    vault.undo(session=f"gone{round_}x{step}")


print("ready", flush=True)
for step in itertools.count():
    chance.choice([vault.checkpoint, vault.refine, undo, vault.sync, vault.sync])()
    say(text := f"I love thing{round_}x{step}.", round_)
    print(text, flush=True)
