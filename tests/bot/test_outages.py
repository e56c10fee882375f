"""A reply arrives whatever Telegram does meanwhile, and is repeated at most once."""

import time

import pytest

from bot import outgoing, posting, private_menu, retries, worker
from bot.reply import Picture, Reply
from demo.botapi import Flood, Late, ServerError, Timeout
from demo.botapi.faults import UNAUTHORIZED
from demo.botapi.files import blank_picture
from harness.club import count, run_scheduler
from harness.serving import eventually
from service.club.attempts.tables import AttemptRow
from service.club.messaging import inbox, pace, replies
from service.club.messaging.reply_tables import ReplyRow
from service.club.messaging.tables import DeliveryRow, Fate, UpdateRow
from service.club.progress.tables import ResultRow
from service.text.phrases import Phrase
from tests.support.chatting import grid_in, running_bot, settle, solved

DOWN = ServerError(500)
UNANSWERED = Timeout(delivered=True, hangs_up=True)
PICTURE = Picture(blank_picture)


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE", 0.01)


@pytest.fixture
def handler(monkeypatch):
    """Puts a function of the chat and the text in the place of the private chat's menu."""

    def install(function):
        monkeypatch.setattr(private_menu, "act", lambda chat, _: function(chat, chat.message.text))

    return install


@pytest.fixture
def catch_up(club, clock):
    def is_done():
        clock.advance(seconds=1)
        return not (
            count(club, UpdateRow, inbox.WAITING)
            or count(club, DeliveryRow, DeliveryRow.fate == Fate.WAITING)
            or count(club, ReplyRow, replies.WAITING)
        )

    return lambda: eventually(is_done)


def saying(words, **more):
    return Reply(Phrase("{words}", words=words), **more)


def texts(user):
    return [message.text for message in user.unread]


@pytest.mark.parametrize(
    ("engine_name", "fault"),
    [("sqlite", DOWN), ("postgresql", DOWN), ("sqlite", UNAUTHORIZED), ("sqlite", Flood(60))],
)
def test_an_answer_behind_a_stuck_reply_is_judged_at_once_and_told_later(
    ada, telegram, club, clock, catch_up, fault
):
    grid = ada.ask("/play mini")
    settle(telegram, club)
    with telegram.failing(fault, "send"):
        ada.send("/today")
        clock.advance(seconds=45)
        ada.send(solved(grid))
        eventually(lambda: count(club, ResultRow))
        clock.advance(hours=1)
    catch_up()
    today, verdict = texts(ada)
    assert ("Puzzles for" in today, "Solved in 0:45" in verdict) == (True, True)
    assert count(club, ReplyRow, ReplyRow.form.is_not(None)) == 0


def test_a_long_429_holds_up_no_update(idle_telegram, club, settings):
    ada = idle_telegram.user("Ada")
    pace.hold(club, ada.id, broadcast=False, until=time.time() + 3600)
    with running_bot(club, settings, paced=True):
        ada.send("/today")
        ada.send("/me")
        settle(idle_telegram, club)
    assert (ada.unread, count(club, ReplyRow, replies.WAITING)) == ([], 2)


def test_of_several_messages_none_is_lost_or_repeated(ada, telegram, club, catch_up, handler):
    async def three(chat, _):
        await chat.say(saying("1"))
        await chat.say(saying("2", picture=PICTURE))
        await chat.say(saying("3"))

    handler(three)
    with telegram.failing(DOWN, "sendPhoto"):
        ada.send("go")
        settle(telegram, club)
        assert texts(ada) == ["1"]
    catch_up()
    assert texts(ada) == ["1", "2", "3"]
    assert ada.unread[1].photo == blank_picture()


def test_words_go_without_a_picture_that_never_passes(ada, telegram, club, clock, handler):
    handler(lambda chat, text: chat.say(saying(text, picture=PICTURE)))
    with telegram.failing(DOWN, "sendPhoto"):
        ada.send("Solved")
        eventually(lambda: clock.advance(seconds=20) or ada.unread)
    assert (texts(ada), ada.receive().photo) == (["Solved"], None)


def test_edits_that_fail_end_as_the_last_and_hold_up_no_message(
    ada, telegram, club, catch_up, handler
):
    handler(lambda chat, text: chat.say(saying(text, picture=PICTURE)))
    board = ada.ask("0")

    async def redraw(chat, text):
        await chat.edit(board.id, saying(text, picture=PICTURE))
        await chat.say(saying(text))

    handler(redraw)
    with telegram.failing(DOWN, "edit"):
        assert [ada.ask(text).text for text in "12345"] == list("12345")
    catch_up()
    assert (board.text, board.edits < 5) == ("5", True)


def test_a_late_answer_is_waited_for(ada, telegram, monkeypatch, club, catch_up):
    monkeypatch.setattr(posting, "SLOW_SECONDS", 0.05)
    with telegram.failing(Late(0.3), "send"):
        ada.send("/today")
        settle(telegram, club)
        catch_up()
    assert len(ada.unread) == 1


