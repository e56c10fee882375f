"""A form that is sent twice acts once: the second time, it gets the first one's answer.

A form is known by a key that only its sender has. Its answer may hold a token, so it is stored
under a pad made from that key, of which only a digest is kept.
"""

import hashlib
import operator
import time
from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import delete, select, update

from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.core.costly import TOO_BUSY
from service.club.core.errors import Busy
from service.club.core.tables import FormRow
from service.db.database import upsert

KEPT_FOR = timedelta(minutes=1)
PAUSE_SECONDS = 0.05
MOST_PAUSES = 200


def claim(club: Club, key: bytes) -> bytes | None:
    """The answer that the form has had. After None, act on it, and then `settle` the claim."""
    this = {"digest": _digest(key)}
    for _ in range(MOST_PAUSES):
        with club.database.write() as session:
            new = upsert(session, FormRow).values(**this, sent_at=club.now())
            if session.scalar(new.on_conflict_do_nothing().returning(FormRow.id)):
                return None
            if answer := session.scalar(select(FormRow.answer).filter_by(**this)):
                return _padded(bytes.fromhex(answer), key)
        with club.costly.slots.given_up():
            time.sleep(PAUSE_SECONDS)
    raise Busy(TOO_BUSY)


def settle(club: Club, key: bytes, answer: bytes | None) -> None:
    """With None, nothing came of the form, and it may be tried again."""
    change = (
        update(FormRow).values(answer=_padded(answer, key).hex()) if answer else delete(FormRow)
    )
    with club.database.write() as session:
        session.execute(change.filter_by(digest=_digest(key)))


def chores(club: Club) -> Iterator[Chore]:
    old = FormRow.sent_at < club.now() - KEPT_FOR
    yield sweep(delete(FormRow), FormRow.id, old, by=FormRow.sent_at)


def _digest(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()


def _padded(text: bytes, key: bytes) -> bytes:
    """Padding it again gives the text back."""
    return bytes(map(operator.xor, text, hashlib.shake_256(key).digest(len(text))))
