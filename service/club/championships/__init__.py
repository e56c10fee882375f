"""Contests of skill over many days. `progress/marks.py` says how they are scored."""
