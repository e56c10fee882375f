"""Decide a duel, and tell its players. Whoever changes one has both of them locked."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import ColumnElement, literal, select
from sqlalchemy.orm import Session

from service.club.attempts import timing
from service.club.attempts.tables import AttemptRow, State
from service.club.core.club import Club
from service.club.duels.tables import DuelRow, Ending, OpenChallengeRow
from service.club.endings import has_passed
from service.club.messaging import outbox, posts
from service.club.messaging.outbox import Letter, Topic
from service.club.play.access import attempts_at
from service.club.players.players import lock_players
from service.club.players.tables import PlayerRow
from service.club.progress import achievements
from service.db.base import Instant

NEWS_KEEPS = timedelta(days=2)
DUEL_WON = "duel_won"
BY_THE_DEADLINE = (Ending.OUT_OF_TIME, Ending.NO_WINNER)

Mark = int | Ending | None
"""A score that counts, or the way in which a player has lost; None while they may still finish."""


class News(StrEnum):
    INVITED = "invited"
    ACCEPTED = "accepted"
    OVER = "over"


def lock(session: Session, which: ColumnElement[bool], *also: int) -> DuelRow | None:
    """The duel, with its players and `also` locked in order, so two finishes cannot deadlock."""
    query = select(DuelRow).where(which).execution_options(populate_existing=True)
    while duel := session.scalar(query):
        seats = duel.seats
        with session.begin_nested() as savepoint:
            lock_players(session, (*seats, *also))
            if session.scalar(query) and duel.seats == seats:
                return duel
            # A seat changed hands during the wait. Let go, and start again in the right order.
            savepoint.rollback()
    return None


def seat(session: Session, puzzle_id: int, player_id: int) -> int | None:
    has_accepted = DuelRow.accepted & (DuelRow.rival_id == player_id)
    theirs = select(DuelRow.id).where((DuelRow.challenger_id == player_id) | has_accepted)
    return session.scalar(theirs.filter_by(puzzle_id=puzzle_id))


@contextmanager
def finishing(club: Club, contest_id: int, attempt_id: int) -> Iterator[Session]:
    with club.database.write() as session:
        duel = lock(session, DuelRow.id == contest_id)
        yield session
        if duel:
            attempt = session.get_one(AttemptRow, attempt_id)
            if duel.ending in BY_THE_DEADLINE and _is_late_news(club, duel, attempt):
                _reopen(session, duel)
            settle(session, club, duel, finisher=attempt)


def _is_late_news(club: Club, duel: DuelRow, attempt: AttemptRow) -> bool:
    sent_at = attempt.finished_at if attempt.state is State.SOLVED else None
    return sent_at is not None and sent_at < duel.closes_at <= club.now()


def _reopen(session: Session, duel: DuelRow) -> None:
    """Take back a verdict that was given without an answer which had been sent in time."""
    if winner_id := duel.winner_id:
        other_wins = select(DuelRow.id).filter_by(winner_id=winner_id).where(DuelRow.id != duel.id)
        if session.scalar(other_wins.limit(1)) is None:
            achievements.revoke(session, winner_id, [DUEL_WON])
    offered_since = select(DuelRow.id).filter_by(rematch_of=duel.rematch_of, ending=None)
    if duel.rematch_of and session.scalar(offered_since):
        duel.rematch_of = None  # A duel has only one rematch that is open.
    duel.ending = duel.winner_id = None
    outbox.forget(session, _chats_of(session, duel.seats), Topic.DUEL, f"{duel.id}:{News.OVER}")


def settle(
    session: Session,
    club: Club,
    duel: DuelRow,
    quitter_id: int | None = None,
    finisher: AttemptRow | None = None,
) -> None:
    """End the duel, if nothing that is still to happen can change how it ends."""
    if duel.ending:
        return
    now = club.now()
    time_is_up = session.scalars(select(has_passed(literal(duel.closes_at, Instant), now))).one()
    first, second = (
        Ending.FORFEIT
        if player_id and player_id == quitter_id
        else _mark(session, club, duel, player_id, time_is_up)
        for player_id in duel.seats
    )
    if duel.accepted:
        duel.ending, winner = _decide(first, second)
        duel.winner_id = None if winner is None else duel.seats[winner]
    elif quitter_id and quitter_id == duel.rival_id:
        duel.ending = Ending.DECLINED
    elif duel.deserted or quitter_id or first is Ending.FORFEIT:
        duel.ending = Ending.CALLED_OFF
    elif time_is_up:
        duel.ending = Ending.LAPSED
    if duel.winner_id:
        earned = [(duel.winner_id, DUEL_WON)]
        if finisher and finisher.player_id == duel.winner_id:
            achievements.grant(session, earned, now, attempt_id=finisher.id)
        else:
            achievements.grant(session, earned, now, contest_id=duel.id)
    if duel.ending:
        announce(session, duel, News.OVER, now, *duel.seats)


def _mark(
    session: Session, club: Club, duel: DuelRow, player_id: int | None, time_is_up: bool
) -> Mark:
    attempt = session.scalar(attempts_at(player_id, duel.puzzle_id))
    if player_id is None or (attempt and attempt.state is State.GIVEN_UP):
        return Ending.FORFEIT
    if attempt and (at := attempt.finished_at) and at < duel.closes_at:
        if attempt.untimed:
            return Ending.UNTIMED
        too_fast = timing.is_too_fast(club, attempt, at)
        return Ending.TOO_FAST if too_fast else timing.score_ms(attempt, at)
    return Ending.OUT_OF_TIME if time_is_up else None


def _decide(first: Mark, second: Mark) -> tuple[Ending | None, int | None]:
    """The ending, and the winner's seat. Only a forfeit does not wait for the other to finish."""
    if None in (first, second) and Ending.FORFEIT not in (first, second):
        return None, None
    match first, second:
        case int(one), int(other):
            return (Ending.DRAW, None) if one == other else (Ending.SLOWER, int(other < one))
        case int() | Ending.UNTIMED, int() | Ending.UNTIMED:
            return Ending.UNTIMED, None
        case int() | Ending.UNTIMED | None, Ending() as fault if fault is not Ending.UNTIMED:
            return fault, 0
        case Ending() as fault, int() | Ending.UNTIMED | None:
            return fault, 1
    return Ending.NO_WINNER, None


def announce(
    session: Session, duel: DuelRow, news: News, now: datetime, *player_ids: int | None
) -> None:
    letters = [
        Letter(chat_id, Topic.DUEL, f"{duel.id}:{news}", now + NEWS_KEEPS)
        for chat_id in _chats_of(session, player_ids)
    ]
    outbox.post(session, letters, now, urgent=True)
    if group := session.get(OpenChallengeRow, duel.id):
        posts.refresh(session, group.chat_id, challenge_view(duel.id), now)
        if news is News.OVER and duel.accepted:
            posts.publish(session, group.chat_id, f"verdict:{duel.id}", now)


def challenge_view(duel_id: int) -> str:
    return f"challenge:{duel_id}"


def _chats_of(session: Session, player_ids: Collection[int | None]) -> list[int]:
    chats = select(PlayerRow.telegram_id).where(PlayerRow.id.in_(player_ids))
    return list(filter(None, session.scalars(chats)))
