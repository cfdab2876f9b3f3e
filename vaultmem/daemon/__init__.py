"""The resident process, its spool, and the hook's entry point."""
