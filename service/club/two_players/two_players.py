"""Two on one board: two people take turns at a fresh puzzle, on one player's device."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Select, delete, select, update
from sqlalchemy.orm import Session, joinedload, selectinload

from service.club.calendar import pool
from service.club.calendar.level_words import level_named
from service.club.calendar.puzzles import contents_of, exported, start_of
from service.club.calendar.tables import Purpose
from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.core.refusals import refusal_as_invalid
from service.club.players.names import checked_title
from service.club.players.players import find_player
from service.club.two_players.rules import SEATS, TURN_LEVELS, Position, other
from service.club.two_players.tables import TurnGameRow, TurnMoveRow
from service.db.base import is_id
from service.puzzles.kind import Level
from service.text.phrases import Choice, Phrase, Text

KEPT_FOR = timedelta(days=30)
# Only replaying a game tells whether it is over, so no more than the latest are looked through.
LOOKED_THROUGH = 20


@dataclass(frozen=True)
class Game:
    id: int
    level: Level
    names: tuple[Text | str, ...]
    grid: str
    position: Position
    touched_at: datetime


def start(club: Club, player_id: int, level: str, names: Sequence[str | None]) -> Game:
    """`names` has one for each seat, where a blank leaves the seat its number."""
    name = level_named(level)
    if name is None or name not in TURN_LEVELS:
        raise Invalid(Phrase("Two can play {levels}.", levels=Choice(TURN_LEVELS)))
    chosen = [checked_title(each) if each and each.strip() else None for each in names]
    first, second = (str(each).casefold() for each in _names(chosen))
    if first == second:
        raise Invalid(Phrase("Give the two players different names."))
    game = TurnGameRow(player_id=player_id, names=chosen, starter=SEATS[0])
    return _open(club, game, name)


def rematch(club: Club, player_id: int, game_id: int) -> Game:
    """The same two at the same level, the other one starting. A game has one rematch."""
    with club.database.read() as session:
        before = _own_game(session, player_id, game_id)
        if _replay(before).turn is not None:
            raise Conflict(Phrase("A rematch can start once this game is over."))
        game = TurnGameRow(
            player_id=player_id,
            names=before.names,
            starter=other(before.starter),
            rematch_of=game_id,
        )
        level = before.puzzle.level
    return _open(club, game, level)


def look(club: Club, player_id: int | None, game_id: int) -> Game:
    with club.database.read() as session:
        return _view(_own_game(session, player_id, game_id))


def unfinished(club: Club, player_id: int | None) -> tuple[Game, ...]:
    """The one that was played last comes first."""
    whole = joinedload(TurnGameRow.puzzle), selectinload(TurnGameRow.moves)
    with club.database.read() as session:
        rows = session.scalars(_latest_of(player_id).options(*whole).limit(LOOKED_THROUGH))
        return tuple(game for game in map(_view, rows) if game.position.turn is not None)


def place(club: Club, player_id: int, game_id: int, number: int, cell: int, digit: int) -> Game:
    """Move for whoever's turn it is. `number` counts the moves that the sender has seen."""
    with club.database.write() as session:
        find_player(session, player_id, lock=True)
        row = _own_game(session, player_id, game_id)
        tried = {(move.cell, move.digit): move.number for move in row.moves}
        if tried.get((cell, digit)) == number:
            return _view(row)
        position = _replay(row)
        if position.turn is None:
            raise Conflict(Phrase("This game is over."))
        if number != len(row.moves):
            raise Conflict(Phrase("The game has moved on. Look at the board, and try again."))
        with refusal_as_invalid():
            position.after(contents_of(row.puzzle), cell, digit)
        if (cell, digit) in tried:
            raise Invalid(Phrase("{digit} has been tried there. Choose another.", digit=digit))
        row.moves.append(TurnMoveRow(number=number, cell=cell, digit=digit))
        row.touched_at = club.now()
        return _view(row)


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    session.execute(update(TurnGameRow).filter_by(player_id=from_id).values(player_id=to_id))


def export(session: Session, player_id: int) -> dict[str, Any]:
    games = [
        row.as_dict("puzzle_id")
        | exported(row.puzzle)
        | {"moves": [move.as_dict("game_id") for move in row.moves]}
        for row in session.scalars(_latest_of(player_id))
    ]
    return {"two_player_games": games}


def chores(club: Club) -> Iterator[Chore]:
    old = TurnGameRow.touched_at < club.now() - KEPT_FOR
    yield sweep(delete(TurnGameRow), TurnGameRow.id, old, by=TurnGameRow.touched_at)


def _open(club: Club, game: TurnGameRow, level: str) -> Game:
    def work(session: Session) -> Game:
        find_player(session, game.player_id, lock=True)
        if twin := _opened_already(session, game, level):
            return _view(twin)
        game.puzzle, game.touched_at = pool.draw(session, level), club.now()
        game.puzzle.purpose = Purpose.TWO_PLAYERS
        session.add(game)
        session.flush()
        return _view(game)

    return pool.with_pool(club, level, work)


def _opened_already(session: Session, game: TurnGameRow, level: str) -> TurnGameRow | None:
    """What the same request opened, if it is being sent again."""
    if game.rematch_of:
        return session.scalar(select(TurnGameRow).filter_by(rematch_of=game.rematch_of))
    last = session.scalar(_latest_of(game.player_id).limit(1))
    if last is None or last.moves:
        return None
    alike = (last.puzzle.level, last.names, last.starter) == (level, game.names, game.starter)
    return last if alike else None


def _latest_of(player_id: int | None) -> Select[TurnGameRow]:
    mine = select(TurnGameRow).filter_by(player_id=player_id)
    return mine.order_by(TurnGameRow.touched_at.desc(), TurnGameRow.id.desc())


def _own_game(session: Session, player_id: int | None, game_id: int) -> TurnGameRow:
    """Another player's is as good as none."""
    row = session.get(TurnGameRow, game_id) if is_id(game_id) else None
    if row is None or row.player_id != player_id:
        raise NotFound(Phrase("You have no such game."))
    return row


def _replay(row: TurnGameRow) -> Position:
    puzzle = contents_of(row.puzzle)
    position = Position(start_of(row.puzzle), row.starter)
    for move in row.moves:
        position = position.after(puzzle, move.cell, move.digit)
    return position


def _names(chosen: Sequence[str | None]) -> tuple[Text | str, ...]:
    return tuple(chosen[seat] or Phrase("Player {number}", number=seat + 1) for seat in SEATS)


def _view(row: TurnGameRow) -> Game:
    level = TURN_LEVELS[row.puzzle.level]
    return Game(row.id, level, _names(row.names), row.puzzle.grid, _replay(row), row.touched_at)
