"""Moves as people type them: tile numbers, or directions as letters, words or arrows."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from service.puzzles.kind import Refusal
from service.puzzles.readings import NoAnswer
from service.puzzles.sliding.board import GAP, MAX_MOVES, Tile
from service.puzzles.sliding.directions import DIRECTIONS, STEP, Direction, are_directions
from service.puzzles.sliding.text import KEYCAP, plain, quote
from service.puzzles.sliding.trimmings import trimmed, trimmed_each_way
from service.text.phrases import Phrase, Text


class Slide(NamedTuple):
    """A move named both ways, as in "Slide 5 up"."""

    tile: Tile
    way: Direction


Move = Tile | Direction | Slide

# A piece ends at a space, unless that is part of a count such as "left x 2".
PIECE = re.compile(r"\S+(?: +[x×*] *[0-9]\S*|(?<=[x×*]) +[0-9]\S*)?")
DIGITS = re.compile(r"[0-9]+")
KEYCAP_PAIR = re.compile(rf"(?=([12]){KEYCAP}([0-9]){KEYCAP})")

HOW_TO = Phrase("Send the tiles to move, such as 5 8 7, or the ways they go, such as up left.")
TOO_MANY = Phrase("That is more than the limit of {limit} moves.", limit=MAX_MOVES)
TILE_OR_COUNT = Phrase(
    "A number among directions could be a tile or a count. "
    "Send only tiles or only directions, and write a count as in L2 or left x2."
)


def read_moves(text: str, side: int) -> tuple[Move, ...]:
    """The single moves that a text names, all in the same way. They may be illegal."""
    text = plain(text)
    if side > 3 and any(int(a + b) < side * side for a, b in KEYCAP_PAIR.findall(text)):
        raise Refusal(Phrase("It is not clear which digits belong together. Send plain numbers."))
    return _moves(trimmed(text.replace(KEYCAP, " ")), side)


def possible_moves(text: str, side: int) -> set[tuple[Move, ...]]:
    """Every reading of a text whose numbers may be numbering, or whose keycaps may be joined."""
    text, readings = plain(text), set()
    for digits in {text.replace(KEYCAP, " "), text.replace(KEYCAP, "")}:
        for reading in set(trimmed_each_way(digits)):
            with suppress(Refusal):
                readings.add(_moves(reading, side))
    return readings


def _moves(text: str, side: int) -> tuple[Move, ...]:
    moves: list[Move] = []
    pieces = PIECE.findall(text)
    strays = [piece for piece in pieces if not (DIGITS.fullmatch(piece) or are_directions(piece))]
    if 2 * len(strays) >= len(pieces) > 0:
        raise NoAnswer(_not_a_move(strays[0]))
    for piece in pieces:
        for move, count in _runs(piece, side):
            if len(moves) + count > MAX_MOVES:
                raise Refusal(TOO_MANY)
            moves += [move] * count
    if not moves:
        raise NoAnswer(Phrase("There are no moves here. {advice}", advice=HOW_TO))
    return tuple(moves) if len(set(map(type, moves))) == 1 else _slides(moves)


def _slides(moves: list[Move]) -> tuple[Slide, ...]:
    slides = tuple(
        Slide(tile, way)
        for tile, way in zip(moves[::2], moves[1::2], strict=False)
        if isinstance(tile, int) and isinstance(way, Direction)
    )
    if 2 * len(slides) != len(moves):
        raise Refusal(TILE_OR_COUNT)
    return slides


def _runs(piece: str, side: int) -> Iterator[tuple[Move, int]]:
    """The moves in one unbroken piece of text, each with how often it is made."""
    if DIGITS.fullmatch(piece):
        # Digits can run together only where no tile has two.
        yield from ((_tile(number, side), 1) for number in (piece if side <= 3 else [piece]))
    elif are_directions(piece):
        yield from ((DIRECTIONS[name], _count(count)) for name, count in STEP.findall(piece))
    else:
        raise Refusal(_not_a_move(piece))


def _not_a_move(piece: str) -> Text:
    return Phrase("“{piece}” is not a move. {advice}", piece=quote(piece), advice=HOW_TO)


def _tile(digits: str, side: int) -> Tile:
    last = side * side - 1
    if len(digits) > 2 or int(digits) > last:
        raise Refusal(
            Phrase(
                "There is no tile {tile}. The tiles are 1 to {last}, with a space between moves.",
                tile=quote(digits),
                last=last,
            )
        )
    if int(digits) == GAP:
        raise Refusal(Phrase("0 is the gap, not a tile. {advice}", advice=HOW_TO))
    return int(digits)


def _count(digits: str) -> int:
    if len(digits) > len(str(MAX_MOVES)):
        raise Refusal(TOO_MANY)
    count = int(digits or 1)
    if not count:
        raise Refusal(Phrase("A direction's count must be 1 or more."))
    return count
