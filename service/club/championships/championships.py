"""Find the championships that somebody may see. A league's are for its members alone."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from sqlalchemy import ColumnElement, func, select, true
from sqlalchemy.orm import Session

from service.club.calendar.days import date_today
from service.club.calendar.tables import DayRow
from service.club.championships.description import Champion, Championship, Phase
from service.club.championships.tables import ChampionRow
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.core.paging import PAGE, Page, newest, page_of
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.players.naming import PERSON, Company, Person
from service.club.players.tables import PlayerRow
from service.club.progress.tables import ChampionshipRow
from service.club.progress.tallies import OF_THE_CLUB, terms_of
from service.db.base import is_id
from service.text.phrases import Phrase

Audience = ColumnElement[bool]
"""The championships that somebody may see."""
ADMINS: Audience = true()

CLOSES_AT = func.coalesce(
    select(DayRow.closes_at)
    .where(DayRow.day == ChampionshipRow.last_day)
    .correlate(ChampionshipRow)
    .scalar_subquery(),
    ChampionshipRow.closes_at,
)
JUST_WON_FOR = timedelta(days=3)
_WAS_WON = ChampionshipRow.id.in_(select(ChampionRow.championship_id))
_DESCRIBED = select(ChampionshipRow, LeagueRow.title, CLOSES_AT).outerjoin(LeagueRow)


def seen_by(player_id: int | None) -> Audience:
    theirs = select(MemberRow.league_id).filter_by(player_id=player_id)
    return OF_THE_CLUB | ChampionshipRow.league_id.in_(theirs) if player_id else OF_THE_CLUB


def owned_by(player_id: int) -> Audience:
    theirs = select(MemberRow.league_id).filter_by(player_id=player_id, is_owner=True)
    return ChampionshipRow.league_id.in_(theirs)


def seen_in(group_id: int) -> Audience:
    return OF_THE_CLUB | of_league(group_id)


def of_league(league_id: int) -> Audience:
    return ChampionshipRow.league_id == league_id


def championship(
    club: Club, championship_id: int, audience: Audience, viewer_id: int | None = None
) -> Championship:
    with club.database.read() as session:
        today = date_today(session, club)
        return find(session, today, championship_id, audience, viewer_id)


def find(
    session: Session, today: date, championship_id: int, audience: Audience, viewer_id: int | None
) -> Championship:
    wanted = _DESCRIBED.where(ChampionshipRow.id == championship_id, audience)
    if is_id(championship_id) and (rows := session.execute(wanted).all()):
        return _described(session, today, rows, viewer_id)[0]
    raise no_such_championship()


def hold_league(session: Session, championship_id: int) -> None:
    """Call this after locking players, and before changing the championship's row.

    PostgreSQL would else take this lock to check that row's key, out of order with a new member.
    """
    its = select(LeagueRow.id).join(ChampionshipRow).where(ChampionshipRow.id == championship_id)
    session.execute(its.with_for_update(of=LeagueRow, read=True, key_share=True))


def no_such_championship() -> NotFound:
    return NotFound(Phrase("There is no such championship, or it has been cancelled."))


def page(
    club: Club,
    audience: Audience,
    viewer_id: int | None = None,
    before: int | None = None,
    size: int = PAGE,
) -> Page[Championship]:
    """The newest first."""
    with club.database.read() as session:
        today = date_today(session, club)
        rows = session.execute(newest(_DESCRIBED.where(audience), ChampionshipRow.id, before, size))
        return page_of(_described(session, today, rows.all(), viewer_id), size)


def hall_of_fame(
    club: Club, audience: Audience, viewer_id: int | None = None, before: int | None = None
) -> Page[Championship]:
    return page(club, audience & _WAS_WON, viewer_id, before)


def current(club: Club, audience: Audience, limit: int = 100) -> Sequence[Championship]:
    """Those that are not final, the one that ends first coming first."""
    wanted = _DESCRIBED.where(audience, ~ChampionshipRow.settled).limit(limit)
    with club.database.read() as session:
        today = date_today(session, club)
        order = (ChampionshipRow.first_day > today, ChampionshipRow.last_day, ChampionshipRow.id)
        return _described(session, today, session.execute(wanted.order_by(*order)).all(), None)


def latest(
    club: Club, audience: Audience, limit: int, viewer_id: int | None = None
) -> Sequence[Championship]:
    """Those just won and the current ones, up to `limit` of each, or else the last to end.

    So a monthly one's champion is seen, although the next month's has begun.
    """
    just_won = _WAS_WON & (club.now() - JUST_WON_FOR < CLOSES_AT)
    going_on = current(club, audience, limit)
    ended = _DESCRIBED.where(audience, ChampionshipRow.settled)
    ended = ended.order_by(ChampionshipRow.last_day.desc(), ChampionshipRow.id)
    with club.database.read() as session:
        rows = session.execute(ended.where(just_won).limit(limit)).all()
        if not (rows or going_on):
            rows = session.execute(ended.limit(1)).all()
        today = date_today(session, club)
        return [*_described(session, today, rows, viewer_id), *going_on]


def _described(
    session: Session,
    today: date,
    rows: Sequence[tuple[ChampionshipRow, str | None, datetime]],
    viewer_id: int | None,
) -> list[Championship]:
    crowned = defaultdict(list)
    if settled := [row.id for row, _, _ in rows if row.settled]:
        for champion, *person in session.execute(
            select(ChampionRow, *PERSON)
            .join(PlayerRow)
            .where(ChampionRow.championship_id.in_(settled))
            .order_by(ChampionRow.division, ChampionRow.player_id)
        ):
            crowned[champion.championship_id].append((champion, Person._make(person)))
    company = Company((person for won in crowned.values() for _, person in won), viewer_id)

    def champions_of(row: ChampionshipRow) -> tuple[Champion, ...]:
        return tuple(
            Champion(
                company.name_of(person),
                champion.division if row.divisions > 1 else None,
                champion.total,
                person.id == viewer_id,
            )
            for champion, person in crowned[row.id]
        )

    return [
        Championship(
            id=row.id,
            title=row.title,
            terms=terms_of(row),
            league_id=row.league_id,
            league=league,
            monthly=row.monthly is not None,
            phase=_phase(row, today),
            closes_at=closes_at,
            is_counting=row.counted_up_to is not None and row.first_day < today,
            champions=champions_of(row),
            company=company,
        )
        for row, league, closes_at in rows
    ]


def _phase(row: ChampionshipRow, today: date) -> Phase:
    if row.settled:
        return Phase.FINAL
    if today < row.first_day:
        return Phase.COMING
    return Phase.RUNNING if today <= row.last_day else Phase.CLOSING
