"""A club in which a little of everything has happened, and a way to see all that it holds."""

from datetime import time

from sqlalchemy import select

from harness.club import Member
from service.club.account import linking
from service.club.admin import admin_access
from service.club.calendar import pool
from service.club.core import key_values
from service.club.duels import challenges
from service.club.leagues import leagues
from service.club.messaging import inbox, pace, replies, subscriptions, timetable
from service.club.play import hints
from service.club.upkeep import health
from service.db.schema import METADATA
from tests.support import attacking, duelling, members_only
from tests.support.turns import Table

TELEGRAM_ID = 7_000_000_001


def furnish(club):
    ada, bo = Member(club, "Ada"), Member(club, "小明 🧩", TELEGRAM_ID)
    hints.hint(club, ada.id, ada.start("mini").id)
    ada.solve("mini")
    bo.solve("mini", seconds=90)
    duel = duelling.accepted_duel(ada, bo)
    duelling.solve(ada, duel, 60)
    duelling.solve(bo, duel, 70)
    challenges.rematch(club, ada.id, duel.id)
    attacking.play(ada, 30)
    table = Table.of(ada)
    table.place(table.empty[0])
    leagues.create(club, ada.id, "Class 4B")
    members_only.admit(members_only.closed(club), ada.id)
    linking.new_link(club, ada.id)
    admin_access.new_link(club, "test")
    pool.stock(club, "mini")
    subscriptions.subscribe(club, TELEGRAM_ID, time(13, 30), None)
    club.now.advance(hours=2)
    timetable.queue_due(club)
    inbox.store(club, [{"update_id": 1, "message": {"chat": {"id": 5}, "text": "好\0\ud800"}}])
    photo = replies.Worded("sendPhoto", {"caption": "好"}, b"\0\xff")
    replies.keep(club, TELEGRAM_ID, "update:1:0", photo)
    pace.book(club, TELEGRAM_ID, broadcast=False)
    key_values.remember(club, key_values.Key.BOT_LINK, "https://t.me/a_bot")
    health.beat(club, "scheduler")


def all_rows(database):
    with database.read() as session:
        return {
            table.name: set(map(repr, session.execute(select(table))))
            for table in METADATA.sorted_tables
        }
