"""Two players, one puzzle: `challenges` begin `duels`, and the `referee` ends them."""
