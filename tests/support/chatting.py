"""Run the real bot, and play as a person in a chat does: from the bot's own text."""

import asyncio
import json
import re
import threading
from contextlib import contextmanager

import httpx

from bot.run import run
from demo.botapi.files import blank_picture
from harness.club import count, puzzle_id
from harness.serving import eventually
from service.club.messaging.tables import UpdateRow
from service.club.play import attempts
from service.club.players import players
from service.puzzles.sudoku.solver import solutions
from service.settings import Settings


def bot_settings(telegram, **more):
    return Settings(
        _env_file=None, telegram_token=telegram.token, telegram_api_url=telegram.url, **more
    )


@contextmanager
def running_bot(club, settings, paced=False):
    loop, stop = asyncio.new_event_loop(), asyncio.Event()

    def serve():
        """The loop runs in this thread alone, since Playwright may have one in the test's."""
        loop.run_until_complete(run(club, settings, stop, paced))
        loop.run_until_complete(loop.shutdown_default_executor())

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
        loop.close()


def settle(telegram, club):
    """Wait until the bot has dealt with all that was sent."""
    telegram.settle()
    eventually(lambda: not count(club, UpdateRow, ~UpdateRow.handled))


def grid_in(message):
    """As the Copy button gives it, or else as it is written out."""
    [text] = [button.copy_text for button in message.buttons if button.copy_text] or message.pre
    return "".join(re.findall(r"[\d.]", text))


def solved(message):
    [solution] = solutions(grid_in(message))
    return solution


def as_rows(grid):
    side = int(len(grid) ** 0.5)
    return "\n".join(grid[start : start + side] for start in range(0, len(grid), side))


def press(user, message, label):
    user.tap(message, label)
    return user.receive()


def labels(message):
    return [button.text for button in message.buttons]


def changed(user, board, act):
    """The live board once the bot has answered: this message edited, or the one that follows."""
    edits = board.edits
    act()
    eventually(lambda: user.unread or board.edits > edits)
    return user.receive() if user.unread else board


def enter(user, board, text):
    return changed(user, board, lambda: user.send(text))


def touch(user, board, label):
    return changed(user, board, lambda: user.tap(board, label))


def player_of(user, club):
    return players.from_telegram(club, user.id, "").id


def attempt_of(user, club, level):
    return attempts.visit(club, player_of(user, club), puzzle_id(club, level)).attempt


def button_sent(telegram, user, data, under_a_photo=False):
    """A message of the bot's whose one button, "Old", carries this data."""
    keyboard = json.dumps({"inline_keyboard": [[{"text": "Old", "callback_data": data}]]})
    form = {"chat_id": user.id, "reply_markup": keyboard}
    url = f"{telegram.url}/bot{telegram.token}"
    if under_a_photo:
        httpx.post(f"{url}/sendPhoto", data=form, files={"photo": blank_picture()})
    else:
        httpx.post(f"{url}/sendMessage", data=form | {"text": "Old"})
    return user.receive()