@pytest.mark.parametrize("command", ["/today", "/play mini"])
def test_a_reply_that_gets_no_answer_is_repeated_once(ada, telegram, club, catch_up, command):
    with telegram.failing(UNANSWERED, "sendMessage", "sendPhoto"):
        ada.send(command)
        telegram.settle()
        catch_up()
    assert len(ada.unread) == 2


def test_the_one_repeat_is_saved_until_telegram_answers(
    ada, telegram, club, clock, catch_up, monkeypatch
):
    monkeypatch.setattr(outgoing, "ANSWER_SECONDS", 0.2)
    telegram.fail("sendMessage", Timeout())
    with telegram.failing(Timeout(hangs_up=True), "send"):
        ada.send("/today")
        eventually(lambda: clock.advance(seconds=5) or count(club, ReplyRow, ReplyRow.tries > 2))
        monkeypatch.undo()
    catch_up()
    assert len(ada.unread) == 1


@pytest.mark.parametrize(("fault", "copies"), [(UNANSWERED, 2), (UNAUTHORIZED, 1)])
def test_a_card_arrives_and_is_repeated_once_at_most(ada, telegram, club, catch_up, fault, copies):
    ada.ask("/subscribe 12:00")
    telegram.fail("sendMessage", fault, times=3)
    run_scheduler(club)
    catch_up()
    assert len(ada.unread) == copies


def test_restarts_do_not_forget_what_may_have_arrived(
    idle_telegram, club, settings, clock, catch_up, monkeypatch
):
    monkeypatch.setattr(posting, "SLOW_SECONDS", 0.05)
    monkeypatch.setattr(worker, "SECONDS_TO_DRAIN", 0)
    ada = idle_telegram.user("Ada")
    ada.send("/today")
    with idle_telegram.failing(Late(25), "sendMessage"):
        for doubts in (1, 2):
            with running_bot(club, settings):
                eventually(lambda n=doubts: count(club, ReplyRow, ReplyRow.doubts == n))
                eventually(lambda n=doubts: len(ada.unread) == n)
            clock.advance(minutes=1)
    with running_bot(club, settings):
        catch_up()
    assert len(ada.unread) == 2


def test_a_grids_clock_starts_when_it_can_be_sent(ada, telegram, club, clock, caplog):
    with telegram.failing(DOWN, "send"):
        ada.send("/play mini")
        eventually(lambda: "could not be answered" in caplog.text)
        assert count(club, AttemptRow) == 0
    telegram.fail("sendMessage", Timeout(hangs_up=True))
    clock.advance(minutes=2)
    grid = ada.receive()
    clock.advance(seconds=30)
    assert "Solved in 0:30" in ada.ask(solved(grid)).text


def test_a_grid_is_not_sprung_on_a_player_long_after(ada, telegram, club, clock, catch_up):
    with telegram.failing(DOWN, "send"):
        ada.send("/play mini")
        eventually(lambda: clock.advance(minutes=1) or count(club, ReplyRow, replies.WAITING))
    catch_up()
    (apology,) = texts(ada)
    assert ("No clock has been started" in apology, count(club, AttemptRow)) == (True, 0)


def test_entries_during_an_outage_leave_one_board(ada, telegram, club, catch_up):
    old = ada.ask("/play easy")
    grid, solution = grid_in(old), solved(old)
    ada.ask("/me")
    with telegram.failing(DOWN, "send", "edit", "delete"):
        for cell in [at for at, digit in enumerate(grid) if digit == "."][:6]:
            ada.send(f"r{cell // 9 + 1}c{cell % 9 + 1} {solution[cell]}")
        settle(telegram, club)
    catch_up()
    (board,) = (message for message in ada.unread if not message.deleted)
    assert (grid_in(board).count("."), old.deleted) == (grid.count(".") - 6, True)


def test_a_sign_in_link_is_not_kept(ada, telegram, club, catch_up):
    with telegram.failing(DOWN, "send"):
        ada.send("/web")
        settle(telegram, club)
    catch_up()
    assert [text.endswith("Send /web again.") for text in texts(ada)] == [True]


def test_a_restart_between_two_messages_repeats_neither(
    idle_telegram, club, settings, clock, catch_up, handler, monkeypatch
):
    async def two(chat, _):
        await chat.say(saying("1"))
        await chat.say(saying("2", picture=PICTURE))

    handler(two)
    monkeypatch.setattr(worker, "SECONDS_TO_DRAIN", 0)
    monkeypatch.setattr(retries, "FIRST_PAUSE", 4)
    ada = idle_telegram.user("Ada")
    ada.send("go")
    with idle_telegram.failing(DOWN, "sendPhoto"), running_bot(club, settings):
        eventually(lambda: any(call.method == "sendPhoto" for call in idle_telegram.calls))
    clock.advance(minutes=1)
    with running_bot(club, settings):
        catch_up()
    assert texts(ada) == ["1", "2"]
