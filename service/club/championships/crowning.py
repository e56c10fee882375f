"""A championship's ending: it names the champions, gives them their badge, and announces them."""

from datetime import datetime, timedelta

from sqlalchemy import Select, delete, func, select, union, update
from sqlalchemy.orm import Session

from service.club.boards.board import value_of
from service.club.boards.tables import ScoreRow
from service.club.championships import badges
from service.club.championships.championships import CLOSES_AT, hold_league
from service.club.championships.tables import ChampionRow
from service.club.core.chores import Chore, do_due
from service.club.core.club import Club
from service.club.endings import ending
from service.club.leagues.groups import CHAMPIONSHIP_VIEW
from service.club.leagues.league_boards import members_of
from service.club.leagues.tables import GroupRow, LeagueRow, Story
from service.club.messaging import outbox, posts
from service.club.messaging.tables import PostRow, ScheduleRow, Topic
from service.club.players.players import lock_players
from service.club.players.tables import PlayerRow
from service.club.progress import tallies
from service.club.progress.tables import ChampionshipRow

# After this, a change of champion is put right wherever it shows, but is no longer news.
NEWS_FOR = timedelta(days=30)
ANNOUNCEMENT_KEEPS = timedelta(days=3)

Winner = tuple[int, int, int]
"""A player, their division and their total."""


def chore(club: Club) -> Chore:
    unsettled = (ChampionshipRow.to_settle > 0) & ChampionshipRow.counted_up_to.is_(None)
    return ending(club, ChampionshipRow.id, unsettled=unsettled, deadline=CLOSES_AT, settle=settle)


def settle_due(club: Club) -> None:
    """For an admin who has changed an outcome, and expects to see that at once."""
    do_due(club, [chore(club)])


def restore(club: Club) -> None:
    """For `rebuild`, once it has derived the standings."""
    settle_due(club)
    with club.database.write() as session:
        champions = session.scalars(select(ChampionRow.player_id).distinct()).all()
        badges.give(session, lock_players(session, champions), club.now())


def settle(club: Club, championship_id: int) -> None:
    """It stays due if its standings have changed while it waited for a lock."""
    now = club.now()
    with club.database.write() as session:
        row = session.get(ChampionshipRow, championship_id)
        if row is None:
            return
        taken_in, winners, before = row.to_settle, _winners(session, row), _crowned(session, row)
        concerned = lock_players(session, [player_id for player_id, _, _ in winners | before])
        hold_league(session, row.id)
        unchanged = update(ChampionshipRow).filter_by(id=row.id, to_settle=taken_in)
        done = unchanged.values(settled=True, to_settle=0)
        if not taken_in or not session.connection().execute(done).rowcount:
            return
        session.execute(delete(ChampionRow).filter_by(championship_id=row.id))
        session.add_all(
            ChampionRow(championship_id=row.id, player_id=each, division=division, total=total)
            for each, division, total in winners
            if each in concerned
        )
        badges.give(session, concerned, now)
        badges.take_back(
            session, {each for each, _, _ in before} - {each for each, _, _ in winners}
        )
        rewrite_posts(session, row.id, now)
        if {winner[:2] for winner in winners} != {winner[:2] for winner in before}:
            row.verdicts += 1
            if now < row.closes_at + NEWS_FOR:
                _announce(session, row, now)


def reopen(club: Club) -> None:
    """Those that a clock which ran ahead has settled. Their standings then need a `rebuild`."""
    now = club.now()
    too_soon = select(ChampionshipRow).where(ChampionshipRow.settled, now < CLOSES_AT)
    with club.database.write() as session:
        for row in session.scalars(too_soon).all():
            champions = lock_players(session, [each for each, _, _ in _crowned(session, row)])
            session.execute(delete(ChampionRow).filter_by(championship_id=row.id))
            badges.take_back(session, champions)
            rewrite_posts(session, row.id, now)
            row.settled, row.to_settle, row.verdicts = False, 1, row.verdicts + 1


def is_the_latest(club: Club, championship_id: int, verdict: int) -> bool:
    """An announcement that has been overtaken on its way is not made."""
    latest = select(ChampionshipRow.verdicts).filter_by(id=championship_id)
    with club.database.glance() as connection:
        return connection.scalar(latest) == verdict


def rewrite_posts(session: Session, championship_id: int, now: datetime) -> None:
    posts.rewrite(session, now, PostRow.view.startswith(f"{CHAMPIONSHIP_VIEW}:{championship_id}:"))


def _winners(session: Session, row: ChampionshipRow) -> set[Winner]:
    """Equal totals share a title."""
    winners = set()
    for division in range(1, row.divisions + 1):
        on_board = ScoreRow.board == tallies.terms_of(row).board(division).key
        best = select(func.min(ScoreRow.score)).where(on_board).correlate(None).scalar_subquery()
        first = select(ScoreRow.player_id, ScoreRow.score).where(on_board, ScoreRow.score == best)
        winners |= {(each, division, value_of(score)) for each, score in session.execute(first)}
    return winners


def _crowned(session: Session, row: ChampionshipRow) -> set[Winner]:
    crowned = select(ChampionRow.player_id, ChampionRow.division, ChampionRow.total)
    found = session.execute(crowned.filter_by(championship_id=row.id))
    return {(player_id, division, total) for player_id, division, total in found}


def _announce(session: Session, row: ChampionshipRow, now: datetime) -> None:
    subject, until = f"{row.id}:{row.verdicts}", now + ANNOUNCEMENT_KEEPS
    outbox.post_to_all(session, _audience(row), Topic.CHAMPIONSHIP, subject, until, now)


def _audience(row: ChampionshipRow) -> Select[int]:
    """Those who stand in it, and its group, or for the club's, whoever gets the daily puzzles."""
    standing = select(PlayerRow.telegram_id.label("chat_id")).join(ScoreRow)
    standing = standing.where(ScoreRow.board == tallies.terms_of(row).board().key)
    if row.league_id is None:
        quiet = select(LeagueRow.chat_id).join(GroupRow).where(GroupRow.story == Story.OFF)
        others = select(ScheduleRow.chat_id).filter_by(topic=Topic.DAILY)
        chats = union(standing, others.where(ScheduleRow.chat_id.not_in(quiet))).subquery()
    else:
        members = standing.where(PlayerRow.id.in_(members_of(row.league_id)))
        chats = union(members, select(LeagueRow.chat_id).filter_by(id=row.league_id)).subquery()
    return select(chats.c.chat_id).where(chats.c.chat_id.is_not(None))
