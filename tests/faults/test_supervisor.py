import re
import subprocess
import sys

# In a process of its own, since the supervisor takes over the signals.
SUPERVISE = """
import os
from pathlib import Path
from service.cli import processes
from service.cli.nursery import Nursery
from service.cli.startup import start_log
from service.settings import SetupError

def sickly(settings):
    lives = len(list(Path().glob("life*")))
    Path(f"life{lives}").touch()
    if lives < 4:
        os._exit(9)
    raise SetupError("Mend me.")

if __name__ == "__main__":
    processes.LONGEST_PAUSE, processes.SECONDS_TO_SETTLE = 1, SETTLE
    start_log()
    processes.supervise(id, {"sickly": sickly}, None, Nursery())
"""


def pauses_until_the_setup_error(folder, seconds_to_settle):
    (folder / "main.py").write_text(SUPERVISE.replace("SETTLE\n", f"{seconds_to_settle}\n"))
    done = subprocess.run(
        [sys.executable, "main.py"], cwd=folder, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, "Error: Mend me.")
    return re.findall(r"sickly process ended with code 9. It starts again in (\S+) s", done.stderr)


def test_the_pause_doubles_up_to_a_limit_while_a_role_keeps_dying(tmp_path):
    assert pauses_until_the_setup_error(tmp_path, 600) == ["0.25", "0.5", "1", "1"]


def test_a_role_that_had_settled_starts_again_soon(tmp_path):
    assert pauses_until_the_setup_error(tmp_path, 0) == ["0.25"] * 4
