"""An organiser's errands on the web, and the club's past that some of them work on."""

from dataclasses import replace
from datetime import timedelta
from itertools import count, cycle
from time import sleep

from harness.club import ADMIN_TOKEN, Member, open_today
from harness.telegram.rig import wait_while_shrinking
from service.club.calendar import days
from service.puzzles.sudoku import generator
from service.puzzles.sudoku.text.fpuzzles.writing import as_json

VETERANS = 20
VARIANTS = ("diagonal-easy", "killer-easy", "jigsaw-easy")


class Organiser:
    """Made before the service starts, which then finds a closed day to settle and to rate."""

    def __init__(self, rig, subscribers=3):
        rig.installation.configure(admin_token=ADMIN_TOKEN)
        self.subscribers = rig.subscribers(subscribers)
        self.today = days.today(rig.club).date
        self.closed_day = self.today - timedelta(2)
        self.receipts = [_solve_long_ago(rig.club, number) for number in range(VETERANS)]
        self._numbers, self._variants = count(1), cycle(VARIANTS)
        self._to_void = cycle(self.receipts[: VETERANS // 2])
        self._has_one_under_way = False

    @property
    def errands(self):
        return (
            *(self.championship, self.special, self.own_dailies),
            *(self.invitations, self.ruling, self.announcement),
        )

    def championship(self, admin):
        """Every daily of the run counts in the first. The others are over, and crowned at once."""
        title = f"Cup {next(self._numbers)}"
        last_day = self.closed_day if self._has_one_under_way else self.today
        span = {"first_day": str(self.closed_day), "last_day": str(last_day)}
        admin.twice("POST", "/admin/championships", unless_done=True, title=title, **span)
        admin.ledger.note("championships", title)
        self._has_one_under_way = True
        newest, *_ = admin.call("GET", "/admin/championships")["championships"]
        admin.newcomer().call("GET", f"/championships/{newest['id']}/leaderboard")

    def special(self, admin):
        """Of a classic and a variant, which somebody then solves with a hint."""
        title, levels = f"Special {next(self._numbers)}", ("mini", next(self._variants))
        for puzzle in _import(admin, levels, special={"title": title}):
            admin.ledger.note("specials' puzzles", title, puzzle.solution)
        player = admin.newcomer()
        newest, *_ = player.call("GET", "/specials")["specials"]
        for puzzle in newest["puzzles"]:
            attempt = player.start(puzzle["id"])
            player.twice("POST", f"/attempts/{attempt['id']}/hints", depth="where")
            admin.ledger.note("hints", attempt["id"], "where", 1)
            player.solve(attempt)

    def own_dailies(self, admin):
        for puzzle in _import(admin, ("mini", "easy")):
            admin.ledger.note("own dailies", puzzle.solution)

    def invitations(self, admin):
        for needs_approval in (False, True):
            terms = {"people": 5, "needs_approval": needs_approval}
            issued, guest = admin.call("POST", "/admin/invitations", **terms), admin.newcomer()
            secret = issued["url"].rpartition("/")[2]
            guest.twice("POST", f"/invitations/{secret}/acceptance", name=f"Guest {guest.id}")
            if needs_approval:
                admin.twice("POST", f"/admin/members/{guest.id}/admit")
            admin.ledger.note("members", guest.id, issued["id"], 1)

    def ruling(self, admin):
        """The closed day is then settled again, with its championships, and everybody rated."""
        _, attempt_id, _ = next(self._to_void)
        admin.twice("POST", f"/admin/results/{attempt_id}/void", unless_done=True, reason="A test")
        admin.ledger.note("rulings", attempt_id)
        admin.newcomer().call("GET", "/leaderboards/rating")

    def announcement(self, admin):
        """The organiser waits for it to go out, or the broadcasts would pile up."""
        text = f"News {next(self._numbers)}."
        path = f"/admin/announcements/{admin.call('POST', '/admin/announcements', text=text)['id']}"
        admin.twice("POST", f"{path}/send")
        for user in self.subscribers:
            admin.ledger.note("announcements", text, user.id)
        wait_while_shrinking(lambda: sleep(0.5) or admin.call("GET", path)["waiting"])


def _solve_long_ago(club, number):
    def ago(**span):
        return replace(club, now=lambda: club.now() - timedelta(days=2, **span))

    open_today(ago())
    veteran = Member(ago(minutes=5 + number), f"Veteran {number}")
    attempt = veteran.start()
    veteran.club = ago()
    return veteran.id, attempt.id, veteran.finish(attempt).score_ms


def _import(admin, levels, **more):
    puzzles = [generator.generate(level, admin.random) for level in levels]
    text = "\n".join(as_json(each.grid, "Ours") for each in puzzles)
    admin.twice("POST", "/admin/imports", text=text, **more)
    return puzzles
