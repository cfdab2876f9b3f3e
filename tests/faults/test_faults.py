"""Seeded faults. `make test-faults` runs many more rounds."""

import ctypes
import os
import random
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest
from faults.reflecting import answer_batch
from helpers import clone, command, everything_stored, files, git, publish, read, run, texts, write

resource = pytest.importorskip("resource")
KILLS = int(os.environ.get("FAULT_KILLS", 10))
LOG = "memory/2026-03-05.md"


def start_worker(vault, round_, work):
    arguments = [sys.executable, Path(__file__).with_name("worker.py"), vault.path, str(round_), work]
    worker = subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, start_new_session=True)
    worker.stdout.readline()
    return worker


def kill(worker, round_):
    """Returns what it had printed. Every other time, the git command that it has started dies too."""
    assert worker.poll() is None
    (os.killpg if round_ % 2 else os.kill)(worker.pid, signal.SIGKILL)
    with worker:
        return worker.stdout.read().splitlines()


def test_kill_9_loses_nothing_tears_nothing_and_needs_no_repair(vault, tmp_path):
    remote = publish(vault, tmp_path / "remote.git")
    other, chance, acknowledged = clone(remote, tmp_path / "other"), random.Random(0), []
    for round_ in range(KILLS):
        acknowledged.append(other.remember(f"I love other{round_}.").text)
        other.sync()
        worker = start_worker(vault, round_, "converse")
        acknowledged += [worker.stdout.readline().strip()] * (round_ % 3 > 0)
        time.sleep(chance.uniform(0.05, 0.7))
        acknowledged += kill(worker, round_)
        # A real remote's process is on another machine, and would not have died.
        for lock in remote.rglob("*.lock") if round_ % 2 else ():
            lock.unlink()
        assert run(vault, "remember", f"I love after{round_}.").stderr == ""
        run(vault, "sync")
        assert set(filter(None, acknowledged)) <= set(texts(vault.list()))
        assert (git(vault, "status", "--short"), vault.status()["broken"]) == ("", [])
    assert git(vault, "fsck", "--no-dangling") == ""
    assert all(read(vault, LOG).count(text) == 1 for text in acknowledged if "thing" in text)


