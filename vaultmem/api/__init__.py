"""The parts of `Vault`."""
