"""Real ids and values for a fuzzer, which would otherwise meet little but 404 and 422."""

from datetime import date, timedelta
from functools import cache, cached_property
from typing import ClassVar

from harness.club import Member, open_today, puzzle_id, solution, with_mistake
from service.club.account import linking
from service.club.admin import admin_access, holidays
from service.club.announcements import announcements
from service.club.championships.organising import Owner
from service.club.imports import reading, waiting
from service.club.leagues import groups, league_members, leagues
from service.club.membership import invitations
from service.club.play import attempts, practice
from service.club.time_attack import time_attack
from service.puzzles.sudoku.solver import solutions
from tests.support import attacking, championships, drilling, duelling, own_puzzles, specials
from tests.support.turns import Table

CLOSED_DAY = date(2027, 1, 15)


class Scene:
    """A new player, with whatever a route asks for. Each method is named after a parameter."""

    WORDS: ClassVar = {
        "level": ["mini", "3x3"],
        "period": ["week", "month", "all", "streak"],
        "month": ["2027-01"],
        "slug": ["hidden-single", "x-wing"],
        "filename": ["js/pages/refresh.js"],
        "name": ["Ada", "艾达"],
        "reason": ["A test"],
        "measure": ["hide"],
        "ruling": ["clear"],
        "side": ["192"],
        "outcome": ["signed-out", "account-deleted"],
        "next": ["/recap"],
        "text": [own_puzzles.EASY],
        "position": [1],
        "force": [True],
        "count": [1],
        "digit": [1, 2, 3],
        "first_day": ["tomorrow", str(CLOSED_DAY)],
        "last_day": ["tomorrow", str(CLOSED_DAY)],
        "levels": [["mini"]],
        "best_days": [1],
        "divisions": [1, 2],
        "technique": ["x-wing", "hidden-single"],
        "depth": ["where", "technique", "step"],
        **{f"day-{weekday}": ["mini"] for weekday in range(7)},
    }

    def __init__(self, club, route):
        open_today(club)
        self.club, self.route = club, route
        self.me, self.rival = Member(club, "Ada"), Member(club, "Bo")
        self.real = cache(self.make)

    def make(self, name):
        """The likeliest to succeed comes first. Empty if there is no such thing."""
        make = vars(Scene).get(f"_{name}")
        return make(self) if callable(make) else self.WORDS.get(name, [])

    def _puzzle_id(self):
        if "/waiting" in self.route:
            own_puzzles.bring(self.club, *own_puzzles.grids("easy", 30))
            return [each.id for each in waiting.everything(self.club)]
        if self.route.startswith("/print"):
            return [puzzle_id(self.club, "easy", CLOSED_DAY)]
        over = self.me.start("mini")
        self.club.now.advance(seconds=30)
        self.me.finish(over)
        return [over.puzzle.id, puzzle_id(self.club, "easy"), puzzle_id(self.club, "3x3")]

    _id = _puzzle_id

    def _attempt_id(self):
        if self.route.startswith("/drills"):
            return [self._drill.attempt.id]
        unranked = practice.start(self.club, self.me.id, "mini").attempt
        self.me.send(unranked, with_mistake(solution(self.club, unranked.puzzle.id), unranked.grid))
        if self.route.endswith("/review"):
            self.me.finish(unranked)
        others = (self.me.start("easy"), self.me.start("3x3"), self._drill.attempt)
        return [each.id for each in (unranked, *others)]

    @cached_property
    def _drill(self):
        return drilling.deal(self.me, "hidden-single")

    def _answer(self):
        if self.route.startswith("/drills"):
            return [drilling.right(self._drill), drilling.wrong(self._drill)]
        if "/time-attack" in self.route:
            return solutions(time_attack.start(self.club, self.me.id).sheet.grid)
        return [self.real("progress")[0], "r1c1 1", "r1c2 3", "up left", *self.real("progress")]

    def _number(self):
        return [1, 0] if "/time-attack" in self.route else [0, 1]

    def _cell(self):
        return Table(self.club, self.me.id, *self.real("game_id")).empty

    def _title(self):
        return [f"Class {self.me.id}"]

    def _date(self):
        if "/excuses" in self.route:
            holidays.excuse(self.club, *[self._tomorrow] * 2, "test", "A test")
            return ["tomorrow", str(CLOSED_DAY)]
        return [str(CLOSED_DAY), "today", "tomorrow", "yesterday"]

    @property
    def _tomorrow(self):
        return self.club.now().date() + timedelta(1)

    def _result_id(self):
        too_fast = self.rival.start("mini")
        self.rival.finish(too_fast)
        return [too_fast.id]

    def _admin_session(self):
        return [admin_access.use_link(self.club, admin_access.new_link(self.club, "test"))]

    def _progress(self):
        started = [attempts.look(self.club, self.me.id, each) for each in self.real("attempt_id")]
        grids = [each.progress for each in started]
        return grids + [solution(self.club, each.puzzle.id) for each in started]

    def _duel_id(self):
        over = duelling.accepted_duel(self.me, self.rival)
        for side in (self.me, self.rival):
            duelling.solve(side, over, seconds=30)
        ids = [over.id, duelling.accepted_duel(self.rival, self.me).id]
        return ids[::-1] if self.route.endswith("/forfeit") else ids

    def _league_id(self):
        league = leagues.create(self.club, self.me.id, "Class 4")
        league_members.join(self.club, league.secret, self.rival.id)
        return [league.id]

    def _player_id(self):
        if "/best" in self.route:
            attacking.play(self.rival, 30)
        return [self.rival.id, self.me.id]

    _member_id = _member = _player_id

    def _player(self):
        return [self.me.id]

    def _run_id(self):
        return [time_attack.start(self.club, self.me.id).id]

    def _game_id(self):
        table = Table.of(self.me)
        if self.route.endswith("/rematch"):
            table.finish()
        return [table.id]

    def _group_id(self):
        return [groups.register(self.club, -self.me.id, "Class 4", None).id]

    def _announcement_id(self):
        return [announcements.draft(self.club, "We meet on Friday.", *self.real("group_id")).id]

    def _special_id(self):
        return [specials.publish(self.club, "mini").id]

    def _championship_id(self):
        return championships.current_or_new(self.club)

    def _championship(self):
        [league_id] = self.real("league_id")
        return [championships.make(self.club, 1, 5, Owner(self.me.id), league_id=league_id)]

    def _import_id(self):
        return [reading.read(self.club, own_puzzles.EASY, "test")]

    def _invitation_id(self):
        return [invitations.issue(self.club, "test").invitation.id]

    def _secret(self):
        if "/admin" in self.route:
            return [admin_access.new_link(self.club, "test")]
        if "challenge" in self.route:
            return [duelling.challenge(self.rival).secret]
        if "league" in self.route:
            return [leagues.create(self.club, self.rival.id, "Class 5").secret]
        if "invit" in self.route:
            return [invitations.issue(self.club, "test", people=100).secret]
        return [linking.new_link(self.club, self.rival.id)]
