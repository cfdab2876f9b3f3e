"""The doors for agents: hooks, the resident process, MCP, and the installers."""
