"""The grid that a player copies, fills in and sends back."""

from textwrap import wrap

from service.puzzles.sudoku.grid import digits_of, rules_of


def write_grid(grid: str, progress: str | None = None) -> str:
    """Rule the progress, or else the clues, in ASCII: at most 21 characters wide, and 241 in all.

    A jigsaw has no lines, since straight ones would show boxes that it does not have.
    """
    rules = rules_of(grid)
    lines = wrap(progress or digits_of(grid), rules.side)
    if rules.jigsaw:
        return "\n".join(map(" ".join, lines))
    rows = [" | ".join(" ".join(box) for box in wrap(line, rules.box_width)) for line in lines]
    rule = "".join("+" if character == "|" else "-" for character in rows[0])
    bands = (
        "\n".join(rows[top : top + rules.box_height])
        for top in range(0, rules.side, rules.box_height)
    )
    return f"\n{rule}\n".join(bands)
