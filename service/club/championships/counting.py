"""When a championship begins, enter its players and take in the results that they have already.

From then on each solve keeps its own total. One that was under way meanwhile is not missed: its
attempt brings its player into this count, which makes the solve read the terms again.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlalchemy import Select, exists, select, update
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow
from service.club.calendar.days import date_today
from service.club.calendar.tables import PuzzleRow
from service.club.championships import crowning
from service.club.championships.championships import hold_league
from service.club.core.club import Club
from service.club.leagues.league_boards import members_of
from service.club.leagues.tables import MemberRow
from service.club.players.players import lock_players
from service.club.players.tables import PlayerRow
from service.club.progress import tallies
from service.club.progress.tables import ChampionshipRow, EntrantRow, ResultRow
from service.club.ratings.ratings import ratings_of
from service.db.prepared import Upsert

# So that no solve waits long, and neither does the scheduler's next pass.
PLAYERS_A_TRANSACTION, TRANSACTIONS_A_PASS = 100, 50
STILL_PLAYING = timedelta(days=30)

_ENTER = Upsert(EntrantRow)


def count(club: Club, championship_id: int) -> None:
    """As far as one pass goes. It may run twice, or twice at once."""
    with club.database.read() as session:
        row = session.get(ChampionshipRow, championship_id)
        today = date_today(session, club)
        if row is None or today < row.first_day:
            return
        floors = _floors(session, row.divisions, today) if row.floors is None else None
    if floors is not None:
        with club.database.write() as session:
            unset = update(ChampionshipRow).where(ChampionshipRow.floors.is_(None))
            session.execute(unset.filter_by(id=row.id).values(floors=floors))
    for _ in range(TRANSACTIONS_A_PASS):
        with club.database.write() as session:
            if not _count_some(session, championship_id):
                break
    crowning.settle_due(club)


def _count_some(session: Session, championship_id: int) -> bool:
    """Whether there are more."""
    row = session.get(ChampionshipRow, championship_id)
    if row is None or (so_far := row.counted_up_to) is None:
        return False
    next_up = _concerned(row).where(PlayerRow.id > so_far).order_by(PlayerRow.id)
    batch = session.scalars(next_up.limit(PLAYERS_A_TRANSACTION)).all()
    locked = lock_players(session, batch)
    hold_league(session, row.id)
    has_more = len(batch) == PLAYERS_A_TRANSACTION
    unmoved = update(ChampionshipRow).filter_by(id=row.id, counted_up_to=so_far)
    moved = unmoved.values(counted_up_to=batch[-1] if has_more else None)
    if session.connection().execute(moved).rowcount:
        entrants = _divisions(session, row, locked).items()
        _ENTER.run(session.connection(), [(each, row.id, place) for each, place in entrants])
        tallies.retally(session, locked)
    return has_more


def _concerned(row: ChampionshipRow) -> Select[int]:
    players = select(PlayerRow.id)
    if row.league_id is not None:
        return players.where(PlayerRow.id.in_(members_of(row.league_id)))
    if row.floors:
        return players
    puzzles = select(PuzzleRow.id).where(PuzzleRow.day.between(row.first_day, row.last_day))
    has_begun_one = (AttemptRow.player_id == PlayerRow.id, AttemptRow.puzzle_id.in_(puzzles))
    return players.where(exists().where(*has_begun_one))


def _divisions(session: Session, row: ChampionshipRow, player_ids: Sequence[int]) -> dict[int, int]:
    """Of those who need a row as entrants."""
    if row.league_id is not None:
        still_in = members_of(row.league_id).where(MemberRow.player_id.in_(player_ids))
        return dict.fromkeys(session.scalars(still_in), 1)
    if not row.floors:
        return {}
    return {
        player_id: 1 + sum(rating.value < floor for floor in row.floors)
        for player_id, rating in ratings_of(session, player_ids).items()
        if rating.value >= row.floors[-1]
    }


def _floors(session: Session, divisions: int, today: date) -> list[int]:
    """The ratings that split those who have played lately into equal parts."""
    if divisions == 1:
        return []
    lately = exists().where(
        ResultRow.player_id == PlayerRow.id, ResultRow.streak_day >= today - STILL_PLAYING
    )
    rated = ratings_of(session, session.scalars(select(PlayerRow.id).where(lately)).all())
    values = sorted((rating.value for rating in rated.values()), reverse=True)
    return [values[(len(values) * part - 1) // divisions] for part in range(1, divisions) if values]
