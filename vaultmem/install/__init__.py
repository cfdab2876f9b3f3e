"""Connects hosts and schedulers to a vault."""
