"""The record of a group's messages."""

from harness.club import count, do_chores
from service.club.messaging import outbox, posts
from service.club.messaging.posts import Post
from service.club.messaging.tables import MentionRow, PostRow
from service.club.players import players
from service.club.players.naming import Person


def named_in(club, member, messages):
    with club.database.read() as session:
        person = Person.of(players.find_player(session, member.id))
    for message_id in range(1, messages + 1):
        posts.record(club, -5, Post(message_id, "standings:2027-01-15"), [person])


def test_a_long_history_is_rewritten_from_the_newest_and_leaves_the_group_room(club, clock, ada):
    named_in(club, ada, 30)
    for name in ("Ada L", "Ada K"):
        players.change(club, ada.id, name=name)
    at_once = outbox.lease(club, 100)
    assert {int(each.subject) for each in at_once} == set(range(20, 31))
    clock.advance(minutes=1)
    assert len(outbox.lease(club, 100, [each.id for each in at_once])) == 10


def test_posts_are_forgotten_after_a_year(club, clock, ada):
    named_in(club, ada, 1)
    for days, left in ((364, 1), (2, 0)):
        clock.advance(days=days)
        do_chores(posts, club)
        assert (count(club, PostRow), count(club, MentionRow)) == (left, left)
