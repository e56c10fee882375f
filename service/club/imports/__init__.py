"""The organiser's own puzzles: `reading` a file, `importing` it, and the `reports` of that."""
