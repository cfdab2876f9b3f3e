"""Git as a time machine: why, log, as-of, undo, sync and purge."""
