"""Any note, as Obsidian treats it: reading, links, writing and moving."""
