"""What is forgotten, private or secret is shown by no read."""

import os
import random
import shutil
from contextlib import suppress

import pytest
from helpers import TOKEN, chat, clone, edit, everything_stored, publish, read, run, write

from vaultmem import Vault, VaultError
from vaultmem.hosts import tools
from vaultmem.hosts.caller import Caller
from vaultmem.store.links import without_links


class Direct:
    def __init__(self, vault):
        self.read = self.write = lambda agent, use: use(vault)


def tool(vault, name, **arguments):
    return tools.call(Direct(vault), Caller("main"), name, arguments)[0]


def lines_showing(vault, query, *words):
    """By each command and tool that reads, short of asking for a forgotten memory by its id or status."""
    calls = [["search", query], ["search", query, "--as-of", "HEAD"], ["recall", query], ["context"], ["list"]]
    calls += [["log"], ["review"], ["clarify", "Plan the week"], ["summary"], ["lesson", "list"], ["task", "list"]]
    calls += [["handoff", "--dry-run"], ["report", "daily", "--dry-run"]]
    for memory in vault.list():
        calls += [["show", memory.id], ["why", memory.id]]
    results = [run(vault, *each, "--json") for each in calls]
    # A warning names a broken note by its path, so that its owner can mend it.
    answers = [line for each in results for line in each.output.splitlines() if not line.startswith("warning: ")]
    answers += [tool(vault, "search", query=query), tool(vault, "recall", query=query), read(vault, "MEMORY.md")]
    answers += [
        tool(vault, "get", id=f"memory/{log.name}:{line}")
        for log in (vault.path / "memory").glob("*.md")
        for line in (1, 30)
    ]
    lines = (line.strip() for answer in answers for line in answer.lower().splitlines())
    return [line for line in lines if any(word.lower() in line for word in words)]


@pytest.fixture
def forgotten(vault, at):
    (memory,) = vault.capture(chat("I prefer barley coffee.", "Noted."), session="a").memories
    copy = read(vault, memory.path)
    vault.remember("I prefer barley bread with walnuts.")
    vault.capture(chat("What shall I order?", "You like barley coffee, so have that. It is mild."), session="b")
    vault.capture(chat("Forget that I prefer barley coffee.", "Done."), session="c")
    vault.handoff(session="b")
    vault.report("daily")
    at("2026-03-05T18:00")
    return vault.forget(memory.id), copy


@pytest.mark.parametrize("fate", ["kept", "deleted", "broken", "copied", "copied and deleted", "echoed later"])
def test_what_is_forgotten_stays_so_whatever_happens_to_its_note(vault, forgotten, fate):
    memory, copy = forgotten
    if "copied" in fate:
        write(vault, "Areas/Preferences/Note (conflicted copy).md", copy)
    if "deleted" in fate:
        (vault.path / memory.path).unlink()
    if fate == "broken":
        edit(vault, memory.path, "status: forgotten", "status: [forgot")
    if fate == "echoed later":
        vault.capture(chat("And now?", "Barley coffee again, as you like it."), session="d")
    vault.checkpoint()
    assert lines_showing(vault, "barley", "barley coffee") == []
    assert {without_links(hit.text) for hit in vault.search("barley")} == {"I prefer barley bread with walnuts."}


def test_an_earlier_report_loses_the_line(vault, forgotten):
    assert "coffee" not in read(vault, "Resources/Reports/Reports 2026-03.md")


@pytest.mark.parametrize("way", ["restore", "undo", "edit"])
def test_it_comes_back_with_its_turns_when_asked(vault, forgotten, way):
    memory, _ = forgotten
    if way == "edit":
        edit(vault, memory.path, "status: forgotten", "status: active")
    else:
        vault.restore(memory.id) if way == "restore" else vault.undo()
    assert {"memory", "assistant"} <= {hit.role for hit in vault.search("barley coffee") if "coffee" in hit.text}
    vault.forget(memory.id)
    assert vault.search("coffee") == []


def test_saying_it_anew_keeps_it_anew_but_an_older_record_of_it_does_not(vault, forgotten, at):
    write(vault, "memory/2026-03-01.md", "I prefer barley coffee.\n")
    assert vault.checkpoint().memories == []
    at("2026-03-06")
    (memory,) = vault.capture(chat("I prefer barley coffee."), session="e").memories
    assert [hit.id for hit in vault.search("coffee")] == [memory.id]


def test_feedback_on_a_forgotten_id_shows_nothing(vault, forgotten):
    assert tool(vault, "feedback", id=forgotten[0].id, verdict="deny") == f"{forgotten[0].id} is forgotten."


def test_a_purge_takes_the_echoes_too(vault, forgotten):
    vault.purge(forgotten[0].id)
    assert b"barley coffee" not in everything_stored(vault).lower()
    assert "forgotten" not in read(vault, ".vaultmem/ledger/2026-03-05.txt")


def test_refine_forgets_as_forget_does(vault, at):
    task = vault.tasks.add("Return the theremin")
    vault.tasks.done(task.id, outcome="Sent back")
    edit(vault, task.path, "importance: 0.6", "importance: 0.1")
    at("2026-04-05")
    vault.refine("delete")
    assert lines_showing(vault, "sent back", "theremin") == []


