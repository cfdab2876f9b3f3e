"""Works on a vault until it is killed, and prints each thing that vaultmem has acknowledged."""

import itertools
import json
import random
import sys
from pathlib import Path

from reflecting import CAUSES, answer_batch

from vaultmem import Vault

vault, round_ = Vault(sys.argv[1]), sys.argv[2]
chance = random.Random(round_)


def say(text, session):
    vault.capture([{"role": "user", "content": text}, {"role": "assistant", "content": "Noted."}], session=session)


def undo():
    say(f"I hate passing{round_}x{step}.", f"gone{round_}x{step}")
    vault.undo(session=f"gone{round_}x{step}")


def converse():
    chance.choice([vault.checkpoint, vault.refine, undo, vault.sync, vault.sync])()
    say(text := f"I love thing{round_}x{step}.", round_)
    return text


def bring_in():
    records = [{"text": f"Crate{round_}x{step}x{n} is full.", "category": "fact"} for n in range(20)]
    Path(f"crates{round_}x{step}.json").write_text(json.dumps(records))
    vault.import_from(f"crates{round_}x{step}.json")
    return f"Crate{round_}x{step}x"


def purge():
    memory = vault.remember(f"I love zebra{round_}x{step}x.")
    print("purging", flush=True)
    vault.purge(memory.id)
    return f"zebra{round_}x{step}x"


def reflect():
    said = [("user", f"why does job{round_}x{step}x fail"), ("assistant", f"It can fail on {', or '.join(CAUSES)}.")]
    vault.capture([{"role": role, "content": text} for role, text in said], session=f"{round_}x{step}", project="kiln")
    return answer_batch(vault)


def move():
    (hub,) = vault.path.rglob("Hub*.md")
    vault.notes.move(hub.stem, f"Shelf{step % 2}/Hub{round_}x{step}.md")
    return f"Hub{round_}x{step}"


work = {"converse": converse, "import": bring_in, "purge": purge, "reflect": reflect, "move": move}[sys.argv[3]]
print("ready", flush=True)
for step in itertools.count():  # noqa: B007
    print(work(), flush=True)
