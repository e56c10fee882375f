"""A reader for each layout that programs save Sudokus in.

`setters` first takes out the JSON and links of f-puzzles.
`opensudoku` and `sections` read a whole file. `listing` walks through any other, and hands its
parts to `hodoku` and `records` (a line each), or to `pencil_marks` and `blocks` (a row a line).
What has no reader of its own goes to the free-text one.
"""
