"""What the tests and the benchmarks share: players, databases, processes and faults."""
