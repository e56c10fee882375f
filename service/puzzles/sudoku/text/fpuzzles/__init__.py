"""Setters' puzzles: the JSON of f-puzzles, and the links that carry it there and to SudokuPad.

`scanning` finds the `objects` and `links` in a text. `reading` makes a puzzle of each, with its
`cages`, unless it has `extras` that we do not implement. `writing` goes the other way.
"""
