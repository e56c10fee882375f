"""The games that wait for a player, besides the dailies."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import case, select
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.puzzles import Listed
from service.club.core.club import Club
from service.club.duels.tables import DuelRow
from service.club.duels.views import has_player
from service.club.play import practice
from service.club.players.naming import Company, Person
from service.club.players.tables import PlayerRow
from service.club.time_attack.attack_runs import latest_run
from service.club.two_players import two_players
from service.text.phrases import Text

# A game with no deadline is taken as abandoned after this, and is left to its own page.
STILL_OF_INTEREST = timedelta(days=7)


@dataclass(frozen=True)
class WaitingDuel:
    id: int
    puzzle: Listed
    rival: str | Text | None
    """None while nobody has accepted the player's challenge."""
    is_offer: bool
    """Whether it is a rematch that the player has yet to accept."""
    begun: bool
    closes_in: timedelta


@dataclass(frozen=True)
class Waiting:
    run_is_on: bool = False
    duels: tuple[WaitingDuel, ...] = ()
    """The one that closes first comes first."""
    practice_games: tuple[practice.Unfinished, ...] = ()
    games_for_two: tuple[two_players.Game, ...] = ()


def waiting(club: Club, player_id: int | None) -> Waiting:
    if player_id is None:
        return Waiting()
    now = club.now()
    with club.database.read() as session:
        run = latest_run(session, player_id)
        run_is_on = run is not None and not run.is_over(now)
        duels = _duels(session, player_id, now)
    since = now - STILL_OF_INTEREST
    return Waiting(
        run_is_on,
        duels,
        tuple(each for each in practice.unfinished(club, player_id) if each.touched_at > since),
        tuple(each for each in two_players.unfinished(club, player_id) if each.touched_at > since),
    )


def _duels(session: Session, player_id: int, now: datetime) -> tuple[WaitingDuel, ...]:
    """Those in which the next step is the player's."""
    is_challenger = DuelRow.challenger_id == player_id
    their_attempt = (AttemptRow.puzzle_id == DuelRow.puzzle_id) & (
        AttemptRow.player_id == player_id
    )
    not_begun_but_due = AttemptRow.id.is_(None) & (DuelRow.accepted | ~is_challenger)
    rows = session.execute(
        select(DuelRow, PlayerRow, AttemptRow.id)
        .select_from(DuelRow)
        .outerjoin(
            PlayerRow,
            PlayerRow.id == case((is_challenger, DuelRow.rival_id), else_=DuelRow.challenger_id),
        )
        .outerjoin(AttemptRow, their_attempt)
        .where(has_player(player_id), DuelRow.ending.is_(None), ~DuelRow.deserted)
        .where(DuelRow.closes_at > now, not_begun_but_due | (AttemptRow.state == State.OPEN))
        .order_by(DuelRow.closes_at, DuelRow.id)
    ).all()
    company = Company((Person.of(rival) for _, rival, _ in rows if rival), player_id)
    return tuple(
        WaitingDuel(
            id=duel.id,
            puzzle=Listed.of(duel.puzzle),
            rival=company.name_of(Person.of(rival)) if rival else None,
            is_offer=not duel.accepted and duel.challenger_id != player_id,
            begun=attempt_id is not None,
            closes_in=duel.closes_at - now,
        )
        for duel, rival, attempt_id in rows
    )
