"""Claude Code's way in: deliver a role's brief, keep the role to its own files, and hand in its answer."""
