"""Fill a database with a great many players, far faster than they could play."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import URL, func, insert, select
from sqlalchemy.orm import Session

from service.club.attempts.scoring import points_for
from service.club.attempts.tables import AttemptRow, Mode, State
from service.club.boards import scores as boards
from service.club.boards.tables import ScoreRow
from service.club.calendar import publish
from service.club.calendar.puzzles import Listed
from service.club.core.club import Club
from service.club.play import lineups
from service.club.players.tables import PlayerRow
from service.club.progress import board_list
from service.club.progress.standing import Standing
from service.club.progress.tables import ResultRow
from service.club.upkeep import rebuilding
from service.club.wiring import HOOKS
from service.db.database import Database
from service.db.schema import migrate
from service.puzzles.catalogue import LEVELS

BATCH = 20_000


@contextmanager
def crowded_club(size: int) -> Iterator[tuple[Club, int, list[int]]]:
    """On SQLite: a club, its one puzzle's id, and each player's score."""
    with TemporaryDirectory() as folder:
        url = URL.create("sqlite", database=str(Path(folder, "crowd.db")))
        club = Club(Database(url), UTC, ("mini",), HOOKS)
        migrate(club.database)
        publish.fill_slot(club, publish.plan_days(club)[0], "mini")
        puzzle_id = lineups.lineup(club).puzzle("mini").id
        scores = crowd(club, puzzle_id, size)
        rebuilding.rebuild(club)
        yield club, puzzle_id, scores


def crowd(club: Club, puzzle_id: int, size: int) -> list[int]:
    """Give a club with no players that many, each with a ranked result of about ten minutes.

    They are on the puzzle's board. `rebuild` puts them on the others.
    """
    random, puzzle = Random(size), lineups.listed(club, puzzle_id)
    scores = [int(random.lognormvariate(0, 0.5) * 600_000) for _ in range(size)]
    with club.database.write() as session:
        for start in range(0, size, BATCH):
            batch = dict(enumerate(scores[start : start + BATCH], start + 1))
            _store(session, club, puzzle, batch)
        if not club.database.is_sqlite:
            for table in ("players", "attempts"):
                session.execute(select(func.setval(f"{table}_id_seq", size)))
        boards.recount(session)
    return scores


def _store(session: Session, club: Club, puzzle: Listed, scores: dict[int, int]) -> None:
    """Each player's attempt has the same id as the player."""
    now, connection, puzzle_id = club.now(), session.connection(), puzzle.id
    attempt = {
        "mode": Mode.DAILY,
        "state": State.SOLVED,
        "progress": "",
        "started_at": now,
        "touched_at": now,
    }
    result = {"standing": Standing.RANKED, "new_record": False}
    result |= {"streak_day": puzzle.day.date, "timed_level": puzzle.level.name}
    connection.execute(
        insert(PlayerRow),
        [{"id": id_, "name": f"Player {id_}", "joined_at": now} for id_ in scores],
    )
    connection.execute(
        insert(AttemptRow),
        [attempt | {"id": id_, "player_id": id_, "puzzle_id": puzzle_id} for id_ in scores],
    )
    connection.execute(
        insert(ResultRow),
        [
            result
            | {"attempt_id": id_, "player_id": id_, "puzzle_id": puzzle_id}
            | {
                "score_ms": score,
                "elapsed_ms": score,
                "points": points_for(LEVELS["medium"], score),
            }
            for id_, score in scores.items()
        ],
    )
    board = board_list.of_puzzle(puzzle_id)
    connection.execute(insert(ScoreRow), [board.score(*each)._asdict() for each in scores.items()])
