"""The real bot in a process of its own, a crowd for it, and what it loses under faults."""
