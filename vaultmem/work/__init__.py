"""Work that survives a restart: tasks, projects, decisions, signals, summaries and handoffs."""
