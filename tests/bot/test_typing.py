"""Texts that are no plain answer: unclear ones, words for commands, and talk."""

from itertools import permutations

import pytest

from bot.private_commands import BY_WORD
from bot.said_commands import SAID_AS, WITH_ARGUMENTS, said_command
from harness.club import Member, count, solution, with_digit
from service.club.messaging import inbox
from service.club.messaging.tables import UpdateRow
from service.club.play import attempts
from service.puzzles.sliding.board import movable, numbers, slide
from tests.support.chatting import labels, press, settle


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


@pytest.fixture
def member(club, ada):
    return Member(club, "Ada", ada.id)


@pytest.fixture
def now(telegram, club, member):
    """An attempt, once the bot has dealt with all that was sent."""

    def look(attempt):
        settle(telegram, club)
        return attempts.look(club, member.id, attempt.id)

    return look


def short(attempt, cell, digit):
    side = int(len(attempt.grid) ** 0.5)
    return f"{cell // side + 1}{cell % side + 1}{digit}"


def two_entries(easy):
    """Run together, so that the bot asks."""
    first, second = [cell for cell, clue in enumerate(easy.grid) if clue == "."][:2]
    filled = with_digit(with_digit(easy.grid, first, "1"), second, "2")
    return short(easy, first, 1) + short(easy, second, 2), filled


@pytest.fixture
def both(member, clock):
    """A sliding puzzle, then a Sudoku, and three digits that are good for either."""
    tiles = member.start("3x3")
    clock.advance(seconds=1)
    easy = member.start("easy")
    clock.advance(seconds=1)
    for moves in permutations(range(1, 9), 3):
        board = numbers(tiles.grid)
        are_possible = all(
            move in movable(board) and (board := slide(board, move)) for move in moves
        )
        if are_possible and easy.grid[9 * moves[0] + moves[1] - 10] == ".":
            return tiles, easy, " ".join(map(str, moves))
    raise AssertionError("These puzzles share no text.")


def test_three_digits_fill_a_cell(ada, member, now):
    easy = member.start("easy")
    cell = easy.grid.index(".")
    ada.send(short(easy, cell, 8))
    assert now(easy).progress == with_digit(easy.grid, cell, "8")


def test_a_question_changes_nothing_until_it_is_answered_however_late(ada, member, now, clock):
    easy = member.start("easy")
    text, filled = two_entries(easy)
    question = ada.ask(text)
    assert (question.text, now(easy).progress) == ("Is this what you mean?", easy.grid)
    clock.advance(hours=3)
    ada.tap(question, "1 in r")
    assert (now(easy).progress, question.deleted) == (filled, True)


def test_only_the_first_press_on_a_question_counts(ada, both, now):
    tiles, easy, text = both
    question = ada.ask(text)
    assert labels(question) == ["Enter in Easy", "Move in Slide 3×3"]
    with ada._world.changing():  # The bot sees neither press until both are made.
        for label in ("Move", "Move", "Enter"):
            ada.tap(question, label, wait=False)
    assert (now(tiles).moves, now(easy).progress) == (3, easy.grid)


def test_moves_stay_moves_while_the_sliding_puzzle_is_at_hand(ada, member, both, now):
    tiles, easy, text = both
    member.start("3x3")
    ada.send(text)
    assert (now(tiles).moves, now(easy).progress) == (3, easy.grid)


def test_a_puzzle_left_long_ago_raises_no_question(ada, both, now, clock):
    _, easy, text = both
    clock.advance(hours=2)
    ada.send(text)
    assert now(easy).progress != easy.grid


def test_an_entry_sent_to_the_sliding_puzzle_is_offered_to_the_sudoku(ada, member, both, now):
    _, easy, (row, _, column, _, digit) = both
    member.start("3x3")
    ada.tap(ada.ask(f"r{row}c{column} {digit}"), "Enter in Easy")
    assert now(easy).progress != easy.grid


@pytest.mark.parametrize(("delay", "seconds"), [(20, 100), (300, 400)])
def test_a_prompt_choice_counts_from_the_question(ada, member, club, now, clock, delay, seconds):
    easy = member.start("easy")
    solved = solution(club, easy.puzzle.id)
    first, second = [cell for cell, clue in enumerate(easy.grid) if clue == "."][:2]
    member.send(easy, with_digit(with_digit(solved, first, "."), second, "."))
    clock.advance(seconds=100)
    question = ada.ask(short(easy, first, solved[first]) + short(easy, second, solved[second]))
    clock.advance(seconds=delay)
    ada.tap(question, " in r")
    assert now(easy).elapsed_ms == seconds * 1000


