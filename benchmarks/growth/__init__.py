"""What pages and commands cost in a club with ten times the players or the days."""
