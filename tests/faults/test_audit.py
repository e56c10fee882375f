"""The audit behind the fault tests notices each kind of damage."""

from types import SimpleNamespace

import pytest
from sqlalchemy import update

from demo.botapi import BotApi
from harness.club import Member
from harness.service.audit import STORED, audit
from harness.service.ledger import Ledger
from service.club.boards.tables import BandRow, ScoreRow
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import PuzzleRow
from tests.support import specials


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def rig(club):
    return SimpleNamespace(club=club, installation=SimpleNamespace(log=""))


@pytest.fixture
def ledger(ada):
    ledger = Ledger()
    ledger.receipts += [receipt(ada, "easy")] * 2
    return ledger


def receipt(member, level):
    attempt = member.start(level)
    member.club.now.advance(seconds=400)
    return member.id, attempt.id, member.finish(attempt).score_ms


def test_a_second_score_for_one_attempt_is_a_loss(rig, ledger):
    assert audit(rig, ledger).flaws == {}
    ledger.receipts.append((*ledger.receipts[0][:2], 1))
    assert audit(rig, ledger).flaws == {"results lost": 1}


def test_a_result_too_many(rig, ledger, ada):
    ada.solve("mini")
    assert audit(rig, ledger).flaws == {"results doubled": 1}


def test_a_chat_without_its_result_or_its_reply(rig, ledger, club):
    telegram = BotApi()
    ledger.chatters += [telegram.user("Cy"), telegram.user("Di")]
    Member(club, "Cy", ledger.chatters[0].id).solve()
    assert audit(rig, ledger).flaws == {"results lost": 1, "never told in chat": 2}


def test_what_was_acknowledged_and_is_not_stored(rig, ledger):
    kinds = [*STORED, "timelines"]
    for kind in kinds:
        ledger.note(kind, "never stored")
    assert audit(rig, ledger).flaws == {f"{kind} lost": 1 for kind in kinds}


def test_what_is_stored_twice(rig, ledger, club):
    for _ in range(2):
        specials.publish(club, "mini")
    with club.database.write() as session:
        session.execute(update(PuzzleRow).where(PuzzleRow.special_id > 0).values(solution="same"))
        session.execute(update(SpecialRow).values(title="Twice"))
    ledger.note("specials' puzzles", "Twice", "same")
    assert audit(rig, ledger).flaws == {"specials' puzzles doubled": 1}


@pytest.mark.parametrize("column", [BandRow.scores, ScoreRow.score, ScoreRow.band])
def test_a_total_that_counts_a_result_twice(rig, ledger, club, column):
    with club.database.write() as session:
        session.execute(update(column.class_).values({column: 2 * column}))
    assert list(audit(rig, ledger).flaws) == ["derived rows wrong"]