@pytest.mark.parametrize("is_time", [True, False])
def test_a_number_after_the_question_for_a_time(ada, member, now, is_time):
    easy = member.start("easy")
    cell = next(cell for cell, clue in enumerate(easy.grid) if clue == "." and cell % 9 < 5)
    press(ada, ada.ask("/start"), "every day")
    text = short(easy, cell, 5)
    ada.tap(ada.ask(text), "Answer your question" if is_time else "Enter in Easy")
    assert (now(easy).progress == easy.grid) is is_time
    assert (f"every day at 0{text[0]}:{text[1:]}" in ada.receive().text) is is_time


def test_a_number_after_the_question_for_a_zone(ada, member, now):
    easy = member.start("easy")
    cell = next(cell for cell, clue in enumerate(easy.grid) if clue == "." and cell % 9 < 5)
    ada.ask("/timezone")
    press(ada, ada.ask(short(easy, cell, 5)), "Answer your question")
    assert now(easy).progress == easy.grid


def test_every_word_stands_for_a_command():
    assert set(SAID_AS | WITH_ARGUMENTS) - set(BY_WORD) == set()


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Undo!", "undo"),
        ("hint, please", "hint"),
        ("Hint?", "hint"),
        ("请提示一下", "hint"),
        ("復原", "undo"),
        ("？", "help"),
        ("top jan 2027", "top"),
        ("up", None),
        ("topology", None),
        ("that was a good hint", None),
    ],
)
def test_words_are_told_from_talk(text, command):
    said = said_command(text)
    assert (said and said.name) == command


@pytest.mark.parametrize(
    ("text", "reply"),
    [("give up", "Give up?"), ("top january", "Jan 1 – Jan 31"), ("今天", "Puzzles for")],
)
def test_a_word_acts_as_its_command(ada, member, text, reply):
    member.start("mini")
    assert reply in ada.ask(text).text


def test_undo_is_a_word(ada, member, now):
    easy = member.start("easy")
    ada.send(short(easy, easy.grid.index("."), 8))
    assert now(easy).progress != easy.grid
    ada.send("undo")
    assert now(easy).progress == easy.grid


@pytest.mark.parametrize("level", ["easy", "3x3"])
def test_talk_gets_a_friendly_word_and_a_way_back(ada, member, level):
    attempt = member.start(level)
    for text, reply in {
        "thanks!": "You are welcome",
        "谢谢": "You are welcome",
        "Good morning": "Hello",
        "👍🏽": "Ready when you are",
        "top right is wrong": "did not understand",
        "what's up": "I found no move",
        "see you at 8:30": "I found no move",
    }.items():
        answer = ada.ask(text)
        assert reply in answer.text
    assert str(attempt.puzzle.level.title) in press(ada, answer, "Keep playing").text


def test_with_no_puzzle_talk_leads_to_today(ada):
    ada.send_sticker()
    for answer in (ada.receive(), ada.ask("who are you")):
        assert "Keep playing" not in labels(answer)
        assert "Puzzles for" in press(ada, answer, "Today").text


def test_a_service_message_gets_silence(ada, club):
    timer = {"message_auto_delete_timer_changed": {"message_auto_delete_time": 86400}}
    chat = {"id": ada.id, "type": "private"}
    message = {"message_id": 1, "date": 1, "chat": chat, "from": ada.profile, **timer}
    inbox.store(club, [{"update_id": 0, "message": message}])
    assert "Hello" in ada.ask("hi").text
    assert not count(club, UpdateRow, UpdateRow.update_id == 0, ~UpdateRow.handled)


def test_a_bare_explain_means_the_last_puzzle_that_is_over(ada, member, club, clock):
    mini = member.start("mini")
    assert "opens when you finish" in ada.ask("/explain").text
    attempts.give_up(club, member.id, mini.id)
    clock.advance(seconds=1)
    member.start("easy")
    assert "Mini" in ada.ask("/explain").text
    ada.ask("/practice 2x2")
    press(ada, ada.ask("/giveup"), "Yes")
    assert "2×2" in ada.ask("explain").text
