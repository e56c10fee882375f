"""A Sudoku grid on paper."""

from reportlab.pdfgen.canvas import Canvas

from service.puzzles.sudoku.grid import EMPTY, Shape, shape_of
from service.web.paper.fonts import BOLD, REGULAR

DIGIT_SIZE = 0.58
"""As a share of a cell."""
DIGIT_HEIGHT = 0.73
"""Of the font's digits, as a share of the type size."""
PENCIL_GREY = 0.4


def draw(canvas: Canvas, size: float, grid: str, solution: str | None) -> None:
    """Fill the square between the origin and (size, size)."""
    shape = shape_of(grid)
    cell_size = size / shape.side
    type_size = cell_size * DIGIT_SIZE
    _rule(canvas, size, shape)
    for cell, digit in enumerate(solution or grid):
        if digit != EMPTY:
            is_clue = grid[cell] != EMPTY
            canvas.setFont((BOLD if is_clue and solution else REGULAR).fontName, type_size)
            canvas.setFillGray(0 if is_clue else PENCIL_GREY)
            x = (shape.column_of(cell) + 0.5) * cell_size
            y = size - (shape.row_of(cell) + 0.5) * cell_size
            canvas.drawCentredString(x, y - type_size * DIGIT_HEIGHT / 2, digit)


def _rule(canvas: Canvas, size: float, shape: Shape) -> None:
    edges = [size * index / shape.side for index in range(shape.side + 1)]
    canvas.setLineCap(2)
    canvas.setStrokeGray(PENCIL_GREY)
    canvas.setLineWidth(0.4)
    canvas.grid(edges, edges)
    canvas.setStrokeGray(0)
    canvas.setLineWidth(size / 180)
    canvas.grid(edges[:: shape.box_width], edges[:: shape.box_height])
