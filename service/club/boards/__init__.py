"""The one leaderboard: a `board` is a key, `scores` writes to it and `ranking` reads it."""
