"""An easy 9×9 played by its buttons, in the order in which a person solves it."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from sqlalchemy import select

from harness.club import puzzle_id, solution
from harness.serving import eventually
from harness.telegram.thumb import as_a_person_would, taps_for
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.tables import PuzzleRow
from service.club.messaging.tables import Fate
from service.puzzles.catalogue import KIND_OF

OTHER_PUZZLES = 100
# Telegram takes one edit a second in a chat, so quicker taps cannot each have their own picture.
CALM_SECONDS = 1.1
RUSHED_SECONDS = 0.25
GIVE_UP_SECONDS = 30


def whole_grid(rig):
    """In a broadcast, at four taps a second. One lost tap would leave the grid unsolved."""
    [(user, board)], taps, cells = _boards_in_a_broadcast(rig, players=1, subscribers=1500)
    began = time.monotonic()
    for number, place in enumerate(taps):
        time.sleep(max(0, began + number * RUSHED_SECONDS - time.monotonic()))
        user.tap_at(board, *place, wait=False)
    last_tap = time.monotonic()
    verdict = user.receive(GIVE_UP_SECONDS)
    assert rig.deliveries(Fate.WAITING), "the broadcast ended before the taps did"
    rig.wait_until_handled()
    is_solved = rig.has_any(AttemptRow.state == State.SOLVED, AttemptRow.wrong_answers == 0)
    boards = 1 + sum(bool(message.photo) for message in (verdict, *user.unread))
    return (
        f"{len(taps) / cells:.2f} taps a cell ({_on_other_puzzles()}); "
        f"{'none' if is_solved else 'SOME'} of {len(taps)} lost, drawn in {board.edits} edits of "
        f"{boards} message, {rig.telegram.floods} 429s; "
        f"the result came {verdict.at - last_tap:.1f} s after the last"
    )


def _on_other_puzzles():
    def taps_a_cell(seed):
        puzzle = KIND_OF["easy"].generate("easy", Random(seed))
        cells = as_a_person_would(puzzle.grid)
        return len(list(taps_for(puzzle.grid, puzzle.solution, cells))) / len(cells)

    rates = [taps_a_cell(seed) for seed in range(OTHER_PUZZLES)]
    return f"{statistics.mean(rates):.2f} over {len(rates)} puzzles, at most {max(rates):.2f}"


def in_a_broadcast(rig, players, taps_each, subscribers):
    boards, taps, _ = _boards_in_a_broadcast(rig, players, subscribers)

    def play(number):
        (user, board), random, waits = boards[number], Random(number), []
        for place in taps[:taps_each]:
            time.sleep(CALM_SECONDS + random.random() / 2)
            edits, tapped_at = board.edits, time.monotonic()
            user.tap_at(board, *place, wait=False)
            while board.edits == edits and time.monotonic() - tapped_at < GIVE_UP_SECONDS:
                time.sleep(0.005)
            waits.append((time.monotonic() - tapped_at) * 1000)
        return waits

    with ThreadPoolExecutor(players) as pool:
        waits = [wait for theirs in pool.map(play, range(players)) for wait in theirs]
    assert rig.deliveries(Fate.WAITING), "the broadcast ended before the taps did"
    return (
        f"95th percentile {statistics.quantiles(waits, n=20, method='inclusive')[-1]:.0f} ms, "
        f"median {statistics.median(waits):.0f} ms, slowest of {len(waits)} {max(waits):.0f} ms, "
        f"{rig.telegram.floods} 429s"
    )


def _boards_in_a_broadcast(rig, players, subscribers):
    """Each player with their board, the taps that solve it, and how many cells those fill."""
    easy = puzzle_id(rig.club, "easy")
    with rig.club.database.read() as session:
        grid = session.scalar(select(PuzzleRow.grid).filter_by(id=easy))
    cells = as_a_person_would(grid)
    rig.subscribers(subscribers)
    rig.start("scheduler")
    rig.start("bot")
    users = [rig.telegram.user("Player") for _ in range(players)]
    boards = [(user, user.ask("/play easy", GIVE_UP_SECONDS)) for user in users]
    eventually(lambda: rig.deliveries(Fate.SENT))
    return boards, list(taps_for(grid, solution(rig.club, easy), cells)), len(cells)