@pytest.mark.parametrize("mark", ["Off the record, ", "\noff the record: ", "<private>", '<Private reason="x">'])
def test_a_keep_out_mark_counts_wherever_it_stands(vault, mark):
    vault.capture(chat("The garden needs work. " * 200 + mark + "Zoltan owes me money."))
    assert b"Zoltan" not in everything_stored(vault)


@pytest.mark.parametrize(
    "note",
    [
        "Lunch was good.\n\n<private>\nI saw Zoltan.\n\nZoltan owes me money.\n</private>\n",
        "Lunch was good. Off the record, Zoltan owes me money.\n",
        "---\ntitle: Re: my diary\nvaultmem: false\n---\nZoltan owes me money.\n",
        "---\ntitle: Re: my diary\nowner_agent: other\n---\nZoltan owes me money.\n",
        "---\nvaultmem: flase\n---\nZoltan owes me money.\n",
        "---\nvaultmem: false\n\nZoltan owes me money.\n",
    ],
)
def test_a_hand_written_mark_keeps_out_even_when_it_is_broken(vault, note):
    write(vault, "memory/2026-03-04.md", note + "\nRemember that Zoltan is my banker.\n" * note.startswith("-"))
    vault.checkpoint()
    assert (vault.list(), vault.search("Zoltan")) == ([], [])


def test_a_provider_gets_a_query_as_it_would_be_stored(embedder, vault):
    vault.set_config("redact_personal", True)
    write(vault, "Contacts.md", "Write to ilse@post.example about the lease.\n")
    vault.search(f"lease ilse@post.example {TOKEN} <private>Zoltan</private>")
    sent = " ".join(embedder.embedded)
    assert [word in sent for word in ("lease", "ilse@", TOKEN, "Zoltan")] == [True, False, False, False]


TASTES = ["quince jelly", "smoked eel", "sorrel soup", "pickled samphire"]


class Life:
    """Random use of two clones of one vault."""

    def __init__(self, vault, folder, seed):
        self.vault, self.random = vault, random.Random(seed)
        self.other = clone(publish(vault, folder / "remote.git"), folder / "other")
        # The tastes that are forgotten, and for each change that can be undone, those that were before it.
        self.gone, self.before, self.unsaid = set(), [], list(TASTES)

    def asked(self, do):
        head = self.vault.log(1)
        do()
        self.before += [set(self.gone)] * (self.vault.log(1) != head)

    def capture(self):
        if self.unsaid:
            taste = self.unsaid.pop()
            said = f"I prefer {taste}. My key is {TOKEN}. <private>Zoltan is ill.</private>"
            self.asked(lambda: self.vault.capture(chat(said, f"Noted: {taste}."), session=taste))

    def echo(self):
        said = chat(
            f"Any idea for meal {self.random.random()}?", f"You like {self.random.choice(TASTES)}, so have that."
        )
        self.asked(lambda: self.vault.capture(said, session="later"))
        self.asked(lambda: self.vault.handoff(session="later"))

    def forget(self):
        for memory in self.vault.list(type="preference")[:1]:
            self.asked(lambda: self.vault.forget(memory.id))  # noqa: B023
            self.gone |= {taste for taste in TASTES if taste in memory.text}

    def edit(self):
        for memory in self.vault.list(type="preference")[-1:]:
            write(self.vault, memory.path, read(self.vault, memory.path) + "<private>Zoltan agrees.</private>\n")

    def copy(self):
        for memory in self.vault.list(type="preference")[:1]:
            shutil.copy(self.vault.path / memory.path, self.vault.path / f"{memory.id} (conflicted copy).md")

    def delete(self):
        for memory in self.vault.list(status="forgotten")[:1]:
            (self.vault.path / memory.path).unlink()

    def undo(self):
        with suppress(VaultError):
            if self.before:
                self.vault.undo()
                self.gone = self.before.pop()

    def sync(self):
        self.vault.sync()
        self.other.sync()
        self.check(self.other)

    def check(self, vault):
        assert lines_showing(vault, "prefer like meal key", *self.gone, "zoltan", TOKEN) == []


@pytest.mark.parametrize("seed", range(int(os.environ.get("FAULT_SEEDS", 2))))
def test_no_sequence_of_changes_shows_what_is_forgotten_private_or_secret(embedder, vault, tmp_path, seed):
    life = Life(vault, tmp_path, seed)
    steps = ["capture", "echo", "forget", "edit", "copy", "delete", "undo", "sync"]
    for step in ["capture", "capture", *life.random.choices(steps, k=10), "forget", *life.random.choices(steps, k=3)]:
        getattr(life, step)()
    life.check(vault)
    # A provider may have had a text before it was forgotten, so a new cache shows what it is sent from now on.
    embedder.embedded.clear()
    shutil.rmtree(tmp_path / "cache")
    Vault(vault.path).index()
    Vault(vault.path).checkpoint()
    sent = " ".join(embedder.embedded).lower()
    assert [each for each in (*life.gone, "zoltan", TOKEN.lower()) if each in sent] == []
