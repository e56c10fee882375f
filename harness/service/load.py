"""People who keep coming, on the web and in chat, and note what they are told."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from random import Random
from time import monotonic

import httpx

from harness.club import ADMIN_TOKEN
from harness.service import playing
from harness.service.callers import Caller
from harness.service.chatting import Chatters
from harness.service.ledger import Ledger
from harness.serving import eventually
from harness.telegram.rig import STUCK_SECONDS, wait_while_shrinking
from service.club.play import lineups

WEB_CLIENTS = 4


class Load(Ledger):
    def __init__(self, rig, organiser):
        super().__init__(organiser)
        self.rig = rig
        self.all_ids = [slot.puzzle.id for slot in lineups.lineup(rig.club).slots]
        self.ending = threading.Event()

    def wait_for_solves(self, number):
        """Return how many seconds it took."""
        began, goal = monotonic(), len(self.receipts) + 2 * number
        wait_while_shrinking(lambda: max(0, goal - len(self.receipts)))
        assert len(self.receipts) >= goal, f"nobody can play:\n{self.rig.installation.log}"
        return monotonic() - began

    def wait_for_a_new_chat(self):
        newcomers = len(self.chatters)
        eventually(lambda: any(user.unread for user in self.chatters[newcomers:]))

    def run_errands(self, errands, who):
        """Round and round until the end, and each at least once."""
        for done, errand in enumerate(cycle(errands)):
            if self.ending.is_set() and done >= len(errands):
                return
            errand(who())
            self.errands[errand.__name__] += 1

    def parts(self, random, caller):
        """For each client, its errands and who runs them."""
        rounds = [[playing.daily]] * WEB_CLIENTS
        if self.organiser:
            rounds[-2:] = playing.ERRANDS[::2], playing.ERRANDS[1::2]
            admin = replace(caller, token=ADMIN_TOKEN, random=Random(random.random()))
            yield self.organiser.errands, lambda: admin
        for errands in rounds:
            yield errands, replace(caller, random=Random(random.random())).newcomer


@contextmanager
def under_load(rig, random, sites=None, pause=0.02, organiser=None):
    """Only dailies are played, but with an `Organiser` every feature is used.

    After the block, whoever has begun finishes.
    """
    load = Load(rig, organiser)
    client = httpx.Client(trust_env=False, verify=False, timeout=STUCK_SECONDS)
    caller = Caller(client, sites or [rig.installation.url], pause, rig.club, load, random)
    parts = list(load.parts(random, caller))
    with client, ThreadPoolExecutor(len(parts) + 1) as pool:
        people = [pool.submit(load.run_errands, *part) for part in parts]
        people.append(pool.submit(Chatters(rig, load, bool(organiser)).keep_coming, load.ending))
        try:
            load.wait_for_solves(1)
            load.wait_for_a_new_chat()
            yield load
        finally:
            load.ending.set()
    for each in people:
        each.result()
    rig.wait_until_handled()
