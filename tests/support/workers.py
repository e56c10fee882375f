"""How many processes share the tests, and how they spend less on collecting garbage."""

import gc
import os


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test of real processes spends much of its time waiting."""
    return min(os.cpu_count() + 1, 8)


def pytest_configure():
    # At Python's usual 700, collecting takes a fifth of the run.
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()
