from helpers import read, write

from vaultmem.store import listing
from vaultmem.store.catalog import Catalog


def test_remember_does_not_go_through_every_memory(vault, monkeypatch):
    vault.remember("I prefer tea.")
    monkeypatch.delattr(Catalog, "__iter__")
    vault.remember("We decided to use Redis.", project="kiln")
    assert "I prefer tea." in read(vault, "MEMORY.md")
    assert "We decided to use Redis." in read(vault, "Projects/kiln/kiln.md")


def test_the_order_of_the_core_follows_a_hand_edit(vault, at):
    tea = vault.remember("I prefer tea.")
    at("2026-03-06T10:00")
    vault.remember("I love figs.")
    write(vault, tea.path, read(vault, tea.path).replace(f"importance: {tea.importance}", "importance: 0.99"))
    at("2026-03-07T10:00")
    vault.remember("I love hiking.")
    shown = [line.partition(" <!--")[0] for line in read(vault, "MEMORY.md").split("\n") if line.startswith("- ")]
    assert shown == ["- I prefer tea.", "- I love hiking.", "- I love figs."]


def test_recall_lists_the_files_once(vault, monkeypatch):
    for kind in ("green", "black", "mint"):
        vault.remember(f"I love {kind} tea.")
    scans, scan = [], listing.scan
    monkeypatch.setattr(listing, "scan", lambda *given: scans.append(given) or scan(*given))
    assert "mint tea" in vault.recall("Which tea do I love?")
    assert len(scans) == 1
