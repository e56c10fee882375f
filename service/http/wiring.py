"""How a view reaches the club and the settings of the application that serves it."""

from typing import cast

from flask import Flask, current_app

from service.club.core.club import Club
from service.settings import Settings

PREFIX = "/api/v1"


def wire(app: Flask, club: Club, settings: Settings) -> None:
    app.extensions.update(club=club, settings=settings)


def club() -> Club:
    return cast(Club, current_app.extensions["club"])


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])
