"""The club's name and welcome at the top of a card."""

from bot.markup import Markup, Plain, Tag, bold, lines
from service.club.core.identity import Identity


def masthead(club: Identity) -> Markup | None:
    """None in a club that has chosen neither."""
    name = bold(Plain(club.name)) if club.is_named else None
    return lines(name, welcome_of(club)) if name or club.welcome else None


def welcome_of(club: Identity) -> Markup | None:
    """An address in it becomes a link, as its admin would want."""
    return Tag("i", club.welcome) if club.welcome else None
