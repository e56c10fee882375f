"""With no PUBLIC_URL the site's address is 127.0.0.1, which opens for nobody who is sent it."""

import pytest

from bot import group_commands, private_commands
from harness.club import count, run_scheduler, solution
from harness.serving import eventually
from service.club.messaging.tables import DeliveryRow, Fate, Topic
from service.club.play import lineups
from tests.support.chatting import press, settle


@pytest.fixture
def lineup():
    return ("mini",)


@pytest.fixture
def public_url():
    return None


def test_only_who_asks_for_it_is_sent_this_machines_address(telegram, admin, club, clock, settings):
    group = telegram.group("Club", admins=[admin])
    admin.ask("/play mini")
    clock.advance(seconds=90)
    finish = admin.ask(solution(club, lineups.lineup(club).puzzle("mini").id))
    card = press(admin, finish, "card to forward")

    bare = [
        each.name for each in private_commands.COMMANDS if each.name not in ("web", "unsubscribe")
    ]
    for command in (*bare, "top week", "duel mini", "league new Friends", "invite 3"):
        admin.send(f"/{command}")
    in_groups = [each.name for each in group_commands.COMMANDS if each.name != "unsubscribe"]
    for command in (*in_groups, "duel mini"):
        name, _, arguments = command.partition(" ")
        group.send(admin, f"/{name}@{telegram.username} {arguments}".strip())
    settle(telegram, club)
    clock.set("2027-01-18 12:00")
    run_scheduler(club)
    unsent = (DeliveryRow.fate == Fate.WAITING, DeliveryRow.topic.in_([Topic.DAILY, Topic.RECAP]))
    eventually(lambda: not count(club, DeliveryRow, *unsent))

    said = [finish, card, *admin.unread, *group.unread]
    everything = " ".join(
        f"{message.text} {[button.url for button in message.buttons]}" for message in said
    )
    for link in ("start=duel_", "start=league_", "start=invite_", "Puzzles for Mon, Jan 18"):
        assert link in everything
    assert [each for each in everything.split() if "127.0.0.1" in each] == []
    admin.send("/web")
    while settings.site not in admin.receive().text:
        pass
