"""The doors for agents: each host's events, and the tools."""
