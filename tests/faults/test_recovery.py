"""The benchmark's faults, in short."""

import sys
from random import Random

import pytest

from harness.service import faults, replicas
from harness.service.disks import no_file_may_grow
from harness.service.rig import rigged


def test_killing_each_process_loses_nothing(engine_name):
    with rigged(engine_name) as rig:
        outcome = faults.kill_at_random(rig, Random(1), kills=faults.PROCESSES[1])
    assert outcome.audit.flaws == {}


def test_a_crash_of_postgresql_loses_nothing():
    with faults.rigged_for_restarts("postgresql") as setting:
        outcome = faults.restart_postgresql(setting, Random(2), ["immediate"], seconds=1)
    assert outcome.audit.flaws == {}
    assert outcome.audit.refusals


@pytest.mark.skipif(sys.platform != "linux", reason="needs to limit another process")
def test_having_no_room_to_write_loses_nothing():
    with rigged("sqlite") as rig:
        outcome = faults.outlast(rig, Random(3), [no_file_may_grow], seconds=2)
    assert outcome.audit.flaws == {}
    assert outcome.audit.refusals


def test_two_of_each_role_do_everything_once():
    with rigged("postgresql") as rig:
        outcome = replicas.two_of_each(rig, Random(4), subscribers=60, rounds=4)
    assert (outcome.puzzles, outcome.cards, outcome.audit.flaws) == ({1: 16}, {1: 60}, {})
