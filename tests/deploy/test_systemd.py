import shutil
import subprocess
import sys

import pytest

from harness.serving import COMMAND
from tests.support.caddy import DEPLOY

UNIT = (DEPLOY / "systemd/puzzleday.service").read_text()
INSTALLED = "/usr/local/lib/puzzleday/current/bin/puzzleday"


@pytest.fixture
def analyze(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("needs systemd: put systemd-analyze on the PATH")

    def analyze(unit, *arguments):
        file = tmp_path / "puzzleday.service"
        file.write_text(unit.replace(INSTALLED, COMMAND))
        return subprocess.run(["systemd-analyze", *arguments, file], capture_output=True, text=True)

    return analyze


def complaints(analyze, unit):
    """Its exit code would not do: for a line that it ignores, that is 0."""
    done = analyze(unit, "verify")
    about_others = ("/lib/systemd/", "/usr/lib/systemd/", "/etc/systemd/")
    return [line for line in done.stderr.splitlines() if not line.startswith(about_others)]


def test_systemd_understands_every_line(analyze):
    assert complaints(analyze, UNIT) == []


@pytest.mark.parametrize("word", ["ProtectHome", "strict", "setpriority", "bin/puzzleday"])
def test_a_misspelling_would_be_noticed(analyze, word):
    assert complaints(analyze, UNIT.replace(word, f"{word}x"))


def test_systemd_rates_it_as_well_confined(analyze):
    done = analyze(UNIT, "security", "--offline=true", "--threshold=20")
    assert done.returncode == 0, done.stdout + done.stderr


def addresses(installation):
    script = [sys.executable, DEPLOY / "systemd/addresses.py"]
    return subprocess.run(script, cwd=installation.folder, capture_output=True, text=True)


def test_the_installer_reads_the_addresses_as_the_service_does(installation):
    installation.configure(public_url='"https://School.example/puzzles/" # ours', port=8123)
    assert addresses(installation).stdout == "https://school.example/puzzles 8123\n"


def test_the_installer_asks_for_an_https_address(installation):
    installation.configure(public_url="")
    done = addresses(installation)
    [line] = done.stderr.splitlines()
    assert (done.returncode, "https:// address in PUZZLEDAY_PUBLIC_URL" in line) == (1, True)
