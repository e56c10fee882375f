"""People who keep coming to the chat to solve a daily."""

from itertools import cycle

from harness.club import puzzle_id
from harness.telegram.rig import LINEUP, wait_while_shrinking
from harness.telegram.thumb import as_a_person_would, taps_for
from service.club.calendar.tables import PuzzleRow

SECONDS_BETWEEN_CHATS = 0.5
# Or a slow machine would never see the end of its backlog.
MOST_WAITING = 10
ONE_TAPS_IN = 12


class Chatters:
    """Each answers once the grid has come, however long that takes. Updates come twice."""

    def __init__(self, rig, ledger, some_tap):
        self.telegram, self.ledger, self.waiting = rig.telegram, ledger, {}
        with rig.club.database.read() as session:
            rows = [session.get_one(PuzzleRow, puzzle_id(rig.club, level)) for level in LINEUP]
            self.puzzles = {row.level: (row.grid, row.solution) for row in rows}
        ways = [(level, self._type) for level in LINEUP] * (ONE_TAPS_IN // len(LINEUP))
        self.ways = cycle([("mini", self._tap), *ways[1:]] if some_tap else ways)

    def keep_coming(self, ending):
        while not ending.wait(SECONDS_BETWEEN_CHATS):
            if self._answer_grids() < MOST_WAITING:
                user, (level, way) = self.telegram.user("Chatter"), next(self.ways)
                user.send(f"/play {level}")
                self.waiting[user] = level, way
                self.ledger.chatters.append(user)
        wait_while_shrinking(self._answer_grids)

    def _answer_grids(self):
        for user in [user for user in self.waiting if user.unread]:
            level, way = self.waiting.pop(user)
            way(user, *self.puzzles[level])
        return len(self.waiting)

    def _type(self, user, _grid, solution):
        user.send(solution)
        self.telegram.redeliver()

    def _tap(self, user, grid, solution):
        """On the live board, where a digit that was tapped twice would be erased again."""
        board, cells = user.unread[-1], as_a_person_would(grid)
        for row, column in taps_for(grid, solution, cells):
            user.tap_at(board, row, column, wait=False)
            self.telegram.redeliver()
        self.ledger.note("timelines", user.id, *((cell,) for cell in cells))
        self.ledger.errands["live_board"] += 1
