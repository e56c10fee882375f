"""The whole service under load and faults: real processes on loopback, on both databases."""
