"""Puzzles of the organiser's own, with a title and a window of days."""
