"""Every command of the real bot, sent through the stand-in for Telegram."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from queue import Queue
from threading import Thread
from time import thread_time
from typing import Any
from unittest.mock import AsyncMock, patch

from benchmarks.growth.clubs import FIRST_DAY, GROUP_CHAT, Scene
from benchmarks.growth.past import VIEWER
from bot import group_commands, membership, private_commands, router
from bot.context import BotContext
from bot.run import run
from demo.botapi import BotApi
from harness.club import ADMIN_ID, puzzle_id, solution
from service.club.calendar.days import ONE_DAY
from service.club.duels import duels
from service.club.messaging.inbox import Arrival
from service.club.play import attempts
from service.club.play.introductions import VARIANT_LEVELS
from service.club.time_attack import time_attack
from service.settings import Settings

ARGUMENTS = {"play": "easy", "practice": "mini", "duel": "mini", "print": "mini", "explain": "easy"}
WHOLE_HISTORY = ("/results",)
TIMEOUT_SECONDS = 300


class TimedThreads(ThreadPoolExecutor):
    """The bot's use cases run here. Its time is theirs and its loop's, and not the stand-in's."""

    seconds = 0.0

    def submit(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        def timed() -> Any:
            start = thread_time()
            try:
                return work(*args, **kwargs)
            finally:
                self.seconds += thread_time() - start

        return super().submit(timed)


class Chat:
    def __init__(self, scene: Scene, telegram: BotApi, handled: Queue[float]) -> None:
        self._scene, self._handled = scene, handled
        self._user = telegram.user("Ada", id=ADMIN_ID)
        self._group = telegram.group("Everybody", admins=[self._user])
        if self._group.id != GROUP_CHAT:
            raise SystemExit("The group is not the one that was filled.")
        handled.get(timeout=TIMEOUT_SECONDS)

    def requests(self) -> list[str]:
        private = dict.fromkeys(["practice", *private_commands.BY_NAME])
        in_a_group = [*group_commands.BY_NAME, *group_commands.DECISIONS]
        return [*(f"/{name}" for name in private), *(f"/{name} in a group" for name in in_a_group)]

    def time(self, name: str) -> float:
        word, *in_a_group = name.split()
        seconds = self._say(f"{word} {ARGUMENTS.get(word[1:], '')}".strip(), bool(in_a_group))
        if word in ("/attack", "/duel"):
            self._tidy_up()
        return seconds

    def play(self, level: str) -> Iterator[tuple[str, float]]:
        """Yesterday's daily, which is still open."""
        club = self._scene.club
        its_id = puzzle_id(club, level, FIRST_DAY + ONE_DAY)
        what = "a variant" if level in VARIANT_LEVELS else "a daily"
        yield f"{what} in chat: start", self._say(f"/play {level} yesterday")
        self._scene.clock.advance(seconds=400)
        yield "a daily in chat: solve", self._say(solution(club, its_id))
        attempt = attempts.visit(club, VIEWER, its_id).attempt
        if not (attempt and attempt.result):
            raise SystemExit(f"The bot did not take the solution of {level}.")

    def _say(self, text: str, in_a_group: bool = False) -> float:
        if in_a_group:
            self._group.send(self._user, text)
        else:
            self._user.send(text)
        seconds = self._handled.get(timeout=TIMEOUT_SECONDS)
        reader = self._group if in_a_group else self._user
        if any("went wrong" in reader.receive().text for _ in reader.unread):
            raise SystemExit(f"{text} failed.")
        return seconds

    def _tidy_up(self) -> None:
        """Or the next round's commands would meet a run, and the limit on challenges."""
        club = self._scene.club
        if on := time_attack.latest(club, VIEWER):
            time_attack.stop(club, VIEWER, on.id)
        duels.call_off(club, VIEWER, duels.recent(club, VIEWER)[0].id)


@contextmanager
def chatting(scene: Scene) -> Iterator[Chat]:
    loop, stop, threads = asyncio.new_event_loop(), asyncio.Event(), TimedThreads()
    loop.set_default_executor(threads)
    handled, handle = Queue[float](), router.handle

    async def timed(context: BotContext, arrival: Arrival) -> None:
        start = thread_time() + threads.seconds
        await handle(context, arrival)
        if context.club is scene.club:
            handled.put(thread_time() + threads.seconds - start)

    with (
        BotApi(clock=scene.clock) as telegram,
        patch.object(router, "handle", timed),
        # It would ask about every player in the background, which is no command's time.
        patch.object(membership, "find_members", AsyncMock()),
    ):
        settings = Settings(
            _env_file=None,
            telegram_token=telegram.token,
            telegram_api_url=telegram.url,
            admin_telegram_ids={ADMIN_ID},
            public_url="https://puzzles.example",
        )
        bot = Thread(target=loop.run_until_complete, args=[run(scene.club, settings, stop, False)])
        bot.start()
        try:
            yield Chat(scene, telegram, handled)
        finally:
            loop.call_soon_threadsafe(stop.set)
            bot.join()
            loop.close()
