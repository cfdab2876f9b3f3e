import pytest
from helpers import chat, edit, files, git, read, run, run_json, texts, write

from vaultmem import Vault, VaultError

LOG = "memory/2026-03-05.md"


def test_why_follows_edits_moves_and_renames(vault, at):
    old = vault.remember("I live in Bergen.")
    at("2026-03-06")
    (memory,) = vault.capture(chat("Good news: I moved to Oslo."), session="s1").memories
    vault.confirm(memory.id)
    edit(vault, memory.path, "to Oslo.", "to Oslo, Norway.")
    git(vault, "commit", "-am", "mine")
    git(vault, "mv", memory.path, "Home town.md")
    git(vault, "commit", "-m", "rename")
    (vault.path / "Home town.md").rename(vault.path / "Town.md")
    why = vault.why(memory.id)
    assert (why.author, why.by_agent, why.session, why.quotes) == ("main", True, "s1", ["Good news: I moved to Oslo."])
    assert [(event.by, event.op) for event in why.events] == [
        ("main", "capture"),
        ("main", "confirm"),
        ("Pat", "edit"),
        ("Pat", "edit"),
    ]
    assert [each.id for each in why.replaces] == [old.id]
    assert "reliability 0.7 → 0.8" in why.events[1].what
    assert "moved from Areas" in vault.why(old.id).events[-1].what


def test_why_trusts_the_note_when_another_client_made_the_commit(vault):
    write(vault, "A.md", "---\nmemory_id: abc\nagent: scout\n---\nThe ferry is late.\n")
    git(vault, "add", "A.md")
    git(vault, "commit", "-m", "vault backup")
    assert (vault.why("A.md:5").author, vault.why("abc").events[0].by) == ("scout", "Pat")
    for line in (0, 6, 999):
        assert f"no text at line {line}" in run(vault, "why", f"A.md:{line}", code=1).stderr


def test_why_for_a_line_and_explain_name_its_author(vault):
    for text in ("One.\n\nThe ferry is late.\n", "Zero.\n\nOne.\n\nThe ferry is very late.\n"):
        write(vault, "A.md", text)
        git(vault, "add", "A.md")
        git(vault, "commit", "-m", "mine")
    why = run_json(vault, "why", "A.md:5")
    assert (why["author"], why["by_agent"], len(why["events"])) == ("Pat", False, 2)
    explanation = vault.search("ferry", explain=True)[0].explanation
    assert (explanation["commit"], explanation["author"]) == (git(vault, "rev-parse", "HEAD"), "Pat")
    vault.capture(chat("Hello there"), session="s9")
    assert vault.why(f"{LOG}:4").session == "s9"
    assert "no text at line 99" in run(vault, "why", "A.md:99", code=1).stderr


def test_log_filters_and_keeps_private_notes_private(vault, at):
    first = vault.remember("I prefer tea.")
    at("2026-03-07")
    other = Vault(vault.path, agent="scout")
    other.remember("The ferry is late.")
    other.remember("My secret is plums.", private=True)
    vault.confirm(first.id)
    assert [each.subject for each in vault.log(by="scout")] == ["The ferry is late."]
    assert [each.op for each in vault.log(note=first.id)] == ["confirm", "remember"]
    assert [each.subject for each in vault.log(op="remember", until="2026-03-06")] == ["I prefer tea."]


def test_as_of_searches_the_past_and_touches_nothing(vault, at):
    old = vault.remember("I live in Bergen.")
    write(vault, "A.md", "The ferry is late.")
    git(vault, "add", "A.md")
    at("2026-03-06")
    vault.remember("I moved to Oslo.")
    git(vault, "commit", "-m", "mine")
    revision = git(vault, "rev-parse", "HEAD")
    (vault.path / "A.md").unlink()
    before = files(vault)
    assert [(hit.id, hit.status) for hit in vault.search("Bergen Oslo", as_of="2026-03-05")] == [(old.id, "active")]
    assert texts(vault.search("ferry", as_of=revision[:10])) == ["The ferry is late."]
    assert files(vault) == before
    for when, cause in (("1999-01-01", "starts after"), ("--nonsense", "neither a date nor a revision")):
        assert cause in run(vault, "search", "x", f"--as-of={when}", code=1).stderr


def test_undo_takes_back_the_last_request_and_keeps_what_came_after(vault, at):
    vault.capture(chat("I live in Bergen.", "Noted."), session="a")
    at("2026-03-05T15:00")
    vault.capture(transcript := chat("I moved to Oslo.", "Noted."), session="b")
    vault.checkpoint()
    write(vault, LOG, read(vault, LOG) + "\nMy own line.\n")
    assert "capture: I moved to Oslo." in run(vault, "undo").stdout
    assert texts(vault.list(status="all")) == texts(vault.list()) == ["I live in Bergen."]
    log = read(vault, LOG)
    assert (
        "Oslo" in log + read(vault, "MEMORY.md"),
        "session=b" in log,
        log.count("Noted."),
        "My own line." in log,
    ) == (False, False, 1, True)
    vault.capture(transcript, session="b")
    vault.checkpoint()
    assert texts(vault.list()) == ["I live in Bergen."]
    vault.undo(vault.log(op="undo")[0].commit)
    assert (texts(vault.list()), read(vault, LOG).count("Oslo")) == (["I moved to Oslo."], 1)


def test_undo_by_session_and_by_agent(vault):
    scout = Vault(vault.path, agent="scout")
    for who, session, text in (
        (vault, "a", "I love tea."),
        (scout, "b", "I love figs."),
        (vault, "c", "I love jam."),
        (vault, "a", "I love rye."),
    ):
        who.capture(chat(text, "Noted."), session=session)
    vault.undo(session="a")
    assert sorted(texts(vault.list())) == ["I love figs.", "I love jam."]
    vault.undo(by="scout", since="1h")
    assert (texts(vault.list()), read(vault, LOG).count("**User")) == (["I love jam."], 1)
    assert git(vault, "status", "--short") == ""


def test_undo_works_by_key(vault):
    memory = vault.remember("I prefer tea.")
    vault.forget(memory.id)
    edit(vault, vault.show(memory.id).path, "prefer tea.", "prefer green tea.")
    vault.undo()
    assert [(each.text, each.path) for each in vault.list()] == [("I prefer green tea.", memory.path)]


def test_a_real_conflict_changes_nothing_and_names_the_line(vault):
    memory = vault.remember("I prefer tea.")
    edit(vault, memory.path, "prefer tea.", "prefer green tea.")
    before = files(vault)
    line = read(vault, memory.path).splitlines().index("I prefer green tea.") + 1
    assert f"{memory.path}, line {line}" in run(vault, "undo", code=1).stderr
    assert files(vault) == before


def test_undo_refuses_what_it_cannot_do(vault, tmp_path):
    assert "no such change" in run(vault, "undo", code=1).stderr
    assert "No commit" in run(vault, "undo", "beef", code=1).stderr
    vault.remember("I prefer tea.")
    git(tmp_path, "clone", "--depth=1", f"file://{vault.path}", "shallow")
    assert "--unshallow" in run(tmp_path / "shallow", "undo", code=1).stderr
    git(vault, "checkout", "--detach")
    with pytest.raises(VaultError, match="detached"):
        vault.undo()
