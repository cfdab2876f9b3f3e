"""Passages, the index, ranking, and packing into a budget."""
