"""Learning from mistakes: lessons, patterns, the audit, and coaching."""
