"""`/duel` in a group."""

from harness.club import Member, count, do_chores
from service.club.duels import duels
from service.club.duels.tables import DuelRow
from service.club.players import players
from tests.support import duelling
from tests.support.chatting import press, settle
from tests.support.grouping import ON_BOTH_DATABASES, read_all, seen, tick

pytestmark = ON_BOTH_DATABASES


def test_anybody_accepts_and_the_result_is_posted(group, say, telegram, ada, bo, club):
    challenge = say(ada, "/duel mini")
    assert "Ada challenges anybody here · Mini" in seen(challenge)
    bo.follow(challenge.buttons[0])
    settle(telegram, club)
    invitation = read_all(bo)[-1]
    assert "posted in the group" in invitation.text
    press(bo, invitation, "Accept")
    one, other = Member(club, "Ada", ada.id), Member(club, "B_o", bo.id)
    [duel] = duels.recent(club, one.id)
    duelling.solve(one, duel, seconds=50)
    tick(club)
    assert ("Ada against B_o" in seen(challenge), "0:50" in challenge.text) == (True, False)

    duelling.solve(other, duel, seconds=30)
    tick(club)
    [result] = read_all(group)
    assert seen(result).startswith("⚔️ B_o wins the duel · Mini\nB_o · 0:30\nAda · 0:50")
    assert (result.silent, challenge.text, challenge.buttons) == (True, result.text, [])
    players.change(club, other.id, hidden=True)
    tick(club)
    assert "B_o" not in challenge.text + result.text


def test_sent_twice_it_is_one_challenge_which_lapses(group, say, telegram, bo, club, clock):
    challenge = say(bo, "/duel")
    group.send(bo, f"/duel@{telegram.username}")
    settle(telegram, club)
    assert (count(club, DuelRow), group.unread) == (1, [])
    clock.advance(days=1, minutes=1)
    do_chores(duels, club)
    tick(club)
    assert ("not accepted" in challenge.text, challenge.buttons, group.unread) == (True, [], [])


def test_an_anonymous_admin_cannot_duel(group, telegram):
    group.send_anonymously(f"/duel@{telegram.username}")
    assert "in your own name" in group.receive().text
