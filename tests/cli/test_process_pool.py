import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import SystemRandom

import httpx
import psutil
import pytest

from harness.serving import costly_processes, eventually, family_of, is_running
from service.cli.process_pool import ProcessPool
from service.club.core.errors import Busy
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Refusal


@pytest.fixture
def pool():
    with closing(ProcessPool()) as pool:
        yield pool


def print_a_new_puzzle(installation):
    form, url = {"level": "easy", "count": 1}, f"{installation.url}/print"
    own_page = {"Sec-Fetch-Site": "same-origin"}
    return httpx.post(url, data=form, headers=own_page, follow_redirects=True, timeout=120).content


def test_work_is_done_elsewhere_and_gives_way(pool):
    process = psutil.Process(pool.perform(os.getpid))
    assert process.ppid() == os.getpid()
    assert process.nice() > psutil.Process().nice() or process.nice() == 19
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])


def test_puzzles_and_refusals_come_back(pool):
    kind = KIND_OF["mini"]
    one, other = (pool.perform(kind.generate, "mini", SystemRandom()) for _ in range(2))
    assert one.grid != other.grid
    with pytest.raises(Refusal, match="no Sudoku grid"):
        pool.perform(kind.judge, one, one.grid, "hello")


def test_an_error_says_where_it_came_from(pool):
    with pytest.raises(ValueError, match="invalid literal") as raised:
        pool.perform(int, "one")
    assert "costly_process.py" in str(raised.value.__cause__)


def test_it_outlives_its_processes(pool):
    first = pool.perform(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert pool.perform(os.getpid) != first
    with pytest.raises(Busy):
        pool.perform(os._exit, 1)
    assert pool.perform(abs, -1) == 1


def test_idle_processes_end_and_others_come_when_wanted():
    with closing(ProcessPool(idle_seconds=0)) as pool:
        first = pool.perform(os.getpid)
        eventually(lambda: not psutil.pid_exists(first))
        assert pool.perform(os.getpid) != first


def test_a_class_is_served_by_the_real_server_which_then_stops_cleanly(installation):
    installation.run("migrate")
    web = installation.start("web")
    eventually(lambda: installation.answers("/healthz"))
    assert costly_processes(web) == []
    with ThreadPoolExecutor(30) as pupils:
        files = list(pupils.map(print_a_new_puzzle, [installation] * 30))
    assert [file[:4] for file in files] == [b"%PDF"] * 30
    assert costly_processes(web)
    family = family_of(web) + costly_processes(web)
    os.killpg(web.pid, signal.SIGINT)
    assert web.wait(30) == 0
    assert not any(map(is_running, family))
    assert [line for line in installation.log.splitlines() if " INFO " not in line] == []


def test_serve_forks_them_and_killing_the_web_worker_leaves_no_orphan(installation):
    serve = installation.serve()
    assert print_a_new_puzzle(installation)[:4] == b"%PDF"
    lowest = max(costly_processes(serve), key=psutil.Process.nice)
    assert (lowest.parent(), lowest.cmdline()) == (serve, serve.cmdline())
    (worker,) = (each for each in family_of(serve) if each.parent() != serve)
    worker.kill()
    eventually(lambda: not is_running(lowest))


def test_the_scheduler_outlives_the_process_that_generates_for_it(installation):
    installation.configure(lineup="expert")
    serve = installation.start()
    eventually(lambda: costly_processes(serve))[0].kill()
    eventually(installation.is_ready)
    assert "ended with code" not in installation.log


def test_the_bot_has_processes_of_its_own_and_stops_cleanly(installation, telegram):
    installation.run("migrate")
    bot = installation.start("bot")
    assert telegram.user("Ada").ask("/practice easy", timeout=120).photo
    processes = costly_processes(bot)
    assert processes
    os.killpg(bot.pid, signal.SIGINT)
    assert bot.wait(30) == 0
    assert not any(map(is_running, processes))
    assert [line for line in installation.log.splitlines() if " INFO " not in line] == []
