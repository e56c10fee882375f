"""The whole command, with the real service behind it."""

import os
import signal
from subprocess import PIPE

import psutil
import pytest

from harness.serving import COMMAND, eventually, is_running


@pytest.fixture
def demo(tmp_path):
    """Started by a developer whose own settings, in both places, would stop the service."""
    (tmp_path / ".env").write_text("PUZZLEDAY_TIMEZONE=Nowhere\n")
    surroundings = {"PUZZLEDAY_WORKERS": "0", "TMPDIR": str(tmp_path)}
    with psutil.Popen(
        [COMMAND, "demo", "--no-samples"],
        cwd=tmp_path,
        env=os.environ | surroundings,
        stdin=PIPE,
        stdout=PIPE,
        text=True,
    ) as process:
        yield process
        if is_running(process):
            process.terminate()


def test_piped_input_is_answered_and_nothing_is_left_behind(demo, tmp_path):
    output, _ = demo.communicate("/help\n", timeout=120)
    welcome, answer = output.split("> /help\n")
    assert "The site is at http://127.0.0.1:" in welcome
    assert "/subscribe" in answer
    assert (demo.returncode, list(tmp_path.glob("puzzleday-*"))) == (0, [])


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP], ids=lambda number: number.name)
def test_a_signal_stops_every_process_and_removes_the_data(demo, tmp_path, number):
    assert any("The site is at" in line for line in demo.stdout)
    service = demo.children(recursive=True)
    assert service
    assert list(tmp_path.glob("puzzleday-*/data/*.db"))
    demo.send_signal(number)
    assert demo.wait(timeout=60) == 0
    eventually(lambda: not any(map(is_running, service)))
    assert list(tmp_path.glob("puzzleday-*")) == []
