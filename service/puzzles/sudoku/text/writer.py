"""The grid that a player copies, fills in and sends back."""

from textwrap import wrap

from service.puzzles.sudoku.grid import rules_of


def write_grid(grid: str) -> str:
    """Rule a grid in ASCII: at most 21 characters wide, and 241 in all."""
    shape = rules_of(grid)
    rows = [
        " | ".join(" ".join(box) for box in wrap(row, shape.box_width))
        for row in wrap(grid, shape.side)
    ]
    rule = "".join("+" if character == "|" else "-" for character in rows[0])
    bands = (
        "\n".join(rows[top : top + shape.box_height])
        for top in range(0, shape.side, shape.box_height)
    )
    return f"\n{rule}\n".join(bands)