def test_a_killed_import_is_whole_or_absent_and_can_be_repeated(vault, tmp_path):
    chance = random.Random(0)
    for round_ in range(max(KILLS // 5, 2)):
        worker = start_worker(vault, round_, "import")
        acknowledged = [worker.stdout.readline().strip()]
        time.sleep(chance.uniform(0, 0.4))
        acknowledged += kill(worker, round_)
        vault.remember(f"I love after{round_}.")
        crates = Counter(text.rpartition("x")[0] + "x" for text in texts(vault.list()) if "Crate" in text)
        assert set(crates.values()) == {20} and set(acknowledged) <= crates.keys()
        sources = [file for file in tmp_path.glob(f"crates{round_}x*.json") if file.stat().st_size]
        for source in sources:
            vault.import_from(source)
        assert sum(f"Crate{round_}x" in text for text in texts(vault.list())) == 20 * len(sources)
        assert (git(vault, "status", "--short"), vault.doctor()) == ("", [])


def test_a_killed_purge_has_not_begun_or_says_so_and_is_finished(vault):
    chance = random.Random(0)
    vault.remember("I love figs.")
    for round_ in range(max(KILLS // 3, 2)):
        worker = start_worker(vault, round_, "purge")
        worker.stdout.readline()
        time.sleep(chance.uniform(0.05, 1.0))
        acknowledged = [line for line in kill(worker, round_) if line != "purging"]
        vault.remember(f"I love after{round_}.")
        if any("purge was interrupted" in each for each in vault.status()["problems"]):
            assert "purge was interrupted" in run(vault, "doctor", "--fix").stdout
        kept = set(re.findall(r"zebra\d+x\d+x", " ".join(texts(vault.list()))))
        stored = set(re.findall(r"zebra\d+x\d+x", everything_stored(vault).decode("latin-1")))
        assert stored == kept and kept.isdisjoint(acknowledged) and "I love figs." in texts(vault.list())
        assert (git(vault, "status", "--short"), vault.doctor()) == ("", [])
    assert git(vault, "fsck", "--no-dangling") == ""


DIES_AT_A_RECORD = """
import itertools, os, sys, vaultmem
vault, count = vaultmem.Vault(sys.argv[1]), itertools.count()
def die(event, arguments):
    if event == "os.rename" and "pending" in str(arguments[1]) and next(count) == int(sys.argv[2]):
        os._exit(9)
sys.addaudithook(die)
vault.purge(vault.remember("I love zebra1x.").id)
"""


@pytest.mark.parametrize("record", [0, 2, 3])
def test_a_half_written_record_of_a_change_leaves_no_text_behind(vault, record):
    assert subprocess.run([sys.executable, "-c", DIES_AT_A_RECORD, vault.path, str(record)]).returncode == 9
    vault.remember("I love figs.")
    run(vault, "doctor", "--fix")
    assert (texts(vault.list()), b"zebra1x" in everything_stored(vault)) == (["I love figs."], False)


DIES_IN_GIT = """
import os, sys, vaultmem
vault = vaultmem.Vault(sys.argv[1])
def die(event, arguments):
    if event == "subprocess.Popen" and "reflog" in arguments[1]:
        (vault.path / ".git" / sys.argv[2]).touch()
        os._exit(9)
sys.addaudithook(die)
vault.purge(vault.remember("I love zebra1x.").id)
"""


@pytest.mark.parametrize("lock", ["logs/HEAD.lock", "logs/refs/heads/main.lock", "packed-refs.new"])
def test_a_purge_is_finished_whichever_lock_its_git_left(vault, lock):
    assert subprocess.run([sys.executable, "-c", DIES_IN_GIT, vault.path, lock]).returncode == 9
    vault.remember("I love figs.")
    run(vault, "doctor", "--fix")
    assert (vault.doctor(), b"zebra1x" in everything_stored(vault)) == ([], False)


def test_a_killed_reflection_is_whole_or_still_waits(vault):
    chance = random.Random(0)

    def jobs():
        return Counter(text.split()[1] for text in texts(vault.list(type="lesson")))

    for round_ in range(max(KILLS // 3, 2)):
        worker = start_worker(vault, round_, "reflect")
        acknowledged = [worker.stdout.readline().strip()]
        time.sleep(chance.uniform(0, 0.5))
        acknowledged += kill(worker, round_)
        vault.remember(f"I love after{round_}.")
        assert set(jobs().values()) == {3} and set(acknowledged) <= jobs().keys()
        while answer_batch(vault):
            pass
        vault.checkpoint()
        assert jobs() == dict.fromkeys(re.findall(r"job\d+x\d+x", read(vault, LOG)), 3)
        assert (git(vault, "status", "--short"), vault.doctor()) == ("", [])


def test_a_killed_move_leaves_one_note_and_every_link_reaching_it(vault):
    chance, spokes = random.Random(0), [f"Spoke{n}.md" for n in range(20)]
    vault.notes.new("Hub.md", "The middle.")
    middle = read(vault, "Hub.md")
    for path in spokes:
        write(vault, path, "See [[Hub]].\n")
    git(vault, "add", *spokes)
    git(vault, "commit", "-m", "spokes")
    for round_ in range(max(KILLS // 3, 2)):
        worker = start_worker(vault, round_, "move")
        worker.stdout.readline()
        time.sleep(chance.uniform(0, 0.5))
        moves = 1 + len(kill(worker, round_))
        vault.remember(f"I love after{round_}.")
        (hub,) = vault.path.rglob("Hub*.md")
        assert hub.stem in (f"Hub{round_}x{moves - 1}", f"Hub{round_}x{moves}") and hub.read_text() == middle
        assert {read(vault, path) for path in spokes} == {f"See [[{hub.stem}]].\n"}
        assert (git(vault, "status", "--short"), vault.doctor()) == ("", [])


@pytest.mark.parametrize("files", [0, 5000])
def test_a_commit_leaves_alone_what_a_person_has_staged(vault, files):
    for number in range(files):
        write(vault, f"Pictures/{number:060}.png", "")
    git(vault, "add", ".")
    git(vault, "commit", "--allow-empty", "-m", "pictures")
    figs = vault.remember("I love figs.")
    assert figs.path in git(vault, "show", "--name-only", "--format=") and git(vault, "status", "--short") == ""
    write(vault, "draft.txt", "Not ready.")
    git(vault, "add", "draft.txt")
    vault.remember("I love plums.")
    assert git(vault, "status", "--short") == "A  draft.txt"


def test_eight_writers_an_editor_and_another_git_client_lose_nothing(vault):
    script = "import sys, vaultmem\nvault = vaultmem.Vault(sys.argv[1])\nfor n in range(3):\n"
    script += "    vault.capture([{'role': 'user', 'content': f'I love thing{sys.argv[2]}x{n}.'}])"
    write(vault, LOG, "# Today\n")
    writers = [subprocess.Popen([sys.executable, "-c", script, vault.path, str(n)]) for n in range(8)]
    edits = []
    while any(each.poll() is None for each in writers):
        edits.append(f"Edit{len(edits)}x")
        for path in (LOG, "MEMORY.md"):
            with open(vault.path / path, "a") as file:
                file.write(f"\n{edits[-1]}\n")
        git(vault, "commit", "--all", "-m", "backup", check=False)
        time.sleep(0.15)
    vault.checkpoint()
    said = [f"I love thing{writer}x{n}." for writer in range(8) for n in range(3)]
    assert ([each.returncode for each in writers], sorted(texts(vault.list()))) == ([0] * 8, said)
    assert [text for text in said + edits if read(vault, LOG).count(text) != 1] == []
    assert [text for text in edits if text not in read(vault, "MEMORY.md")] == []
    assert len(git(vault, "ls-files", "Areas/Preferences/*.md").splitlines()) == 24


def limited(vault, limit, size, *arguments):
    def set_limit():
        resource.setrlimit(limit, (size, size))

    return subprocess.run(command(vault, *arguments), preexec_fn=set_limit, capture_output=True, text=True)


@pytest.mark.parametrize("size", [0, 300, 3000, 30_000])
def test_a_full_disk_gives_a_message_and_damages_nothing(vault, size):
    vault.remember("I prefer tea.")
    text = "I like " + "long walks " * 500
    done = limited(vault, resource.RLIMIT_FSIZE, size, "remember", text)
    assert "Traceback" not in done.stderr and "Unexpected" not in done.stderr
    assert (done.returncode == 0) == (text.strip() in texts(vault.list()))
    vault.remember("I prefer figs.")
    assert (git(vault, "status", "--short"), vault.doctor(), vault.search("tea")[0].text) == ("", [], "I prefer tea.")


def without_roots_powers():
    if os.geteuid() == 0:
        drop_capability, override_permissions = 24, 1
        ctypes.CDLL(None).prctl(drop_capability, override_permissions)


def test_a_read_only_vault_is_searched_and_refuses_writes(vault):
    vault.remember("I prefer tea.")
    before = files(vault)
    subprocess.run(["chmod", "-R", "a-w", vault.path], check=True)
    found, refused = (
        subprocess.run(command(vault, *each), preexec_fn=without_roots_powers, capture_output=True, text=True)
        for each in (["search", "tea"], ["remember", "I prefer figs."])
    )
    subprocess.run(["chmod", "-R", "u+w", vault.path], check=True)
    assert ("I prefer tea." in found.stdout, refused.returncode, files(vault)) == (True, 1, before)
    assert "Nothing was changed" in refused.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_input_over_a_limit_is_refused_or_skipped_under_a_memory_cap(vault, tmp_path):
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
    write(vault, "Aliases.md", f"---\n{aliases}---\nkiwi\n")
    write(vault, "Deep.md", f"---\na: {'[' * 40_000}\n---\nkiwi\n")
    write(vault, "Huge.md", "kiwi " * 1_100_000)
    cap = (vault, resource.RLIMIT_AS, 1_000_000_000)
    searched = limited(*cap, "search", "kiwi " * 20_000)
    assert ("Aliases.md" in searched.stdout, "Deep.md" in searched.stdout, "over 5 MB" in searched.stderr) == (
        True,
    ) * 3
    message = write(tmp_path, "chat.txt", "User: " + "word " * 50_000)
    assert "over 200,000 characters" in limited(*cap, "capture", str(message)).stderr
    seeds = write(tmp_path, "seeds.yaml", aliases + "memories: [{text: x, tags: *a40}]\n")
    assert "aliases" in limited(*cap, "init", "--seed", str(seeds)).stderr
    write(vault, ".vaultmem/config.yaml", aliases + "exclude: *a40\n")
    assert "config.yaml" in limited(*cap, "status").stderr


def test_a_closed_pipe_and_no_color_are_quiet(vault):
    write(vault, "A.md", "\n\n".join(f"kiwi {n} " + "word " * 70 for n in range(400)))
    process = subprocess.Popen(
        command(vault, "search", "kiwi", "-n", "400"), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.close()
    assert process.stderr.read() == b""
    process.wait()
    for variables, is_coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
        ours, terminal = os.openpty()
        subprocess.run(command(vault, "search", "kiwi", "-n", "1"), stdout=terminal, env=os.environ | variables)
        shown = os.read(ours, 9999)
        assert (b"\x1b[" in shown, b"obsidian://open" in shown) == (is_coloured, True)
