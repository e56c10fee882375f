"""What a player does: start `attempts`, send `answers`, take `hints`, stop `clocks`, `practice`."""
