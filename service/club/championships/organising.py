"""Make a championship, stop it repeating, or cancel it."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from service.club.boards import scores
from service.club.calendar import week_plan
from service.club.calendar.days import date_today, find_day
from service.club.championships import badges, counting, crowning, drafts
from service.club.championships.championships import hold_league, no_such_championship
from service.club.championships.drafts import Draft
from service.club.championships.tables import ChampionRow
from service.club.core import admin_log
from service.club.core.admin_log import ACTED_ON
from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid
from service.club.leagues import leagues
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.players.players import lock_players
from service.club.progress.tables import ChampionshipRow
from service.club.progress.tallies import terms_of
from service.db.base import is_id
from service.db.database import upsert
from service.text.phrases import Phrase

# Each is a row that its players' solves must write.
MOST_OF_THE_CLUB, MOST_OF_A_LEAGUE = 12, 3
MOST_HOSTS = 200
NO_SUCH_HOST = Phrase("There is no such league or group.")


@dataclass(frozen=True)
class Owner:
    """A player, who may organise for the leagues that they own."""

    player_id: int


Organiser = str | Owner
"""A string is an admin's name for the log."""


class Host(NamedTuple):
    """A league or a group."""

    id: int
    title: str
    is_group: bool
    size: int


def create(club: Club, draft: Draft, by: Organiser, request: str | None = None) -> int:
    """Results from its first day on count, even if that is past."""
    with club.database.write() as session:
        today = date_today(session, club)
        draft = drafts.checked(draft, today, week_plan.levels_offered(session, club))
        if isinstance(by, Owner) and draft.last_day < today:
            # It would be announced at once, and so escape the limit on unfinished ones.
            raise Invalid(Phrase("Only an admin can make one that is over already."))
        _lock_league(session, draft.league_id, by)
        if request and session.scalar(select(ChampionshipRow.id).filter_by(request=request)):
            raise Conflict(ACTED_ON)
        monthly = drafts.to_repeat(draft) if draft.monthly else None
        made = _store(session, club, draft, monthly, request)
        if made is None:
            raise Conflict(Phrase("A championship with that title and first day exists already."))
        _keep_within_the_limit(session, draft.league_id)
        _log(session, club, by, "championship", session.get_one(ChampionshipRow, made))
    counting.count(club, made)
    return made


def stop_repeating(club: Club, championship_id: int, by: Organiser) -> None:
    """The present one goes on to its end. The id may be an earlier month's, from an old button."""
    with club.database.write() as session:
        named = _locked(session, championship_id, by)
        series = select(ChampionshipRow).filter_by(league_id=named.league_id, title=named.title)
        since = series.where(ChampionshipRow.id >= named.id, ChampionshipRow.monthly.is_not(None))
        oldest = since.order_by(ChampionshipRow.id).limit(1).with_for_update(key_share=True)
        if row := session.scalar(oldest):
            row.monthly = None
            _log(session, club, by, "stop repeating", row)


def cancel(club: Club, championship_id: int, by: Organiser, reason: str = "") -> None:
    """It goes with its standings, and nobody wins it. The results stay.

    An admin can cancel even a final one, since one made with past dates is final at once.
    """
    with club.database.write() as session:
        champions = set(lock_players(session, _champions(session, championship_id)))
        row = _locked(session, championship_id, by)
        if row.settled and isinstance(by, Owner):
            raise Conflict(Phrase("That championship is over, so it stays."))
        if not champions.issuperset(_champions(session, row.id)):
            raise Conflict(Phrase("That championship has just been settled. Look at it again."))
        has_begun = row.first_day <= date_today(session, club)
        if has_begun and not isinstance(by, Owner):
            reason = admin_log.stated_reason(reason)
        _log(session, club, by, "cancel", row, reason)
        scores.remove_boards(session, terms_of(row).keys)
        crowning.rewrite_posts(session, row.id, club.now())
        session.delete(row)
        session.flush()
        badges.take_back(session, champions)


