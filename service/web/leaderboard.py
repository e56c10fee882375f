"""The leaderboard pages."""

from datetime import date

from apiflask import APIBlueprint
from flask import render_template, request

from service.club.calendar import days
from service.club.championships import standings
from service.club.leagues import recaps
from service.club.play import lineups
from service.club.progress import period_boards, puzzle_boards
from service.club.progress.period_boards import Period
from service.http import auth
from service.http.wiring import club

routes = APIBlueprint("leaderboard", __name__, enable_openapi=False)

ROWS_AT_A_GLANCE = 5
ROWS_A_PAGE = 50


@routes.get("/leaderboard")
def day() -> str:
    boards = puzzle_boards.day_boards(club(), chosen_day(), auth.viewer_id(), ROWS_AT_A_GLANCE)
    periods = period_boards.titles(boards.anybody_rated)
    glances = standings.for_player(club(), auth.viewer_id()) if boards.has_championships else ()
    return render_template("leaderboard/day.html", boards=boards, periods=periods, glances=glances)


@routes.get("/leaderboard/<int:puzzle_id>")
def puzzle(puzzle_id: int) -> str:
    cursor = request.args.get("cursor")
    board = puzzle_boards.board(club(), puzzle_id, auth.viewer_id(), ROWS_A_PAGE, cursor)
    lineup = lineups.lineup(club(), board.puzzle.day.date if board.puzzle.day else None)
    return render_template("leaderboard/puzzle.html", board=board, lineup=lineup, cursor=cursor)


@routes.get(f"/leaderboard/<any({', '.join(Period)}):period>")
def period_board(period: str) -> str:
    cursor = request.args.get("cursor")
    found = period_boards.board(
        club(), Period(period), auth.viewer_id(), ROWS_A_PAGE, cursor, chosen_day()
    )
    periods = period_boards.offered(club())
    return render_template(
        "leaderboard/period_board.html", board=found, periods=periods, cursor=cursor
    )


@routes.get("/recap")
def recap() -> str:
    return render_template("leaderboard/recap.html", recap=recaps.recap(club(), auth.player().id))


def chosen_day() -> date | None:
    chosen = request.args.get("date")
    return days.read_date(club(), chosen) if chosen else None
