"""Variants that no change to a generator can alter."""

from dataclasses import replace

from service.club.specials import publishing
from service.puzzles.kind import Puzzle
from service.puzzles.sudoku.grid import digits_of, grid_with, rules_of
from service.puzzles.sudoku.rules import Cage

JIGSAW = Puzzle(
    "jigsaw-easy",
    ".6.....85..4.3...9..7...21...68.932.93.246.51.521.39...89...5..6...2.8..37.....4.;regions="
    "000011122000111222001112223444455233445455333445555363777888663777888666777888666",
    "163792485824531679597684213716859324938246751452173968289417536641325897375968142",
    rating=1.2,
)
DIAGONAL = Puzzle(
    "diagonal-easy",
    "8...6..54.3.41....64.592........68...68.2.31...48........653.21....81.9.32..4...6"
    ";diagonals=falling,rising",
    "812367954935418672647592138293176845568924317174835269789653421456281793321749586",
    rating=1.2,
)
KILLER = Puzzle(
    "killer-easy",
    "......32..2.196.....82..1.9....6..8.8.1.5.2.7.4..2....9.5..36.....972.3..73......;cages="
    "15:0+1+9+10,11:2+11,20:3+12+13+21+22,18:4+5+14,19:6+7+8+15+24,23:16+17+26+35,14:18+19+28,"
    "25:20+29+30+39+40,20:23+32+41,12:25+34,13:27+36,6:31,26:33+42+43+51+60,11:37+38+46,"
    "21:44+53+62+71+80,29:45+54+55+56,24:47+48+49+50+57,17:52+61+70+79,18:58+67+68+76,3:59,"
    "17:63+64+72+73+74,15:65+66,22:69+77+78,6:75",
    "197548326324196758658237149532769481861354297749821563985413672416972835273685914",
    rating=1.5,
)
CLUELESS = Puzzle(
    "killer",
    "." * 81 + ";cages="
    "17:0+1+2,19:3+4+12,7:5+6,9:7+15+16,21:8+17+26+35,5:9+10,13:11+20,9:13+22,5:14+23,"
    "23:18+19+27+36,14:21+29+30,16:24+25+34,15:28+37+38,9:31+40,16:32+33,8:39+48,14:41+50,"
    "22:42+51+59+60,17:43+44+52,10:45+46,6:47+56,12:49+58,17:53+61+62+71,11:54+55,14:57+66+75+76,"
    "16:63+64+72,16:65+73+74,17:67+68+77,27:69+70+78+79+80",
    "179563428235874169648921573863259741527148936914736285382495617751682394496317852",
    rating=2.6,
)
SMALL_KILLER = Puzzle(
    "killer-easy",
    "..6.245...3..3.6....1.5..5...112.3..;cages=4:0+1,:7+8",
    "316524542136435612261453653241124365",
    rating=1.2,
)


def with_rules(puzzle, **added):
    """The solution must obey them."""
    rules = replace(rules_of(puzzle.grid), **added)
    assert not rules.clashes(puzzle.solution)
    return replace(puzzle, grid=grid_with(digits_of(puzzle.grid), rules))


def with_clues(puzzle, *cells):
    clues = "".join(digit if cell in cells else "." for cell, digit in enumerate(puzzle.solution))
    return replace(puzzle, grid=grid_with(clues, rules_of(puzzle.grid)))


def relabelled(puzzle):
    """Another puzzle: each digit is taken from ten."""
    opposite, rules = str.maketrans("123456789", "987654321"), rules_of(puzzle.grid)
    cages = tuple(Cage(cells, 10 * len(cells) - total) for cells, total in rules.cages)
    grid = grid_with(digits_of(puzzle.grid).translate(opposite), replace(rules, cages=cages))
    return replace(puzzle, grid=grid, solution=puzzle.solution.translate(opposite))


def set_out(club, *puzzles):
    """Publish them as a special. Returns their ids."""
    plan = publishing.plan(club, "Winter Cup")
    with club.database.write() as session:
        return publishing.publish(session, club, plan, puzzles, "root").puzzle_ids
