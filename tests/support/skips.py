"""One line for all that was skipped, and a way to forbid skips."""

from collections import Counter

import pytest


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"{reason_of(report)} (and skips are failures)"
    return report


def pytest_unconfigure(config):
    """The only hook that comes after pytest's own last line."""
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if terminal and (reasons := Counter(map(reason_of, terminal.stats.get("skipped", ())))):
        counts = "; ".join(f"{reason} ({number})" for reason, number in reasons.most_common())
        terminal.write_line(f"Skipped: {counts}.", yellow=True)


def reason_of(report):
    return report.longrepr[2].removeprefix("Skipped: ")
