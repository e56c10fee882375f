"""The real `serve`, while somebody deletes, replaces or locks its SQLite file."""

import os
import shutil
import subprocess
from contextlib import suppress

import httpx
import pytest

from harness import serving
from harness.serving import eventually, family_of


class Site:
    def __init__(self, installation):
        self.installation, self.data = installation, installation.settings["data_dir"]
        self.file, self.backup = self.data / "puzzleday.db", installation.folder / "saved.db"

    def ask(self, method, path, token=None, **body):
        """None while the web is starting anew."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"{self.installation.url}/api/v1{path}"
        with suppress(httpx.TransportError):
            answer = httpx.request(method, url, headers=headers, json=body or None, verify=False)
            assert answer.status_code != 500, self.installation.log
            return answer if answer.status_code != 503 else None

    def sign_up(self):
        return eventually(lambda: self.ask("POST", "/players", name="Ada")).json()

    def knows(self, *players):
        return [
            eventually(lambda p=p: self.ask("GET", "/me", p["token"])).is_success for p in players
        ]

    def restart(self, serve):
        serve.terminate()
        serve.wait(60)
        self.installation.serve()


@pytest.fixture
def site(installation):
    installation.configure(lineup="mini", rate_limits=False)
    return Site(installation)


def delete_all_but_the_folder(site):
    for file in site.data.glob("puzzleday.db*"):
        file.unlink()


def move_rubbish_over(site):
    site.backup.write_text("rubbish")
    site.backup.replace(site.file)


@pytest.mark.parametrize(
    "mishap", [lambda site: site.file.unlink(), delete_all_but_the_folder, move_rubbish_over]
)
def test_a_file_that_is_lost_while_serving_is_put_back_whole(site, mishap):
    serve, before = site.installation.serve(), site.sign_up()
    mishap(site)
    after = site.sign_up()
    assert "put back, and nothing was lost" in site.installation.log
    site.restart(serve)
    assert site.knows(before, after) == [True, True]
    assert "Traceback" not in site.installation.log


@pytest.mark.parametrize("put", [shutil.move, shutil.copy])
def test_a_backup_that_is_put_in_its_place_is_restored(site, put):
    serve, saved = site.installation.serve(), site.sign_up()
    site.installation.run("backup", site.backup)
    since = site.sign_up()
    put(site.backup, site.file)
    after = site.sign_up()
    assert site.knows(saved, since, after) == [True, False, True]
    if put is shutil.move:  # A copy destroys the old file.
        assert after["id"] > since["id"]
        assert len(list(site.data.glob("rescued-*.db"))) == 1
    site.restart(serve)
    assert site.knows(saved, since, after) == [True, False, True]


def test_so_is_a_plain_copy_from_before_this_start(site):
    serve, saved = site.installation.serve(), site.sign_up()
    serve.terminate()
    serve.wait(60)
    shutil.copy(site.file, site.backup)
    serve, since = site.installation.serve(), site.sign_up()
    shutil.copy(site.backup, site.file)
    after = site.sign_up()
    site.restart(serve)
    assert site.knows(saved, since, after) == [True, False, True]


def test_a_file_that_is_still_away_at_the_stop_is_rescued(site):
    serve, player = site.installation.serve(), site.sign_up()
    site.file.rename(site.backup)
    serve.terminate()
    serve.wait(60)
    [rescued] = site.data.glob("rescued-*")
    assert f"`puzzleday restore {rescued}`" in site.installation.run("serve").stderr
    site.installation.run("restore", rescued)
    site.installation.serve()
    assert site.knows(player) == [True]


def test_it_does_not_start_on_a_changed_backup(site):
    site.installation.run("migrate"), site.installation.run("backup", site.backup)
    site.file.write_bytes(site.backup.read_bytes()[:-1] + b"?")
    assert "damaged or changed" in site.installation.run("serve").stderr


def test_a_backup_moved_there_after_a_crash_does_not_get_the_old_log(site):
    serve, saved = site.installation.serve(), site.sign_up()
    site.installation.run("backup", site.backup)
    since = site.sign_up()
    for process in (serve, *family_of(serve)):
        process.kill()
    serve.wait()
    site.backup.replace(site.file)
    site.installation.serve()
    assert site.knows(saved, since) == [True, False]
    assert "puzzleday.db-wal.displaced" in site.installation.log


def test_a_club_that_has_vanished_is_not_replaced_by_an_empty_one(site):
    serve, run = site.installation.serve(), site.installation.run
    [backup] = eventually(lambda: list(site.data.glob("backups/daily-*")))
    serve.terminate()
    serve.wait(60)
    assert "holds a club" in run("migrate", "--afresh").stderr
    delete_all_but_the_folder(site)
    refused = run("serve")
    assert (refused.returncode, f"`puzzleday restore {backup}`" in refused.stderr) == (1, True)
    assert not site.file.exists()
    assert run("migrate", "--afresh").returncode == 0
    assert [each.name for each in backup.parent.iterdir()] == [f"earlier-club-{backup.name}"]


def test_it_does_not_start_on_a_damaged_file(site):
    site.installation.run("migrate")
    site.file.write_bytes(site.file.read_bytes()[:-8192] + bytes(8192))
    refused = site.installation.run("serve")
    assert (refused.returncode, "`puzzleday restore FILE`" in refused.stderr) == (1, True)


@pytest.fixture
def modes_apply(monkeypatch, tmp_path):
    """No mode keeps root out, unless it gives that right up."""
    if os.geteuid() == 0:
        wrapper = tmp_path / "puzzleday"
        without_the_right = "setpriv --bounding-set=-dac_override,-dac_read_search"
        wrapper.write_text(f'#!/bin/sh\nexec {without_the_right} {serving.COMMAND} "$@"\n')
        wrapper.chmod(0o700)
        monkeypatch.setattr(serving, "COMMAND", wrapper)


def test_a_folder_that_is_read_only_for_a_while(site, modes_apply):
    serve, before = site.installation.serve(), site.sign_up()
    subprocess.run(["chmod", "-R", "a-w", site.data], check=True)
    # A worker that starts now can open the file only for reading.
    for process in family_of(serve):
        process.kill()
    eventually(lambda: site.installation.answers("/healthz"))
    assert site.knows(before) == [True]
    assert site.ask("POST", "/players", name="Bo") is None
    assert "cannot be written to" in httpx.get(f"{site.installation.url}/readyz").json()["detail"]
    assert f"cannot write to {site.data}" in " ".join(
        site.installation.run("doctor").stdout.split()
    )
    subprocess.run(["chmod", "-R", "u+w", site.data], check=True)
    assert site.installation.is_ready()
    assert site.ask("POST", "/players", name="Bo").status_code == 201


def test_a_backup_folder_that_cannot_be_entered_stops_only_the_backups(site, modes_apply):
    (locked := site.installation.folder / "locked").mkdir(mode=0)
    site.installation.configure(backup_dir=locked / "backups")
    site.installation.serve()
    eventually(lambda: "Permission denied" in site.installation.run("doctor").stdout)
    assert "Traceback" not in site.installation.log
