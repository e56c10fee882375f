"""Keeping the club running: `health`, `monitoring`, `pruning` and the scheduler's `chores`."""
