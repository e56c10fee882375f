"""Name the club, and word its welcome."""

import json

from sqlalchemy import select

from service.club.announcements.wording import checked_club_name, checked_welcome
from service.club.core import admin_log, identity, key_values
from service.club.core.club import Club
from service.club.core.identity import Identity
from service.club.core.key_values import Key
from service.club.core.tables import KeyValueRow
from service.db.database import upsert


def change(club: Club, admin: str, name: str | None = None, welcome: str | None = None) -> Identity:
    """None leaves one as it is. An empty name is the default one, and an empty welcome is none."""
    wanted = {}
    if name is not None:
        # The default is not stored, so that it goes on following the setting.
        wanted["name"] = "" if (name := checked_club_name(name)) == club.default_name else name
    if welcome is not None:
        wanted["welcome"] = checked_welcome(welcome)
    blank = {"name": Key.IDENTITY, "value": "{}"}
    locked = select(KeyValueRow.value).filter_by(name=Key.IDENTITY).with_for_update()
    with club.database.write() as session:
        session.execute(upsert(session, KeyValueRow).values(blank).on_conflict_do_nothing())
        before = session.scalars(locked).one()
        after = json.dumps(json.loads(before) | wanted)
        key_values.note(session, Key.IDENTITY, after)
        new = identity.from_stored(club, after)
        if new != identity.from_stored(club, before):
            details = f"{new.name}: {new.welcome}" if new.welcome else new.name
            admin_log.record(session, club.now(), admin, "club", details)
    return identity.fresh(club)


def reset(club: Club, admin: str) -> Identity:
    return change(club, admin, "", "")
