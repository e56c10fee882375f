"""What admins are told in chat without asking: each kind once a day, for as long as it lasts."""

import time
from datetime import datetime, timedelta
from enum import StrEnum

from service.club.calendar.days import ONE_DAY, today
from service.club.core import key_values
from service.club.core.club import Club
from service.club.core.key_values import Key
from service.club.messaging import outbox
from service.club.messaging.outbox import Letter, Topic
from service.club.upkeep import daily_backups, health
from service.text.phrases import Paragraph, Phrase, Text

SECONDS_OF_PATIENCE = 120
MENDING_IS_NEWS_FOR = timedelta(hours=1)


class Alert(StrEnum):
    BACKUP = "backup"
    DISK = "disk"
    PUZZLES = "puzzles"
    SCHEDULER = "scheduler"
    OLD_BACKUP = "old-backup"
    PUT_BACK = "put-back"
    TAKEN_OVER = "taken-over"


# These are usual for a moment after a start.
ONLY_IF_LASTING = {Alert.PUZZLES, Alert.SCHEDULER, Alert.OLD_BACKUP}
RUN_DOCTOR = Phrase("Run “puzzleday doctor” on the server.")
MENDINGS = {
    Alert.PUT_BACK: Phrase(
        "The database's file was deleted or replaced while in use. "
        "It has been put back, and nothing was lost."
    ),
    Alert.TAKEN_OVER: Phrase(
        "A backup was put in the database's place while it was in use, and the club has gone back "
        "to that backup."
    ),
}


def present(club: Club) -> dict[Alert, Text]:
    backups, days = daily_backups.present(club), health.days_stocked(club)
    found = {Alert.BACKUP: backups.failure_words, Alert.DISK: backups.disk_words}
    if backups.is_overdue and not backups.failure:
        found[Alert.OLD_BACKUP] = Paragraph([backups.words, RUN_DOCTOR])
    if days < 2:
        missing = (
            Phrase("Some of tomorrow's puzzles are missing.")
            if days
            else Phrase("Some of today's puzzles are missing.")
        )
        found[Alert.PUZZLES] = Paragraph([missing, RUN_DOCTOR])
    if not health.is_beating(club, "scheduler"):
        found[Alert.SCHEDULER] = Paragraph([Phrase("The scheduler is silent."), RUN_DOCTOR])
    if noted := key_values.recall(club, Key.MENDED):
        mending, at = noted.split()
        if abs(club.now() - datetime.fromisoformat(at)) < MENDING_IS_NEWS_FOR:
            found[Alert(mending)] = MENDINGS[Alert(mending)]
    return {alert: words for alert, words in found.items() if words}


def note_mending(club: Club, mending: Alert) -> None:
    key_values.remember(club, Key.MENDED, f"{mending} {club.now().isoformat()}")


def words_of(club: Club, subject: str) -> Text | None:
    """For a delivery. None if the trouble has passed meanwhile."""
    return present(club).get(Alert(subject.partition(" ")[0]))


class Lookout:
    """The bot keeps it, since the scheduler could not tell of its own silence."""

    def __init__(self) -> None:
        self._seen_since: dict[Alert, float] = {}
        self._told: dict[Alert, str] = {}

    def look(self, club: Club) -> None:
        now = time.monotonic()
        self._seen_since = {alert: self._seen_since.get(alert, now) for alert in present(club)}
        for alert, since in self._seen_since.items():
            # Each mending is news of its own.
            subject = key_values.recall(club, Key.MENDED) if alert in MENDINGS else None
            subject = subject or f"{alert} {today(club).date}"
            is_ripe = alert not in ONLY_IF_LASTING or now - since >= SECONDS_OF_PATIENCE
            if is_ripe and self._told.get(alert) != subject:
                _post(club, subject)
                self._told[alert] = subject


def _post(club: Club, subject: str) -> None:
    now = club.now()
    letters = [Letter(admin, Topic.ALERT, subject, now + ONE_DAY) for admin in club.admin_chats]
    with club.database.write() as session:
        outbox.post(session, letters, now, urgent=True)
