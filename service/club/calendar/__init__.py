"""What there is to play: `days`, their `puzzles`, how to `publish` them, and the `pool`."""
