"""A club's past, stored in bulk. Each part grows with the players, the days, or both."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Text, case, cast, insert, literal, select, update
from sqlalchemy.orm import Session

from harness.history import give_history
from service.club.announcements.tables import AnnouncementRow
from service.club.attempts.tables import AttemptRow, Mode, State
from service.club.calendar import days
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import DayRow, Purpose, PuzzleRow
from service.club.championships.tables import ChampionRow
from service.club.core.club import Club
from service.club.core.tables import AdminActionRow
from service.club.duels.tables import DuelRow, Ending
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.membership.tables import AdmissionRow, InvitationRow
from service.club.messaging.tables import ChatRow, DeliveryRow, Fate, ScheduleRow, Topic
from service.club.players.tables import PlayerRow, TokenRow
from service.club.progress.standing import Standing
from service.club.progress.tables import ChampionshipRow, ResultRow
from service.club.time_attack.tables import AttackBestRow
from service.db.base import Table

VIEWER, RIVAL = 1, 2
LEAGUE_SIZE = 20
# Of the dailies, another player solves one in so many: in the past, and on the days to be played.
SELDOM, LATELY = 160, 4
TELEGRAM_IDS = 7_000_000_000


class Size(NamedTuple):
    players: int
    days: int


def fill(club: Club, size: Size) -> None:
    """The club has its first two players, and puzzles from today on. `rebuild` is to follow."""
    today = days.today(club).date
    past = [days.day_in_zone(today - timedelta(ago), club.zone) for ago in range(size.days, 0, -1)]
    give_history(club, [VIEWER], size.days, club.lineup)
    with club.database.write() as session:
        _enrol(session, range(RIVAL + 1, size.players + 1), today, club.now())
        _organise(session, past, club.lineup)
        _play_on_the_side(session, past)
        _let_the_others_play(session, today)
        _make_grids_readable(session, today)
        varied = _score_of(ResultRow.attempt_id + 0)
        session.execute(update(ResultRow).values(score_ms=varied, elapsed_ms=varied))


def _store(
    session: Session, table: type[Table], rows: Iterable[dict[str, Any]], **same: Any
) -> None:
    session.connection().execute(insert(table), [row | same for row in rows])


def _numbered(session: Session, table: Any, rows: Iterable[dict[str, Any]]) -> Sequence[int]:
    statement = insert(table).returning(table.id, sort_by_parameter_order=True)
    return session.scalars(statement, list(rows)).all()


def _score_of(number: ColumnElement[int]) -> ColumnElement[int]:
    return 120_000 + number * 7919 % 900_001


def _enrol(session: Session, ids: range, today: date, now: datetime) -> None:
    """Each is a member, subscribes, is in a league, and has a best at time attack."""
    named = ({"id": id_, "name": f"Player {id_}", "telegram_id": TELEGRAM_IDS + id_} for id_ in ids)
    _store(session, PlayerRow, named, joined_at=now)
    theirs = [{"player_id": id_} for id_ in ids]
    _store(session, AdmissionRow, theirs, admitted_at=now)
    _store(session, TokenRow, (row | {"digest": str(row)} for row in theirs), issued_at=now)
    bests = ({"player_id": id_, "time_ms": id_, "merit": 5_000_000 - id_} for id_ in ids)
    _store(session, AttackBestRow, bests, solved=5, set_at=now)

    chats = [{"chat_id": TELEGRAM_IDS + id_, "topic": Topic.DAILY} for id_ in ids]
    _store(session, ChatRow, ({"id": row["chat_id"]} for row in chats))
    later = now + timedelta(days=3)
    _store(
        session, ScheduleRow, chats, local_time=time(8), next_day=later.date(), next_due_at=later
    )
    for ahead in range(3):
        sent = dict.fromkeys(("posted_at", "due_at", "expires_at"), now + timedelta(ahead))
        _store(
            session,
            DeliveryRow,
            chats,
            subject=str(today + timedelta(ahead)),
            fate=Fate.SENT,
            **sent,
        )

    titles = ({"title": f"League {id_}"} for id_ in ids[::LEAGUE_SIZE])
    leagues = _numbered(session, LeagueRow, titles)
    seats = (row | {"league_id": leagues[n // LEAGUE_SIZE]} for n, row in enumerate(theirs))
    _store(session, MemberRow, seats)


def _organise(session: Session, past: list[days.Day], lineup: Sequence[str]) -> None:
    """A line of the log a day, a message and an invitation a week, and two contests a month."""
    acts = ({"at": day.opens_at} for day in past)
    _store(
        session, AdminActionRow, acts, admin="root", action="clear", details="player 2", reason=""
    )
    weeks, months = past[::7], past[:-30:30]
    told = (dict.fromkeys(("drafted_at", "sent_at"), day.opens_at) for day in weeks)
    _store(session, AnnouncementRow, told, text="News", chats=1, delivered=1)
    invited = ({"digest": str(day.date), "expires_at": day.ends_at} for day in weeks)
    _store(session, InvitationRow, invited, note="", people=1, used=1)

    spans = [
        {"title": "Cup", "first_day": day.date, "last_day": day.date, "closes_at": day.closes_at}
        for day in months
    ]
    terms = {"levels": ",".join(lineup), "best_days": 1, "divisions": 1}
    over = terms | {"settled": True, "to_settle": 0}
    won = _numbered(session, ChampionshipRow, (span | over for span in spans))
    titles = ({"championship_id": id_} for id_ in won)
    _store(session, ChampionRow, titles, player_id=VIEWER, division=1, total=1)
    words = {"author": "", "note": "", "announced": True}
    specials = (
        span | words | {"opens_at": day.opens_at, "ends_at": day.ends_at}
        for span, day in zip(spans, months, strict=True)
    )
    its = [{"special_id": id_} for id_ in _numbered(session, SpecialRow, specials)]
    _solved(session, Purpose.SPECIAL, months, its)


def _play_on_the_side(session: Session, past: list[days.Day]) -> None:
    """The viewer practises each day, and duels each week."""
    _solved(session, Purpose.PRACTICE, past, [{}] * len(past))
    weeks = past[::7]
    puzzle_ids = _solved(session, Purpose.DUEL, weeks, [{}] * len(weeks))
    duels = (
        {"puzzle_id": id_, "closes_at": day.closes_at}
        for id_, day in zip(puzzle_ids, weeks, strict=True)
    )
    seats = {"challenger_id": VIEWER, "rival_id": RIVAL, "winner_id": VIEWER}
    _store(session, DuelRow, duels, **seats, accepted=True, ending=Ending.OUT_OF_TIME)


def _solved(
    session: Session, purpose: Purpose, when: list[days.Day], columns: list[dict[str, Any]]
) -> Sequence[int]:
    """The ids of new minis, each with the viewer's solved attempt."""
    mini = {"purpose": purpose, "level": "mini", "solution": "", "rating": 1, "techniques": []}
    puzzles = (
        mini | more | {"grid": f"{day.date} {purpose}", "created_at": day.opens_at}
        for day, more in zip(when, columns, strict=True)
    )
    puzzle_ids = _numbered(session, PuzzleRow, puzzles)
    attempts = (
        {"puzzle_id": id_}
        | dict.fromkeys(("started_at", "touched_at", "finished_at"), day.opens_at)
        for id_, day in zip(puzzle_ids, when, strict=True)
    )
    solved = {"player_id": VIEWER, "mode": Mode(purpose), "state": State.SOLVED, "progress": ""}
    _store(session, AttemptRow, attempts, **solved)
    return puzzle_ids


