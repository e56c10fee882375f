"""Put a backup in the database's place, without undoing what was done to keep people out."""

from sqlalchemy import Connection, bindparam, delete, select
from sqlalchemy.orm import Session

from service.club.admin.tables import AdminKeyRow
from service.club.players.tables import EndedTokenRow, SignInLinkRow, TokenRow
from service.db import copying, replacing
from service.db.backups import Refused
from service.db.database import Database, upsert


def restore(backup: Database, database: Database, overwrite: bool) -> int:
    """From an `unpacked` backup, in one transaction that also migrates. Returns how many rows."""
    with replacing.alone_in(database) as target, backup.write() as source:
        if copying.holds_rows(target):
            if not overwrite:
                raise Refused(
                    "The database already holds data. To replace all of it, add --overwrite."
                )
            _keep_ended(target, source)
        return replacing.replace_rows(source.connection(), target)


def _keep_ended(present: Connection, backup: Session) -> None:
    """That a token is absent proves nothing: the backup may be the later one, or another club's.

    A guest has no other key, so only tokens known to be ended go. Links are easily made again.
    """
    saved = backup.connection()
    for batch in present.execute(select(EndedTokenRow.digest)).mappings().partitions(copying.BATCH):
        saved.execute(upsert(backup, EndedTokenRow).on_conflict_do_nothing(), [*map(dict, batch)])
    saved.execute(delete(TokenRow).where(TokenRow.digest.in_(select(EndedTokenRow.digest))))
    for table in (SignInLinkRow, AdminKeyRow):
        digests = select(table.digest)
        if gone := set(saved.scalars(digests)) - set(present.scalars(digests)):
            ending = delete(table).filter_by(digest=bindparam("gone"))
            saved.execute(ending, [{"gone": each} for each in gone])
