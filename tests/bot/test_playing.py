import re
from io import BytesIO

import pytest
from PIL import Image

from demo.botapi import Flood, Rejection, ServerError
from harness.club import with_mistake
from tests.support.chatting import as_rows, grid_in, labels, press, solved


def filled_in(message):
    digits = iter(solved(message))
    return re.sub(r"[\d.]", lambda _: next(digits), message.pre[0])


def whole_caption(message):
    return message.text.replace(message.pre[0], filled_in(message))


def test_the_card_shows_no_grid_and_a_tap_brings_one_message(ada):
    card = ada.ask("/start")
    assert (labels(card)[:2], card.pre, card.photo) == (["▶️ Start Mini", "▶️ Start Easy"], [], None)
    grid = press(ada, card, "Easy")
    assert len(grid_in(grid)) == 81
    assert Image.open(BytesIO(grid.photo)).size == (1024, 1024)
    assert grid.buttons[0].copy_text == grid.pre[0]
    assert labels(ada.ask("/today"))[1] == "⏳ Continue Easy"


@pytest.mark.parametrize(
    "written", [solved, lambda message: as_rows(solved(message)), filled_in, whole_caption]
)
def test_a_grid_needs_no_command(ada, clock, written):
    grid = ada.ask("/play Easy")
    ada.ask("/play mini")
    clock.advance(seconds=245)
    result = ada.ask(written(grid)).text
    for news in (
        "Solved in 4:05",
        "Rank 1 of 1",
        "new record",
        "First win",
        "Speed run",
        "Perfect",
    ):
        assert news in result
    assert "already solved" in ada.ask(written(grid)).text
    assert labels(ada.ask("/today"))[1] == "✅ Easy 4:05"


def test_wrong_partial_and_unreadable_grids(ada):
    grid = ada.ask("/play easy")
    wrong = with_mistake(solved(grid), grid_in(grid))
    assert "These cells clash" in ada.ask(wrong).text
    assert "row 9 has 8 cells" in ada.ask(as_rows(solved(grid))[:-1]).text
    assert grid_in(ada.ask("/play easy")) == wrong
    cell = grid_in(grid).index(".")
    name = f"{'ABCDEFGHI'[cell // 9]}{cell % 9 + 1}"
    assert "1 cell to go" in ada.ask(f"{name}=0").text
    assert "Solved" in ada.ask(f"r{cell // 9 + 1}c{cell % 9 + 1} {solved(grid)[cell]}").text


def test_mending_a_message_counts_as_sending_it(ada, clock):
    grid = ada.ask("/play mini")
    sent = ada.send(solved(grid)[:-1])
    ada.receive()
    clock.advance(seconds=70)
    ada.edit(sent, solved(grid))
    assert "Solved in 1:10" in ada.receive().text


@pytest.mark.parametrize(
    ("name", "content", "reply"),
    [
        ("grid.SDK", lambda rows: f"\ufeff#Dmine\r\n{rows}".encode(), "Solved"),
        ("grid.pdf", str.encode, ".txt, .sdk and .ss"),
        ("grid.txt", lambda rows: rows.encode("utf-16"), "not UTF-8"),
        ("grid.ss", lambda rows: rows.encode() * 200, "16 KB"),
    ],
)
def test_a_file_is_read_like_a_message(ada, name, content, reply):
    ada.send_document(name, content(as_rows(solved(ada.ask("/play easy")))))
    assert reply in ada.receive().text


def test_a_hint_teaches_with_a_picture_and_says_its_cost(ada, clock):
    grid = ada.ask("/play easy")
    hint = ada.ask("/hint")
    assert re.search(r"r\dc\d", hint.text)
    assert "+60 s. You have 2 hints" in hint.text
    assert hint.photo not in (None, grid.photo)
    assert "Free" in press(ada, grid, "Hint").text
    cell = grid_in(grid).index(".")
    ada.ask(with_mistake(solved(grid), grid_in(grid)))
    assert f"r{cell // 9 + 1}c{cell % 9 + 1}" in ada.ask("/check").text
    again = ada.ask("/hint").text
    assert ("Wrong entry" in again, "Free" in again) == (True, True)
    clock.advance(seconds=100)
    assert "1:40 on the clock and 2:00 in penalties" in ada.ask(solved(grid)).text


def test_giving_up_asks_first_then_walks_through_every_step(ada):
    grid = ada.ask("/play mini")
    assert "opens when you finish" in ada.ask("/explain mini").text
    question = ada.ask("/giveup")
    assert "clock is at" in press(ada, question, "Keep playing").text
    answer = press(ada, question, "Yes")
    assert grid_in(answer) == solved(grid)
    pages = [press(ada, answer, "Walk me through")]
    while pages[-1].buttons:
        pages.append(press(ada, pages[-1], "Next steps"))
    numbers = re.findall(r"^(\d+)\. ", "\n".join(page.text for page in pages), re.MULTILINE)
    assert numbers == [str(step + 1) for step in range(grid_in(grid).count("."))]
    assert "gave up" in ada.ask(solved(grid)).text


@pytest.mark.parametrize("fault", [Flood(retry_after=1), ServerError(502)])
def test_a_passing_fault_only_delays_the_grid(ada, telegram, fault):
    telegram.fail("sendPhoto", fault)
    assert "Your clock is running" in ada.ask("/play easy").text


def test_no_clock_runs_on_a_grid_that_was_never_sent(ada, telegram, clock):
    telegram.fail("sendPhoto", Rejection(400, "Bad Request: not enough rights to send photos"))
    ada.send("/play easy")
    assert labels(ada.ask("/today"))[1] == "▶️ Start Easy"


def test_a_reply_to_a_grid_speaks_of_that_grid(ada, clock):
    mini = ada.ask("/play mini")
    clock.advance(seconds=1)
    ada.ask("/play easy")
    ada.send("/hint", reply_to=mini)
    assert ada.receive().text.startswith("Mini")
