"""Files as other programs save them. Each function takes a list of puzzles."""

from service.puzzles.sudoku.grid import EMPTY, rules_of
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.text import write_grid
from tests.puzzles.sudoku.text.forms import CSV, PLAIN, TABS, banded, chunks, framed, lines

FIRST = ".7...3....458..1.6..126...84.3.5.2.751.4.7.836.7.8.9.49...148..7.8..234....5...2."
SECOND = "61...4.9.537.....1.49.1.3.535.8..426....3....984..2.738.2.7.13.4.....257.7.2...69"
SPARSE = "." * 9 + solutions(FIRST)[0][9:40] + FIRST[40:]
SMALL = ".51.6346.2.1514..263.514.4632.3251.6"
STATISTICS = (
    "The solution to the puzzle is unique.\nTime: 6.301 milliseconds\nNumber of Givens: 24\n"
    "1. Round: 1 - Mark given (Row: 1 - Column: 1 - Value: 9)\nDifficulty: Easy"
)


def solution(grid):
    return solutions(grid)[0]


def zeros(grid):
    return grid.replace(EMPTY, "0")


def each(template, form=str, between="\n", head="", foot=""):
    """The template may use {number}, {grid}, {solution} and {zeros}."""

    def file(grids):
        entries = (
            template.format(number=n, grid=form(g), solution=form(solution(g)), zeros=zeros(g))
            for n, g in enumerate(grids, 1)
        )
        return head + between.join(entries) + foot

    return file


def cells_of(puzzle, state, clue, entry, empty):
    return [
        (empty if digit == EMPTY else clue if given != EMPTY else entry).format(digit)
        for given, digit in zip(puzzle, state, strict=True)
    ]


def hodoku(puzzle, state, template=":0000:x:{}:511 712::"):
    return template.format("".join(cells_of(puzzle, state, "{}", "+{}", ".")))


def opensudoku(puzzle, state, version=1, notes="-"):
    cells = cells_of(puzzle, state, f"{{}}|{notes}|0|", f"{{}}|{notes}|1|", f"0|{notes}|1|")
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku version="2">\n<folder name="Club">\n'
        f'<game created="1778054847256" data="version: {version}&#10;{"".join(cells)}" note="" />\n'
        "</folder>\n</opensudoku>"
    )


def sdk(puzzle, state):
    marks = "\n".join(["12,,,3,,,459,,"] * 9)
    return f"#AAda\n[Puzzle]\n{PLAIN(puzzle)}\n[State]\n{PLAIN(state)}\n[PencilMarks]\n{marks}"


def candidates(grid):
    shape = rules_of(grid)
    marks = (
        "".join(digit for digit in shape.digits if all(grid[peer] != digit for peer in peers))
        for peers in shape.peers
    )
    # Two marks at least, so that no empty cell passes for a clue.
    return [
        digit if digit != EMPTY else open_ if len(open_) > 1 else "12"
        for digit, open_ in zip(grid, marks, strict=True)
    ]


def pencilled(grid, between=" "):
    rows = chunks(candidates(grid), rules_of(grid).side)
    return "\n".join(between.join(cell.ljust(6) for cell in row) for row in rows)


def pencilled_in_a_frame(grid):
    rows = [
        "| " + " | ".join(" ".join(box) for box in chunks(row.split(" "), 3)) + " |"
        for row in map(" ".join, chunks(candidates(grid), rules_of(grid).side))
    ]
    bands = map("\n".join, chunks(rows, rules_of(grid).box_height))
    rule = "{0}{2}{1}{2}{1}{2}{0}".format
    top, middle, bottom = (rule(*ends, "-" * 18) for ends in ("..", ":+", "''"))
    return "\n".join([top, f"\n{middle}\n".join(bands), bottom])


def sdx(puzzle, state):
    cells = cells_of(puzzle, state, "{}", "u{}", "1259")
    return "\n".join(map(" ".join, chunks(cells, 9)))


IN_BANDS = banded(lines("{boxes}", " "), "")

