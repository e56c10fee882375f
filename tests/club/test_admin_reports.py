import csv
from datetime import date

import pytest

from harness.club import Member, do_chores, next_day
from service.club.admin import day_figures, result_sheets, status
from service.club.core import admin_log
from service.club.messaging import outbox
from service.club.messaging.outbox import Letter, Topic
from service.club.players import players
from service.club.progress import period_boards
from tests.support.administering import logged
from tests.support.joining import join
from tests.support.standings import replace


def sheet(club, *span):
    data = "".join(result_sheets.export(club, "root", *span)).encode()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


def test_the_sheet_has_every_result_once_with_ranks_across_batches(club, ada, monkeypatch):
    monkeypatch.setattr(result_sheets, "BATCH", 2)
    for name, seconds in (("王小明", 100), ('a,"b"', 200), ("Cy", 200), ("Di", 300), ("Ed", 1)):
        Member(club, name).solve("easy", seconds)
    ada.solve("easy", 400), players.change(club, ada.id, hidden=True)
    next_day(club), ada.solve()
    assert [(row["name"], row["rank"]) for row in sheet(club, "", "yesterday")] == [
        ("王小明", "1"),
        ('a,"b"', "2"),
        ("Cy", "2"),
        ("Di", "4"),
        ("", "5"),
        ("Ed", ""),
    ]
    assert [row["date"] for row in sheet(club, "today")] == ["2027-01-16"]
    assert logged(club) == [("root", "export", "")]
    spans = [each.details for each in admin_log.page(club, size=2).entries]
    assert spans == ["results from 2027-01-16", "results to 2027-01-15"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((each, f"'{each}") for each in ("=1+1", "+x", "-x", "@x", "＝1", "007", "1/2")),
        ("a; =1", "a;' =1"),
        ("Ann-Marie", "Ann-Marie"),
    ],
)
def test_no_name_becomes_a_formula_or_a_number(name, cell):
    assert result_sheets.as_text(name) == cell


def test_a_day_is_counted_until_it_has_closed(club, ada, bo, clock):
    def counted():
        do_chores(day_figures, club)
        first = day_figures.latest(club)[0]
        return first.players, first.median_ms

    ada.solve("easy", 100), ada.solve("mini", 50)
    assert counted() == (1, {"mini": 50_000, "easy": 100_000})
    bo.solve("easy", 200)
    assert counted()[0] == 1
    Member(club, "Cy").solve("easy", 900), next_day(club), next_day(club)
    assert counted() == (3, {"mini": 50_000, "easy": 200_000})
    Member(club, "Late").start(day=date(2027, 1, 15)), next_day(club)
    assert counted()[0] == 3


def test_the_status_tells_the_fate_of_deliveries(club, ada, clock):
    ada.solve("easy", 1)
    until = clock().replace(year=2028)
    with club.database.write() as session:
        outbox.post(session, [Letter(chat, Topic.DAILY, "x", until) for chat in range(4)], clock())
    sent, dropped, put_off, _ = outbox.lease(club, 4)
    outbox.mark_sent(club, sent.id), outbox.drop(club, dropped.id, "blocked")
    outbox.retry_later(club, put_off.id, "timed out"), clock.advance(minutes=20)
    found = status.status(club)
    troubles = status.Trouble("blocked", 1), status.Trouble("timed out", 1)
    assert found.deliveries == status.Deliveries(0, 2, 2, 1, 1, troubles)
    assert (found.players, found.held, found.filled_until) == (1, 1, date(2027, 1, 15))
    clock.advance(days=1)
    assert (status.status(club).deliveries.sent, status.status(club).filled_until) == (0, None)


def test_the_sheets_points_add_up_to_the_boards(club, ada, bo):
    ada.solve("mini", 100), ada.solve("easy", 500), bo.solve("easy", 300)
    replace(club, "mini")
    ada.solve("mini", 50)
    next_day(club), next_day(club)
    join(ada, bo)
    rows = sheet(club)
    assert [(row["standing"], row["points"], row["replaced"]) for row in rows] == [
        ("ranked", "0", "yes"),
        ("ranked", "77", ""),
        ("ranked", "0", ""),
        ("ranked", "43", ""),
    ]
    board = period_boards.board(club, period_boards.Period.ALL, ada.id, 1)
    assert sum(int(row["points"]) for row in rows) == board.me.value
