"""Sudoku, 9×9 and 6×6: classic, Killer, jigsaw and diagonal."""