LISTS = {
    "headings": each("Grid {number:02}\n{grid}", lines(blank="0")),
    "headings with long numbers": each("Puzzle 10423{number}\n{grid}", PLAIN),
    "bare numbers": each("100{number}.\n{grid}", PLAIN),
    "comments": each("# No. {number}\n{grid}", PLAIN),
    "rules": each("{grid}", PLAIN, "\n========\n"),
    "rules as wide as a row": each("{grid}", PLAIN, "\n---------\n"),
    "blank lines": each("{grid}", PLAIN, "\n\n"),
    "nothing between": each("{grid}", PLAIN),
    "blank lines inside too": each("{grid}", IN_BANDS, "\n\n"),
    "blank lines inside, rules between": each("{grid}", IN_BANDS, "\n=====\n"),
    "box lines": each("{grid}", write_grid, "\n\n"),
    "frames": each("{grid}", framed("-", "|", "+")),
    "drawn frames": each("数独 {number}\n{grid}", framed("═", "║", "╬"), "\n\n"),
    "Simple Sudoku": each("{grid}", banded(lines("{boxes}", "|", "X"), "-----------"), "\n\n"),
    "dashes for empty": each("Grid {number}\n{grid}", lines(blank="-")),
    "labelled rows": each("{grid}", lines("Row {number}: {cells}"), "\n\n"),
    "numbered rows": each("{grid}", lines("{number} | {cells}", " "), "\n\n"),
    "a sheet with titles": each("Puzzle {number},,,,,,,,\n{grid}", CSV),
    "a sheet's paste": each("{grid}", TABS, "\n\n"),
    "pencil marks": each("{grid}", pencilled, "\n\n"),
    "framed pencil marks": each("Grid {number}\n{grid}", pencilled_in_a_frame),
    "sdm": each("{zeros}"),
    "OpenSudoku": each(
        '<game data="{zeros}"/>', head="<opensudoku>\n<name>A</name>\n", foot="</opensudoku>"
    ),
    "OpenSudoku 2, on one line": each(
        '<folder name="{number}"><game state="1" data="{zeros}"/></folder>',
        between="",
        head="<?xml version='1.0' encoding='UTF-16'?><opensudoku version='2'>",
        foot="</opensudoku>",
    ),
    "sdk": each("#AAda\n#B03-05-2031\n[Puzzle]\n{grid}\n[Solution]\n{solution}", PLAIN),
    "QQWing": each("{grid}\n\n{solution}\n\n" + STATISTICS, write_grid),
    "QQWing, compact": each("{grid}\n\n{solution}\n", PLAIN),
    "QQWing, one line": each("{grid}\n{solution}\n" + STATISTICS),
    "QQWing, no statistics": each("{grid}\n{solution}"),
    "QQWing, CSV": each("{grid},{solution},24,31,0,0,Easy,", head="Puzzle,Solution,Givens\n"),
    "notes": each("Puzzle {number} (hard)\nSeed: 1234567890123456789\n{grid}\nby Ada"),
    "solution first": each("{solution},{number},2.5,{zeros}", head="solution,id,rating,puzzle\n"),
    "quoted": each('"Puzzle #{number}";"{solution}";"Hard, nice";"{grid}"'),
    "a note of two lines": each('{grid},"Hard,\nbut fair",{number}'),
    "a solution rounded by a spreadsheet": each("{grid},8.76143592245879136391265E+80"),
    "tabs": each("0a1b2c3d4e5f6a7b8c9d0e1f2a3b4c5d\t{solution}\t\t{grid}\t2031-05-03"),
}

GAMES = {
    "sdk": sdk,
    "sdx": sdx,
    "HoDoKu": hodoku,
    "HoDoKu's cells alone": lambda puzzle, state: hodoku(puzzle, state, "{}"),
    "OpenSudoku": opensudoku,
    "OpenSudoku, with its doubled bar": lambda puzzle, state: opensudoku(puzzle, state, 2, "5|"),
    "OpenSudoku, with two kinds of notes": lambda puzzle, state: opensudoku(
        puzzle, state, 4, "0|9"
    ),
    "three grids": lambda puzzle, state: "\n\n".join(
        [write_grid(puzzle), write_grid(state), pencilled_in_a_frame(state)]
    ),
}
