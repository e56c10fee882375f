"""Clubs of any size with the same last three days, in which every feature has been used."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import func, insert, literal, select, update

from benchmarks.growth import past
from benchmarks.growth.past import RIVAL, VIEWER, Size
from harness.club import ADMIN_ID, Clock, open_today, puzzle_id, run_scheduler, solution
from harness.databases import sqlite_url
from service.club.account import linking
from service.club.admin import admin_access
from service.club.announcements import announcements
from service.club.calendar import days, publish
from service.club.calendar.special_tables import SpecialRow
from service.club.championships import organising
from service.club.championships.drafts import Draft
from service.club.core.cache import Cache
from service.club.core.club import Club
from service.club.drills import dealing
from service.club.duels import challenges
from service.club.imports import reading
from service.club.leagues import groups, league_members, leagues
from service.club.leagues.tables import GroupRow, MemberRow
from service.club.membership import invitations
from service.club.play import answers, attempts, practice, recognising
from service.club.players import players
from service.club.players.tables import PlayerRow
from service.club.specials import publishing
from service.club.time_attack import time_attack
from service.club.two_players import two_players
from service.club.upkeep import rebuilding
from service.club.wiring import HOOKS
from service.db.database import Database
from service.db.schema import migrate
from service.puzzles.catalogue import DEFAULT_LINEUP, KIND_OF

LINEUP = (*DEFAULT_LINEUP, "diagonal-easy")
FIRST_DAY = date(2027, 1, 13)
"""The first with real puzzles. It has closed by the third, which is today."""
GROUP_CHAT = -5_000_000_001
IN_THE_GROUP = 10
"""One player in so many."""


class NoCache(Cache):
    def keep(self, key: Hashable, value: object, as_of: datetime) -> None:
        pass


@dataclass(frozen=True)
class Scene:
    club: Club
    clock: Clock
    token: str
    """The viewer's, who is an admin too."""
    values: dict[str, Any]
    """For the variable parts of addresses: by name, or by the part of the address up to there."""


def open_club(file: Path) -> tuple[Club, Clock]:
    clock = Clock()
    clock.set(f"{FIRST_DAY} 12:00")
    club = Club(
        Database(sqlite_url(file)),
        UTC,
        LINEUP,
        HOOKS,
        admin_chats=frozenset({ADMIN_ID}),
        pooled_levels=(),
        now=clock,
        random=Random(2027),
        cache=NoCache(),
    )
    return club, clock


def found(file: Path) -> None:
    """Two players, and the puzzles that all sizes share."""
    club, clock = open_club(file)
    migrate(club.database)
    for name in ("Ada", "Bo"):
        players.register(club, name)
    with club.database.write() as session:
        session.execute(update(PlayerRow).filter_by(id=VIEWER).values(telegram_id=ADMIN_ID))
    for _ in range(3):
        for day, level in publish.empty_slots(club, publish.plan_days(club)):
            publish.fill_slot(club, day, level)
        clock.advance(days=1)
    club.database.close()


def grow(file: Path, size: Size) -> None:
    club, _ = open_club(file)
    past.fill(club, size)
    rebuilding.rebuild(club)
    club.database.close()


def furnish(file: Path) -> Scene:
    """The viewer has solved every daily but yesterday's and today's."""
    club, clock = open_club(file)
    open_today(club)
    reviewed = {level: _solve(club, clock, VIEWER, puzzle_id(club, level)) for level in LINEUP}
    for _ in range(2):
        clock.advance(days=1)
        open_today(club)
    values = _play(club, clock) | _organise(club)
    values |= {"date": FIRST_DAY, "attempt_id": reviewed["easy"], "player_id": VIEWER}
    values |= {"puzzle_id": puzzle_id(club, "easy", FIRST_DAY), "slug": "x-wing"}
    for _ in range(3):
        run_scheduler(club)
    token = linking.use_link(club, linking.new_link(club, VIEWER), None).token
    return Scene(club, clock, token, values | {"filename": "css/profile.css"})


def fresh_links(club: Club) -> dict[str, str]:
    """The values that last only ten minutes."""
    return {
        "/sign-in/": linking.new_link(club, VIEWER),
        "/admin/enter/": admin_access.new_link(club, "root"),
    }


def _solve(club: Club, clock: Clock, player_id: int, its_id: int) -> int:
    attempt = attempts.start(club, player_id, its_id).attempt
    clock.advance(seconds=400)
    answers.submit(club, player_id, attempt.id, solution(club, its_id))
    return attempt.id


def _play(club: Club, clock: Clock) -> dict[str, Any]:
    # The chat reads the grids of the latest attempts, and those of the past are no real puzzles.
    for _ in range(recognising.RECENT_ATTEMPTS - len(LINEUP)):
        _solve(club, clock, VIEWER, practice.take(club, "mini"))
    duel = challenges.accept(club, RIVAL, challenges.challenge(club, VIEWER, "mini").secret or "")
    for player_id in (VIEWER, RIVAL):
        _solve(club, clock, player_id, duel.puzzle.id)
    run = time_attack.stop(club, VIEWER, time_attack.start(club, VIEWER).id)
    challenge = challenges.challenge(club, RIVAL, "mini").secret
    league = leagues.create(club, VIEWER, "Class 4B")
    for player_id in range(RIVAL, past.LEAGUE_SIZE + 1):
        league_members.join(club, league.secret or "", player_id)
    group = groups.register(club, GROUP_CHAT, "Everybody", None)
    everybody = select(func.max(PlayerRow.id))
    some = select(literal(group.id), PlayerRow.id).where(PlayerRow.id % IN_THE_GROUP == VIEWER)
    with club.database.write() as session:
        session.execute(insert(MemberRow).from_select(["league_id", "player_id"], some))
        session.execute(update(GroupRow).values(asked_up_to=everybody.scalar_subquery()))
    return {
        "duel_id": duel.id,
        "run_id": run.id,
        "league_id": league.id,
        "group_id": group.id,
        "game_id": two_players.start(club, VIEWER, "mini", (None, None)).id,
        "/drills/": dealing.deal(club, VIEWER, "x-wing"),
        "/steps": practice.start(club, VIEWER, "easy").attempt.puzzle.id,
        **dict.fromkeys(("/challenge/", "/api/v1/challenges/"), challenge),
        **dict.fromkeys(("/leagues/join/", "/api/v1/league-invitations/"), league.secret),
    }


def _organise(club: Club) -> dict[str, Any]:
    today, plan = days.today(club).date, publishing.plan(club, "Winter Special")
    mini, easy = (KIND_OF[level].generate(level, club.random) for level in ("mini", "easy"))
    with club.database.write() as session:
        special = publishing.publish(session, club, plan, [mini], "root")
        # Or the bot would be telling every subscriber while it is timed.
        session.execute(update(SpecialRow).values(announced=True))
    cup = Draft("Winter Cup", today - timedelta(14), today + timedelta(14), divisions=2)
    invitation = invitations.issue(club, "root").secret
    return {
        "special_id": special.id,
        "championship_id": organising.create(club, cup, "root"),
        "announcement_id": announcements.draft(club, "News").id,
        "import_id": reading.read(club, easy.grid, "root", None),
        **dict.fromkeys(("/invite/", "/api/v1/invitations/"), invitation),
    }
