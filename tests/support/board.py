"""The boards in a browser, as a player handles them."""

import re

from playwright.sync_api import expect

from harness.club import solution
from service.puzzles.sliding.board import GAP, numbers, play, side_of
from service.puzzles.sudoku.grid import EMPTY, rules_of

DIGITS_SHOWN = """cells => cells.map(
    cell => cell.querySelector(".notes") ? "." : cell.textContent || "."
).join("")"""

ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}

KEPT_FOR_OFFLINE = """async () => {
    await navigator.serviceWorker.ready;
    while (!(await caches.match(location.pathname))) await new Promise(requestAnimationFrame);
}"""


class Game:
    """What the page of every kind has."""

    def __init__(self, visitor, club, attempt):
        self.visitor, self.page = visitor, visitor.page
        self.grid = attempt.puzzle.kind.start(attempt.grid)
        self.solution = solution(club, attempt.puzzle.id)
        self.cells = self.page.locator("[role=gridcell]")
        self.clock = self.page.get_by_role("timer")
        self.message = self.page.locator("#message")
        self.outcome = self.page.locator("#outcome")

    @classmethod
    def open(cls, visitor, club, attempt):
        board = cls(visitor, club, attempt)
        with board.answered(rf"/attempts/{attempt.id}"):
            visitor.page.goto(f"/play/{attempt.puzzle.id}")
        return board

    def cell(self, cell):
        return self.cells.nth(cell)

    def button(self, name):
        """In the open dialog, if there is one."""
        dialog = self.page.locator("dialog[open]")
        scope = dialog if dialog.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose(self, item):
        self.page.get_by_role("button", name="More").click()
        self.button(item).click()

    def answer_by_key(self, key="Enter"):
        """Once the dialog has been read."""
        self.page.locator("dialog[open] :focus").click(trial=True)
        self.press(key)
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def answer(self, question, button):
        self.page.get_by_role("dialog", name=question).get_by_role(
            "button", name=button, exact=True
        ).click()

    def answered(self, path):
        return self.page.expect_response(
            lambda reply: reply.ok and re.search(f"{path}$", reply.url)
        )

    def saved(self):
        """Leaving this block waits for a save that the server has accepted."""
        return self.answered("/progress")

    def stop_timers(self):
        """From now on the page's time passes only when a test says so."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 600"))

    def wait_a_second(self):
        """With the timers stopped: long enough for the page to take taps again."""
        self.page.clock.run_for(1000)

    def come_back(self):
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def expect_label(self, cell, words):
        expect(self.cell(cell)).to_have_attribute("aria-label", re.compile(re.escape(words)))


class Board(Game):
    """Of a Sudoku."""

    def __init__(self, visitor, club, attempt):
        super().__init__(visitor, club, attempt)
        self.shape = rules_of(attempt.grid)
        self.empty = [cell for cell, clue in enumerate(self.grid) if clue == EMPTY]

    @property
    def shown(self):
        return self.cells.evaluate_all(DIGITS_SHOWN)

    @property
    def target(self):
        """The cell that the hint on the grid is about."""
        self.page.locator(".target").first.wait_for()
        return self.cells.evaluate_all("all => all.findIndex(each => each.matches('.target'))")

    def show_the_step(self):
        """Of the hint that has just been taken."""
        self.page.locator("#hint-step").click()
        self.page.locator(".cell.target").first.wait_for()

    def enter(self, cell, *keys):
        """By default, the right digit."""
        self.cell(cell).click()
        self.press(*keys or self.solution[cell])

    def finish(self):
        for cell in self.empty:
            self.enter(cell)
        expect(self.outcome).to_contain_text("Solved!")

    def wrong_digit(self, cell):
        return next(digit for digit in self.shape.digits if digit != self.solution[cell])


class Tray(Game):
    """Of a sliding puzzle."""

    def __init__(self, visitor, club, attempt):
        super().__init__(visitor, club, attempt)
        self.start, self.path = numbers(self.grid), numbers(self.solution)
        self.moves = self.page.locator("#moves")

    @property
    def shown(self):
        """As a screen reader is told it."""
        labels = self.cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
        found = (re.search(r"tile (\d+)", label) for label in labels)
        return tuple(int(tile[1]) if tile else GAP for tile in found)

    def tile(self, tile):
        return self.cell(self.shown.index(tile))

    def way_of(self, tile):
        """The rows and columns from a tile to the gap."""
        tiles = self.shown
        here, gap = (divmod(tiles.index(each), side_of(tiles)) for each in (tile, GAP))
        return gap[0] - here[0], gap[1] - here[1]

    def move(self, *tiles, keys=ARROWS):
        for tile in tiles:
            self.press(keys[self.way_of(tile)])

    def swipe(self, cell, down, across):
        """With a finger, from the middle of a cell. Playwright itself can only tap."""
        box = cell.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        screen = self.page.context.new_cdp_session(self.page)
        for kind, points in [
            ("touchStart", [{"x": x, "y": y}]),
            ("touchMove", [{"x": x + 40 * across, "y": y + 40 * down}]),
            ("touchEnd", []),
        ]:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.detach()

    def expect_path(self, *path):
        expect(self.page.locator("#path")).to_have_text(" ".join(map(str, path)))
        expect(self.moves).to_have_text(str(len(path)))
        assert self.shown == play(self.start, path)
