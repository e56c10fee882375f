"""The roles that run as threads in the web's only worker."""

import sys

from harness.serving import eventually
from service.cli.companions import Companions


def test_one_that_fails_starts_again_and_takes_no_other_down(caplog):
    lives, left = [], []

    def sickly(club, settings, stop):
        lives.append("sickly")
        if lives.count("sickly") < 3:
            raise KeyError
        stop.wait()

    def sound(club, settings, stop):
        lives.append("sound")
        stop.wait()

    companions = Companions({"bot": sickly, "scheduler": sound}, left.append)
    companions.start(None, None)
    eventually(lambda: len(lives) == 4)
    companions.join()
    assert (lives.count("sound"), left) == (1, [])
    assert caplog.messages == [f"The bot failed. It starts again in {s} s." for s in (0.25, 0.5)]


def test_one_that_exits_takes_the_web_with_it():
    left = []
    companions = Companions({"scheduler": lambda *_: sys.exit(75)}, left.append)
    companions.start(None, None)
    assert eventually(lambda: left) == [75]
