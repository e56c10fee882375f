"""Admins hear of trouble with the server without asking."""

import shutil
from dataclasses import replace

import pytest

from bot import retries, run
from harness.club import ADMIN_ID, count, run_scheduler
from harness.serving import eventually
from service.club.messaging.tables import DeliveryRow, Topic, UpdateRow
from service.club.upkeep import alerts, health
from service.club.upkeep.alerts import Alert
from service.club.upkeep.daily_backups import MEGABYTE, DailyBackups
from service.db.backup_folder import BackupFolder


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(run, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(run, "LOOKOUT_SECONDS", 0.05)


@pytest.fixture
def club(club):
    run_scheduler(club)
    return replace(club, admin_chats=frozenset({ADMIN_ID}))


@pytest.fixture
def admin(telegram):
    admin = telegram.user("Root", id=ADMIN_ID)
    admin.ask("/start")
    return admin


@pytest.fixture
def folder(tmp_path, database_url):
    return BackupFolder(tmp_path / "backups", 3, database_url)


def alerts_posted(club):
    return count(club, DeliveryRow, DeliveryRow.topic == Topic.ALERT)


def test_a_failed_backup_is_told_once_a_day_and_stands_in_the_status(
    admin, club, clock, folder, caplog
):
    folder.path.write_text("in the way")
    with caplog.at_level("CRITICAL"):
        DailyBackups(club, folder).look()
    assert "Today's backup failed (File exists)" in admin.receive().text
    alerts.Lookout().look(club)  # As after a restart, or by a second bot.
    assert alerts_posted(club) == 1
    assert "⚠️ No backup has been made yet.\n⚠️ Today's backup" in admin.ask("/status").text
    clock.advance(days=1)
    assert "Today's backup failed" in admin.receive().text


def test_a_filling_disk_is_told_in_the_admins_language(telegram, club, folder, monkeypatch):
    admin = telegram.user("Root", id=ADMIN_ID, language_code="zh-hans")
    admin.ask("/start")
    usage = shutil.disk_usage(".")._replace(free=400 * MEGABYTE)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    DailyBackups(club, folder).look()
    assert "只剩 400 MB" in admin.receive().text
    club.now.advance(hours=3)
    assert "✅ 最近一次成功的备份是在 3小时前。" in admin.ask("/status").text


def test_missing_puzzles_are_told_only_if_they_stay_missing(admin, club, clock, monkeypatch):
    clock.advance(days=7)
    health.beat(club, "scheduler")
    alerts.Lookout().look(club)
    assert (list(alerts.present(club)), alerts_posted(club)) == ([Alert.PUZZLES], 0)
    monkeypatch.setattr(alerts, "SECONDS_OF_PATIENCE", 0)
    assert "Some of tomorrow's puzzles are missing." in admin.receive().text


def test_a_silent_scheduler_and_its_old_backup_are_trouble_until_they_pass(club, clock, folder):
    DailyBackups(club, folder).look()
    assert alerts.present(club) == {}
    clock.advance(days=2)
    assert list(alerts.present(club)) == [Alert.OLD_BACKUP, Alert.SCHEDULER]
    DailyBackups(club, folder).look()
    assert alerts.words_of(club, "old-backup 2027-01-17") is None


def test_a_database_that_cannot_be_used_is_told_once_without_it(admin, club, monkeypatch):
    monkeypatch.setattr(alerts, "SECONDS_OF_PATIENCE", 0)
    eventually(lambda: count(club, UpdateRow, ~UpdateRow.handled) == 0)
    file = club.database.file.path
    elsewhere = file.rename(f"{file}.old")
    assert "no result can be saved" in admin.receive().text
    elsewhere.rename(file)
    assert "Puzzles for" in admin.ask("/today").text
