"""Playing an answer on the board, in whichever of its possible readings was meant."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from service.puzzles.kind import MAX_ANSWER_BYTES, Refusal
from service.puzzles.sliding.board import (
    GAP,
    MAX_MOVES,
    Path,
    Tile,
    Tiles,
    extend,
    goal,
    movable,
    play,
    side_of,
    slide,
)
from service.puzzles.sliding.directions import Direction
from service.puzzles.sliding.notation import (
    HOW_TO,
    TILE_OR_COUNT,
    TOO_MANY,
    Move,
    Slide,
    possible_moves,
    read_moves,
)
from service.puzzles.sliding.text import read_board
from service.text.phrases import Choice, Paragraph, Phrase, Text

FROM_START = Phrase("Your moves were played from the start, since they solve the board from there.")
AS_GAP = Phrase("Your directions were read as the gap's moves, since that solves the board.")


class Outcome(NamedTuple):
    path: Path
    """Every move that counts, from the start."""
    solved: bool
    spare: int = 0
    """How many moves were left when the board was solved."""
    remarks: tuple[Text, ...] = ()


def replay(start: Tiles, made: Path, answer: str) -> Outcome:
    """Play an answer after the moves already `made`, or raise `Refusal`.

    Another reading wins only if the plain one does not solve the board, and it does exactly.
    """
    if len(answer.encode(errors="replace")) > MAX_ANSWER_BYTES:
        raise Refusal(Phrase("That is too long to be an answer. {advice}", advice=HOW_TO))
    made, text = _after_board(start, made, answer)
    if text is None:
        return _play(start, made, ())
    try:
        outcome = _replay_moves(start, made, read_moves(text, side_of(start)))
    except Refusal:
        if only := _only_solution(start, made, text):
            return only
        raise
    return outcome if outcome.solved else _only_solution(start, made, text) or outcome


def _only_solution(start: Tiles, made: Path, text: str) -> Outcome | None:
    """The outcome of an unclear text, if just one of its readings ends on the solved board."""
    solutions = {}
    for moves in possible_moves(text, side_of(start)):
        with suppress(Refusal):
            outcome = _replay_moves(start, made, moves)
            if outcome.solved and not outcome.spare:
                solutions[outcome.path] = outcome
    return solutions.popitem()[1] if len(solutions) == 1 else None


def _replay_moves(start: Tiles, made: Path, moves: Sequence[Move]) -> Outcome:
    rescued = next(_other_solutions(start, made, moves), None)
    try:
        outcome = _play(start, made, moves)
    except Refusal:
        if rescued:
            return rescued
        raise
    return outcome if outcome.solved else rescued or outcome


def _after_board(start: Tiles, made: Path, answer: str) -> tuple[Path, str | None]:
    """An answer that begins with the board is the whole state, and replaces the moves made."""
    head, _, tail = answer.partition("/")
    try:
        board = read_board(head)
    except Refusal:
        return made, answer
    if board != start:
        raise Refusal(
            Phrase("That is a board, but not this puzzle's start. {advice}", advice=HOW_TO)
        )
    return (), tail.strip() or None


def _other_solutions(start: Tiles, made: Path, moves: Sequence[Move]) -> Iterator[Outcome]:
    readings: list[tuple[Path, Sequence[Move], tuple[Text, ...]]] = []
    if made:
        readings.append(((), moves, (FROM_START,)))
    if opposites := [move.opposite for move in moves if isinstance(move, Direction)]:
        readings.append((made, opposites, (AS_GAP,)))
        if made:
            readings.append(((), opposites, (FROM_START, AS_GAP)))
    for before, reading, remarks in readings:
        with suppress(Refusal):
            outcome = _play(start, before, reading)
            if outcome.solved and not outcome.spare:
                yield outcome._replace(remarks=remarks)


def _play(start: Tiles, made: Path, moves: Sequence[Move]) -> Outcome:
    tiles, solved = play(start, made), goal(side_of(start))
    played: list[Tile] = []
    for number, move in enumerate(moves, 1):
        if tiles == solved:
            break
        played.append(_tile_moved(tiles, move, number))
        tiles = slide(tiles, played[-1])
    path = extend(made, played)
    if len(path) > MAX_MOVES:
        raise Refusal(TOO_MANY)
    return Outcome(path, tiles == solved, spare=len(moves) - len(played))


def _tile_moved(tiles: Tiles, move: Move, number: int) -> Tile:
    if isinstance(move, Slide):
        with suppress(Refusal):
            if _tile_moved(tiles, move.way, number) == move.tile:
                return move.tile
        raise Refusal(TILE_OR_COUNT)
    if isinstance(move, Direction):
        side = side_of(tiles)
        (row, column), (down, right) = divmod(tiles.index(GAP), side), move.value
        if 0 <= row - down < side and 0 <= column - right < side:
            return tiles[(row - down) * side + column - right]
        raise Refusal(_blocked(move, number))
    if move in movable(tiles):
        return move
    raise Refusal(
        Phrase(
            "Move {number} is not possible: {tile} is not next to the gap. "
            "At that point you can move {tiles}.",
            number=number,
            tile=move,
            tiles=Choice(sorted(movable(tiles))),
        )
    )


def _blocked(way: Direction, number: int) -> Text:
    fact = {
        Direction.UP: Phrase("Move {number} is not possible: no tile can slide up.", number=number),
        Direction.DOWN: Phrase(
            "Move {number} is not possible: no tile can slide down.", number=number
        ),
        Direction.LEFT: Phrase(
            "Move {number} is not possible: no tile can slide left.", number=number
        ),
        Direction.RIGHT: Phrase(
            "Move {number} is not possible: no tile can slide right.", number=number
        ),
    }[way]
    return Paragraph([fact, Phrase("A direction is the way the tile moves, not the gap.")])
