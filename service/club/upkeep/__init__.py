"""Keeping the club running: its `health`, `monitoring`, `pruning` and `rebuilding`."""
