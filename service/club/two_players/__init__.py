"""Two on one board: `two_players` keeps the games, and `rules` says who scores."""
