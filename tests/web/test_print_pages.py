import re
from datetime import date
from io import BytesIO

import pytest
from pypdf import PdfReader
from reportlab.lib.pagesizes import A4, LETTER

from harness.club import puzzle_id
from service.club.play import printing
from service.web.printing import PAPER_LEVELS

OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}


def pages_of(pdf):
    return PdfReader(BytesIO(pdf)).pages


def digits_on(page):
    return re.sub(r"\D", "", page.extract_text())


def test_a_closed_day_has_its_clues_first_and_its_solutions_last(client, club, clock):
    clock.advance(days=2)
    response = client.get("/print/day/2027-01-15")
    puzzles, solutions = pages_of(response.data)
    assert response.mimetype == "application/pdf"
    assert "Fri, Jan 15, 2027" in puzzles.extract_text()
    for printed in printing.day(club, date(2027, 1, 15)):
        assert printed.grid.replace(".", "") in digits_on(puzzles)
        assert printed.solution not in digits_on(puzzles)
        assert printed.solution in digits_on(solutions)


def test_a_page_fits_both_a4_and_letter(client, club):
    (practice,) = printing.take_fresh(club, "mini", 1)
    page, _ = pages_of(client.get(f"/print/puzzle/{practice}").data)
    for width, height in A4, LETTER:
        assert page.mediabox.width <= round(width, 4)
        assert page.mediabox.height <= round(height, 4)


def test_no_route_prints_a_day_that_has_not_closed(client, club):
    daily = puzzle_id(club)
    paths = ["/print/day/today", f"/print/puzzle/{daily}", f"/print/puzzles?id={daily}"]
    assert [client.get(path).status_code for path in paths] == [404, 409, 409]


def test_the_form_leads_to_a_pdf_that_can_be_fetched_again(client):
    made = client.post("/print", data={"level": "mini", "count": 5}, headers=OWN_PAGE)
    first, again = (pages_of(client.get(made.location).data) for _ in range(2))
    assert (made.status_code, len(first)) == (303, 4)
    assert digits_on(first[-1]) == digits_on(again[-1])


@pytest.mark.parametrize(
    "form", [{}, {"level": "mini"}, {"level": "mini", "count": 7}, {"level": "x", "count": 1}]
)
def test_a_bad_form_is_refused(client, form):
    assert client.post("/print", data=form, headers=OWN_PAGE).status_code == 422


def test_a_kind_that_is_not_for_paper_is_left_out(client, club, clock, monkeypatch):
    monkeypatch.delitem(PAPER_LEVELS, "mini")
    mini = puzzle_id(club, "mini")
    clock.advance(days=2)
    first, _ = pages_of(client.get("/print/day/2027-01-15").data)
    assert "Mini" not in first.extract_text()
    assert client.get(f"/print/puzzle/{mini}").status_code == 422
    assert f"/print/puzzle/{mini}" not in client.get("/archive/2027-01-15").text
