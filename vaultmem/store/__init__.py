"""The memory record and everything that writes to a vault."""
