import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from harness.club import count
from service.app import create_app
from service.cli import checks
from service.club.players.tables import PlayerRow
from service.club.upkeep import daily_backups
from service.club.upkeep.daily_backups import MEGABYTE, DailyBackups
from service.db import backups
from service.db.backup_folder import BackupFolder, Occasion


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def settings(settings, tmp_path):
    return settings.model_copy(update={"backup_dir": tmp_path / "backups", "backup_keep": 3})


@pytest.fixture
def folder(settings, database_url):
    return BackupFolder(settings.backups, settings.backup_keep, database_url)


def days_kept(folder):
    assert len(list(folder.path.iterdir())) == len(folder.made())
    return [each.made_at.day for each in folder.made()]


def doctor(club, settings):
    found = checks.backups(club, settings)
    return f"{found.verdict}: {found.text}"


@pytest.mark.parametrize("engine_name", ["sqlite", "postgresql"])
def test_two_schedulers_make_one_that_can_be_restored(club, ada, folder):
    with ThreadPoolExecutor() as schedulers:
        list(schedulers.map(lambda _: DailyBackups(club, folder).look(), range(2)))
    [backup] = folder.made()
    with backups.unpacked(backup.file) as saved:
        assert count(replace(club, database=saved), PlayerRow) == 1


def test_one_a_day_and_the_newest_few_are_kept(club, clock, folder):
    for _ in range(9):
        DailyBackups(club, folder).look()
        clock.advance(hours=12)
    assert days_kept(folder) == [17, 18, 19]


def test_the_day_is_the_clubs(club, clock, folder):
    club = replace(club, zone=ZoneInfo("Asia/Taipei"))
    for hours in (3, 1, 0):  # Midnight there is at 16:00 UTC.
        DailyBackups(club, folder).look()
        clock.advance(hours=hours)
    assert [each.made_at.hour for each in folder.made()] == [12, 16]


def test_other_files_and_other_clubs_backups_are_left_alone(club, clock, folder, database_url):
    theirs = BackupFolder(folder.path, 3, database_url.set(database="another.db"))
    DailyBackups(club, theirs).look()
    (mine := folder.path / "daily-by-hand.db").touch()
    upgrade = folder.add(club.database, Occasion.UPGRADE, clock.now)
    for _ in range(4):
        DailyBackups(club, folder).look()
        clock.advance(days=1)
    assert (len(theirs.made()), mine.exists(), upgrade.exists()) == (1, True, True)
    assert len(folder.made(Occasion.DAILY)) == 3


def test_one_from_a_clock_that_ran_ahead_stops_and_displaces_none(club, clock, folder):
    for days in (10, -10, 1, 1, 1):
        clock.advance(days=days)
        DailyBackups(club, folder).look()
    assert days_kept(folder) == [16, 17, 18, 25]
    assert daily_backups.present(club).age_seconds == 0


def test_half_a_backup_is_cleared_by_the_next(club, folder):
    (folder.path / ".drafts").mkdir(parents=True)
    (folder.path / ".drafts" / "half.db").touch()
    DailyBackups(club, folder).look()
    assert days_kept(folder) == [15]


def test_doctor_and_the_metrics_show_its_age(club, clock, folder, settings):
    monitored = settings.model_copy(update={"metrics_token": settings.admin_token})
    token = {"Authorization": f"Bearer {settings.admin_token.get_secret_value()}"}
    client = create_app(club, monitored).test_client()
    assert doctor(club, settings).startswith("note: No backup has been made yet.")
    assert "backup_age" not in client.get("/metrics", headers=token).text
    DailyBackups(club, folder).look()
    clock.advance(hours=26)
    assert doctor(club, settings).startswith("ok: The last good backup is 26 hours old.")
    assert "puzzleday_backup_age_seconds 93600.0" in client.get("/metrics", headers=token).text
    assert client.get("/api/v1/admin/status", headers=token).json["status"]["backups"] == {
        "automatic": True,
        "age_seconds": 93600,
        "failure": None,
        "megabytes_left": None,
    }
    clock.advance(days=2)
    assert doctor(club, settings).startswith("FAULT: The last good backup is 3 days old.")


def test_with_none_to_keep_only_those_by_hand_count(club, clock, folder, settings):
    folder.keep, settings = 0, settings.model_copy(update={"backup_keep": 0})
    DailyBackups(club, folder).look()
    daily_backups.note_one_by_hand(club)
    clock.advance(days=5)
    assert not folder.path.exists()
    assert doctor(club, settings).startswith("note: The last good backup is 5 days old. Automatic")


def test_a_failure_is_shown_and_tried_again_after_a_pause(club, folder, settings, monkeypatch):
    folder.path.write_text("in the way")
    keeper = DailyBackups(club, folder)
    keeper.look()
    folder.path.unlink()
    keeper.look()
    assert doctor(club, settings).startswith("FAULT: No backup has been made yet. Today's failed")
    later = daily_backups.time.monotonic() + timedelta(minutes=1).total_seconds()
    monkeypatch.setattr(daily_backups.time, "monotonic", lambda: later)
    keeper.look()
    assert doctor(club, settings).startswith("ok")


def test_a_backup_does_not_take_the_last_of_a_disk(club, clock, folder, monkeypatch):
    keeper, usage = DailyBackups(club, folder), shutil.disk_usage(".")
    keeper.look()
    clock.advance(days=1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=MEGABYTE // 10))
    keeper.look()
    found = daily_backups.present(club)
    assert (found.failure, found.megabytes_left) == ("No space left on device", 0)
    assert days_kept(folder) == [15]
