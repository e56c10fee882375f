"""Players whose names need telling apart."""

import re

from sqlalchemy import update

from service.club.players.tables import PlayerRow

MARK = re.compile(r"\((\d[A-Z][A-Z\d]{2})\)")


def store_name(member, name):
    """Past the checks, as an earlier release would have."""
    with member.club.database.write() as session:
        session.execute(update(PlayerRow).filter_by(id=member.id).values(name=name))


def marks_in(*texts):
    return MARK.findall(" ".join(map(str, texts)))
