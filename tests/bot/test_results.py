from io import BytesIO
from zipfile import ZipFile

from bot.handlers import results
from harness.club import Member, next_day
from service.club.core import admin_log
from tests.support.chatting import press


def test_an_admin_gets_the_results_as_either_document(admin, ada, club):
    Member(club, "Tom;2").solve(), next_day(club), Member(club, "Cy").solve()
    assert "Only an admin" in ada.ask("/results").text
    sent = admin.ask("/results yesterday")
    assert sent.document.name == "puzzleday-results.xlsx"
    sheet = ZipFile(BytesIO(sent.document.content)).read("xl/worksheets/sheet1.xml").decode()
    assert (">Tom;2<" in sheet, ">Cy<" in sheet) == (True, False)
    as_csv = press(admin, sent, "Download CSV").document.content.decode("utf-8-sig")
    assert [line.split(",")[4] for line in as_csv.splitlines()] == ["name", "Tom;'2"]


def test_days_are_named_in_several_ways(admin, club):
    for arguments in ("", "Last Month CSV", "xlsx this week", "2027-01-02 to 2027-01-09"):
        assert admin.ask(f"/results {arguments}").document
    assert "“pdf” is not a day" in admin.ask("/results today pdf").text
    assert [each.details for each in reversed(admin_log.page(club).entries)] == [
        "results",
        "results from 2026-12-01 to 2026-12-31",
        "results from 2027-01-11 to 2027-01-17",
        "results from 2027-01-02 to 2027-01-09",
    ]


def test_more_than_a_chat_should_carry_is_left_to_the_pages(admin, club, monkeypatch):
    monkeypatch.setattr(results, "MOST_ROWS", 1)
    Member(club, "Bo").solve(), Member(club, "Cy").solve()
    for arguments in ("", "csv"):
        assert "Choose fewer days" in admin.ask(f"/results {arguments}").text
