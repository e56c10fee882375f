"""A club whose operator has turned the switch on."""

from dataclasses import replace

from harness.club import ADMIN_ID
from service.club.membership import invitations


def closed(club):
    return replace(club, members_only=True, admin_chats=frozenset({ADMIN_ID}))


def invited(club, **terms):
    return invitations.issue(club, "test", **terms).secret


def admit(club, player_id):
    invitations.accept(club, invited(club), player_id)
