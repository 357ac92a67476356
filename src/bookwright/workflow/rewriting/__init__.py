"""Rewrites that change the wording and nothing else: what code checks of them, and proposals for an author's file."""