def repeat(club: Club, championship_id: int) -> None:
    """The next month's takes over the repeating."""
    with club.database.write() as session:
        hold_league(session, championship_id)
        row = session.get(ChampionshipRow, championship_id, with_for_update=True)
        if row is None or row.monthly is None:
            return
        monthly, row.monthly = row.monthly, None
        first, last, best_days = monthly
        first_day, last_day = drafts.next_dates(row.last_day, first, last)
        best_days = min(best_days, (last_day - first_day).days + 1)
        terms = (row.title, first_day, last_day, terms_of(row).levels, best_days)
        draft = Draft(*terms, divisions=row.divisions, league_id=row.league_id)
        made = _store(session, club, draft, monthly)
    if made:
        counting.count(club, made)


def hosts(club: Club, by: Organiser) -> list[Host]:
    """Whom they can make one for: the groups first, and then the largest leagues."""
    size = select(func.count()).where(MemberRow.league_id == LeagueRow.id).scalar_subquery()
    found = select(LeagueRow.id, LeagueRow.title, LeagueRow.chat_id.is_not(None), size)
    if isinstance(by, Owner):
        theirs = select(MemberRow.league_id).filter_by(player_id=by.player_id, is_owner=True)
        found = found.where(LeagueRow.id.in_(theirs))
    order = (LeagueRow.chat_id.is_(None), size.desc(), LeagueRow.id)
    with club.database.read() as session:
        return list(map(Host._make, session.execute(found.order_by(*order).limit(MOST_HOSTS))))


def _champions(session: Session, championship_id: int) -> list[int]:
    crowned = select(ChampionRow.player_id).filter_by(championship_id=championship_id)
    return list(session.scalars(crowned)) if is_id(championship_id) else []


def _store(
    session: Session,
    club: Club,
    draft: Draft,
    monthly: list[int] | None,
    request: str | None = None,
) -> int | None:
    """None if it exists already."""
    return session.scalar(
        upsert(session, ChampionshipRow)
        .values(vars(draft) | {"levels": ",".join(draft.levels or ()), "monthly": monthly})
        .values(closes_at=find_day(session, draft.last_day, club.zone).closes_at)
        .values(request=request, counted_up_to=0)
        .on_conflict_do_nothing()
        .returning(ChampionshipRow.id)
    )


def _lock_league(session: Session, league_id: int | None, by: Organiser) -> None:
    """Whoever is joining it then either sees the new championship, or is seen by its count."""
    if isinstance(by, Owner):
        if league_id is None:
            raise Invalid(Phrase("Only an admin can make a championship for the whole club."))
        leagues.owned_league(session, league_id, by.player_id)
    elif league_id is not None:
        wanted = select(LeagueRow.id).filter_by(id=league_id).with_for_update()
        if not is_id(league_id) or session.scalar(wanted) is None:
            raise Invalid(NO_SUCH_HOST)


def _locked(session: Session, championship_id: int, by: Organiser) -> ChampionshipRow:
    wanted = select(ChampionshipRow).filter_by(id=championship_id)
    if not is_id(championship_id):
        raise no_such_championship()
    if isinstance(by, Owner):
        league_id = session.scalar(wanted.with_only_columns(ChampionshipRow.league_id))
        if not (league_id and leagues.is_member(session, league_id, by.player_id)):
            raise no_such_championship()
        leagues.owned_league(session, league_id, by.player_id)
    if row := session.scalar(wanted.with_for_update(key_share=True)):
        return row
    raise no_such_championship()


def _keep_within_the_limit(session: Session, league_id: int | None) -> None:
    theirs = select(func.count(ChampionshipRow.id)).filter_by(league_id=league_id, settled=False)
    most = MOST_OF_THE_CLUB if league_id is None else MOST_OF_A_LEAGUE
    if session.scalars(theirs).one() > most:
        raise Conflict(
            Phrase("At most {count} championships can be under way or planned at once.", count=most)
        )


def _log(
    session: Session, club: Club, by: Organiser, action: str, row: ChampionshipRow, reason: str = ""
) -> None:
    if not isinstance(by, Owner):
        details = f"championship {row.id}: {row.title}, {row.first_day} to {row.last_day}"
        admin_log.record(session, club.now(), by, action, details, reason)
