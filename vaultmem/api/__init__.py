"""The parts of `Vault`, a file for each group of commands. Layers below are imported on use, to start fast."""
