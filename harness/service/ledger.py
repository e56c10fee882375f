"""What people were told, for the audit to hold against the database."""

from collections import Counter, defaultdict
from http import HTTPStatus


class Ledger:
    def __init__(self, organiser=None):
        self.organiser = organiser
        self.receipts = [*organiser.receipts] if organiser else []
        """A player, an attempt and a score, for each time that the web said "solved"."""
        self.facts = defaultdict(set)
        """All else that was acknowledged, in the kinds and forms of `audit.STORED`."""
        self.statuses = []
        """Of each answer on the web. One that is no success and no clear 503 is a sentence."""
        self.chatters = []
        self.errands = Counter()
        """How often each has been run to its end."""

    def note(self, kind, *fact):
        self.facts[kind].add(fact)

    @property
    def refusals(self):
        return self.statuses.count(HTTPStatus.SERVICE_UNAVAILABLE)

    @property
    def unclear_answers(self):
        return Counter(each for each in self.statuses if isinstance(each, str))