def _make_grids_readable(session: Session, today: date) -> None:
    """Each is today's, with a number of its own in place of the first nine cells or first tile."""
    real = select(PuzzleRow.level, PuzzleRow.grid).filter_by(day=today)
    for level, grid in session.execute(real).all():
        rest = grid[min(9, len(grid.split()[0])) :]
        made_up = update(PuzzleRow).filter_by(level=level, solution="")
        session.execute(made_up.values(grid=cast(PuzzleRow.id + 10**8, Text) + rest))


def _let_the_others_play(session: Session, today: date) -> None:
    """And give a result to each attempt that has none."""
    one_in = case((PuzzleRow.day < today, SELDOM), else_=LATELY)
    attempt: dict[str, Any] = {"puzzle_id": PuzzleRow.id, "player_id": PlayerRow.id}
    attempt |= {"mode": literal("daily"), "state": literal("solved"), "progress": literal("")}
    attempt |= dict.fromkeys(("started_at", "touched_at", "finished_at"), DayRow.opens_at)
    played = (
        select(*(column.label(name) for name, column in attempt.items()))
        .join_from(PuzzleRow, DayRow)
        .join(PlayerRow, (PlayerRow.id + PuzzleRow.id) % one_in == 0)
        .where(PlayerRow.id > RIVAL)
    )
    session.execute(insert(AttemptRow).from_select(list(attempt), played))

    is_daily = PuzzleRow.day.is_not(None)
    result: dict[str, Any] = {
        "attempt_id": AttemptRow.id,
        "puzzle_id": PuzzleRow.id,
        "player_id": AttemptRow.player_id,
        "streak_day": PuzzleRow.day,
        "timed_level": case((is_daily, PuzzleRow.level)),
        "standing": case((is_daily, Standing.RANKED.value), else_=Standing.UNRANKED.value),
        "points": case((is_daily, 20 + AttemptRow.id % 61), else_=0),
        "new_record": literal(False),
        "elapsed_ms": literal(0),
        "score_ms": literal(0),
    }
    without = (
        select(*(column.label(name) for name, column in result.items()))
        .join_from(AttemptRow, PuzzleRow)
        .where(AttemptRow.id.not_in(select(ResultRow.attempt_id)))
    )
    session.execute(insert(ResultRow).from_select(list(result), without))
