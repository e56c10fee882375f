"""Two of each role on one PostgreSQL."""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle

from sqlalchemy import select

from harness.service.audit import Audit, audit
from harness.service.load import under_load
from harness.service.organising import Organiser
from harness.serving import eventually, free_port, is_running
from service.club.calendar import publish
from service.club.calendar.tables import PuzzleRow

CARD = "Puzzles for"


@dataclass(frozen=True)
class Replicated:
    audit: Audit
    puzzles: Counter
    """How many slots have each number of puzzles."""
    cards: Counter
    """How many chats got each number of cards."""

    def __str__(self):
        puzzles = ", ".join(f"{slots} slots with {each}" for each, slots in self.puzzles.items())
        cards = ", ".join(f"{chats} chats with {each}" for each, chats in self.cards.items())
        return f"puzzles: {puzzles}; cards: {cards}; {self.audit}"


def two_of_each(rig, random, subscribers, rounds):
    """The schedulers start together, with the coming days to fill and every card due."""
    organiser = Organiser(rig, subscribers)
    sites = _start_webs_and_bots(rig)
    with under_load(rig, random, sites, organiser=organiser) as load:
        rig.start("scheduler"), rig.start("scheduler")
        for site, _ in zip(cycle(sites), range(rounds)):
            rig.telegram.route_webhook_to(site)
            load.wait_for_solves(10)
        rig.wait_until_delivered()
        days = publish.plan_days(rig.club)
        eventually(lambda: not any(publish.empty_slots(rig.club, days)))
    assert all(map(is_running, rig.installation.processes)), rig.installation.log
    dailies = select(PuzzleRow.day, PuzzleRow.level).where(PuzzleRow.day >= organiser.today)
    with rig.club.database.read() as session:
        slots = Counter(session.execute(dailies))
    cards = Counter(map(_copies, organiser.subscribers))
    return Replicated(audit(rig, load), Counter(slots.values()), cards)


def _copies(user):
    """Of the day's card, or if there are more of an announcement or a special's news, of that."""
    copies = Counter(message.text for message in user.unread)
    return max(copies.values()) if any(CARD in text for text in copies) else 0


def _start_webs_and_bots(rig):
    installation = rig.installation
    installation.configure(telegram_webhook=True, public_url="https://puzzles.example")
    ports = (installation.settings["port"], free_port())
    for port in ports:
        installation.start("web", port=port)
        installation.start("bot")
    eventually(lambda: installation.log.count("The bot is at") == 2, timeout=180)
    rig.telegram.route_webhook_to(installation.url)
    return [f"http://127.0.0.1:{port}" for port in ports]
