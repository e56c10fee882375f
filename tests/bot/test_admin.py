from harness.club import Member, count
from harness.serving import eventually
from service.club.admin.moderation import moderate
from service.club.attempts.tables import AttemptRow
from service.club.messaging import outbox
from service.club.messaging.outbox import Letter, Topic
from service.club.messaging.tables import DeliveryRow, Fate
from service.club.players import players
from service.club.upkeep import health


def test_status_is_for_admins_and_leads_to_the_pages(club, admin, ada):
    Member(club, "Cy").solve("easy", 1)
    assert "Only an admin" in ada.ask("/status").text
    answer = admin.ask("/status")
    for line in (
        "scheduler is silent",
        "ready up to Fri, Jan 15",
        "1 result is held",
        "Players: 3",
    ):
        assert line in answer.text
    assert [button.url for button in answer.buttons] == ["https://puzzles.example/admin"]


def test_status_tells_of_a_heartbeat_from_the_future(club, clock, admin):
    clock.advance(hours=1), health.beat(club, "scheduler"), clock.advance(hours=-1)
    text = admin.ask("/status").text
    assert ("scheduler is at work" in text, "lies in the future" in text) == (False, True)


def test_a_banned_player_can_neither_play_nor_hear_until_the_ban_is_lifted(club, ada, clock):
    card = ada.ask("/today")
    player_id = players.from_telegram(club, ada.id, "Ada").id
    moderate(club, player_id, "root", "cheat", banned=True)
    ada.tap(card, card.buttons[0].text)
    answers = [ada.receive(), *map(ada.ask, ("/play easy", "/name Eve", "r3c5 7"))]
    assert all("has banned you" in each.text for each in answers)
    assert count(club, AttemptRow) == 0
    assert "/sign-in/" in ada.ask("/web").text

    with club.database.write() as session:
        letter = Letter(ada.id, Topic.DAILY, "2027-01-15", clock().replace(year=2028))
        outbox.post(session, [letter], clock())
    eventually(lambda: count(club, DeliveryRow, DeliveryRow.fate == Fate.DROPPED))
    moderate(club, player_id, "root", "served", banned=False)
    assert ada.ask("/play easy").photo
