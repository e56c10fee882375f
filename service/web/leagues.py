"""The pages of a player's leagues."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask import make_response, render_template, request
from flask.typing import ResponseReturnValue

from service.club.championships import standings
from service.club.championships.championships import of_league
from service.club.core import key_values
from service.club.core.errors import Conflict, Invalid
from service.club.leagues import league_boards, league_members, leagues
from service.club.progress import period_boards
from service.club.progress.period_boards import Period
from service.http import auth, guests
from service.http.wiring import club, settings
from service.text.phrases import Text
from service.web.forms import see
from service.web.leaderboard import chosen_day

routes = APIBlueprint("leagues", __name__, enable_openapi=False, url_prefix="/leagues")

ROWS_FOR_EACH_LEVEL = 20


@routes.get("")
def index(trouble: Text | None = None) -> str:
    viewer_id = auth.viewer_id()
    mine = leagues.leagues_of(club(), viewer_id) if viewer_id else ()
    return render_template("leagues/index.html", leagues=mine, trouble=trouble)


@routes.post("")
def create() -> ResponseReturnValue:
    try:
        with guests.player_or_new_guest(request.form.get("name")) as player:
            league = leagues.create(club(), player.id, request.form.get("title", ""))
    except (Invalid, Conflict) as refusal:
        return index(refusal.reason), HTTPStatus.UNPROCESSABLE_ENTITY
    return see(".members", league_id=league.id)


@routes.get("/join/<secret>")
def invitation(secret: str, trouble: Text | None = None) -> ResponseReturnValue:
    found = league_members.read_link(club(), secret, auth.viewer_id())
    if found.joined_id:
        return see(".day", league_id=found.joined_id)
    in_telegram = leagues.telegram_url(key_values.bot_link(club()), secret)
    return render_template(
        "leagues/join.html", invitation=found, in_telegram=in_telegram, trouble=trouble
    )


@routes.post("/join/<secret>")
def join(secret: str) -> ResponseReturnValue:
    try:
        with guests.player_or_new_guest(request.form.get("name")) as player:
            league = league_members.join(club(), secret, player.id)
    except (Invalid, Conflict) as refusal:
        return make_response(invitation(secret, refusal.reason), HTTPStatus.UNPROCESSABLE_ENTITY)
    return see(".day", league_id=league.id)


@routes.get("/<int:league_id>")
def day(league_id: int) -> str:
    rows = (ROWS_FOR_EACH_LEVEL, chosen_day())
    boards = league_boards.day_boards(club(), league_id, auth.player().id, *rows)
    theirs = (of_league(league_id), auth.player().id)
    glances = standings.at_a_glance(club(), *theirs) if boards.has_championships else ()
    return _page("day", league_id, boards=boards, glances=glances)


@routes.get(f"/<int:league_id>/<any({', '.join(Period)}):period>")
def period_board(league_id: int, period: str) -> str:
    rows = (Period(period), leagues.MOST_MEMBERS, chosen_day())
    found = league_boards.period_board(club(), league_id, auth.player().id, *rows)
    return _page("period_board", league_id, board=found)


@routes.get("/<int:league_id>/members")
def members(league_id: int, trouble: Text | None = None) -> str:
    found = league_members.members(club(), league_id, auth.player().id)
    return _page("members", league_id, members=found, site=settings().site, trouble=trouble)


@routes.post("/<int:league_id>/title")
def rename(league_id: int) -> ResponseReturnValue:
    try:
        leagues.rename(club(), league_id, auth.player().id, request.form.get("title", ""))
    except Invalid as refusal:
        return members(league_id, refusal.reason), HTTPStatus.UNPROCESSABLE_ENTITY
    return see(".members", league_id=league_id, done="renamed")


@routes.post("/<int:league_id>/link")
def renew_link(league_id: int) -> ResponseReturnValue:
    league_members.renew_link(club(), league_id, auth.player().id)
    return see(".members", league_id=league_id, done="renewed")


@routes.post("/<int:league_id>/remove")
def remove(league_id: int) -> ResponseReturnValue:
    member_id = request.form.get("member", 0, type=int)
    league_members.remove(club(), league_id, auth.player().id, member_id)
    return see(".members", league_id=league_id, done="renewed")


@routes.post("/<int:league_id>/leave")
def leave(league_id: int) -> ResponseReturnValue:
    leagues.leave(club(), league_id, auth.player().id)
    return see(".index")


def _page(name: str, league_id: int, **contents: object) -> str:
    league = leagues.league(club(), league_id, auth.player().id)
    return render_template(
        f"leagues/{name}.html", league=league, periods=period_boards.offered(club()), **contents
    )
