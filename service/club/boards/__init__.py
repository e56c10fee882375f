"""The one leaderboard: a `board` is a key, `scores` writes to it and `reading` reads it."""
