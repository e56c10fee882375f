"""The caller's own account: a browser's sign-in, changes, other devices, export and deletion."""

from typing import Literal

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from service.club.account import linking, personal_data
from service.club.players import players
from service.http import auth, cookies
from service.http.wiring import club, settings

routes = APIBlueprint("account", __name__, tag="Players")


class Guest(BaseModel):
    name: str | None = Field(None, description="Left out, the guest is given a number.")


class Changes(BaseModel):
    name: str | None = None
    hidden: bool | None = Field(None, description="Whether public boards withhold your name.")
    language: Literal["en", "zh-Hans", "zh-Hant"] | None = None


class Account(BaseModel):
    id: int
    name: str
    hidden: bool
    language: str | None
    on_telegram: bool


class SignInLink(BaseModel):
    url: str = Field(description="It works once, within ten minutes.")


@routes.post("/session")
@routes.input(Guest)
@routes.output(Account)
def join_in_browser(json_data: Guest) -> Account:
    """Sign this browser in as a new guest, unless it is signed in

    For this site's own pages: the token is set as a cookie, and never shown.
    """
    cookies.require_own_page()
    player = auth.viewer()
    if player is None:
        joined = players.register(club(), json_data.name)
        cookies.keep(cookies.TOKEN, joined.token)
        player = joined.player
    return Account(**vars(player))


@routes.patch("/me")
@routes.input(Changes)
@routes.output(Account)
@routes.doc(security=auth.SECURITY)
def change(json_data: Changes) -> Account:
    """Change your name, your language, or whether you are hidden"""
    return Account(**vars(players.change(club(), auth.player().id, **json_data.model_dump())))


@routes.post("/me/sign-in-links")
@routes.output(SignInLink, status_code=201)
@routes.doc(security=auth.SECURITY)
def sign_in_link() -> SignInLink:
    """A link that signs a browser in as you"""
    return SignInLink(url=settings().sign_in_url(linking.new_link(club(), auth.player().id)))


@routes.get("/me/export")
@routes.doc(security=auth.SECURITY)
def export() -> Response:
    """All that is stored about you"""
    return Response(
        to_json(personal_data.export(club(), auth.player().id), indent=2),
        mimetype="application/json",
        headers={"Content-Disposition": "attachment; filename=puzzleday.json"},
    )


@routes.delete("/me")
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def delete() -> str:
    """Delete your account with all its results, for good"""
    personal_data.delete_account(club(), auth.player().id)
    return ""
