"""People who ask to join a members-only club, and where they then stand."""

from harness.club import Member
from service.club.membership import invitations, statuses
from tests.support.members_only import invited


def asking(club, name, secret=None, telegram_id=None):
    newcomer = Member(club, name, telegram_id)
    invitations.accept(club, secret or invited(club, needs_approval=True), newcomer.id)
    return newcomer


def standing(club, *people):
    return [statuses.of(club, each.id) for each in people]
