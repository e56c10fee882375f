"""The audit behind the fault tests notices each kind of damage."""

from collections import Counter
from types import SimpleNamespace

import pytest
from sqlalchemy import update

from demo.botapi import BotApi
from harness.club import Member
from harness.service.audit import audit
from service.club.boards.tables import BandRow, ScoreRow


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def rig(club):
    return SimpleNamespace(club=club, installation=SimpleNamespace(log=""))


@pytest.fixture
def load(ada):
    receipts = [(ada.id, ada.solve().score_ms)] * 2
    return SimpleNamespace(receipts=receipts, chatters=[], refusals=0, unclear_answers=Counter())


def test_a_second_score_for_one_attempt_is_a_loss(rig, load, ada):
    assert audit(rig, load).flaws == {}
    load.receipts.append((ada.id, 1))
    assert audit(rig, load).flaws == {"lost": 1}


def test_a_result_too_many(rig, load, ada):
    ada.solve("mini")
    assert audit(rig, load).flaws == {"doubled": 1}


def test_a_chat_without_its_result_or_its_reply(rig, load, club):
    telegram = BotApi()
    load.chatters += [telegram.user("Cy"), telegram.user("Di")]
    Member(club, "Cy", load.chatters[0].id).solve()
    assert audit(rig, load).flaws == {"lost": 1, "never told in chat": 2}


@pytest.mark.parametrize("column", [BandRow.scores, ScoreRow.score, ScoreRow.band])
def test_a_total_that_counts_a_result_twice(rig, load, club, column):
    with club.database.write() as session:
        session.execute(update(column.class_).values({column: 2 * column}))
    assert list(audit(rig, load).flaws) == ["derived rows wrong"]
