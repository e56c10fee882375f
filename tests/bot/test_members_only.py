import re

import pytest

from bot import group_commands, private_commands, retries
from demo.botapi import ServerError
from harness.club import count, puzzle_id
from harness.serving import eventually
from service.club.attempts.tables import AttemptRow
from service.club.core import admin_log
from service.club.leagues import groups, sightings
from service.club.membership import admission, approvals, invitations
from service.club.messaging import outbox
from service.club.messaging.outbox import Letter, Topic
from service.club.messaging.tables import DeliveryRow, Fate
from service.club.players import players
from tests.support.chatting import press, running_bot, settle
from tests.support.members_only import admit, closed, invited

TURNED_AWAY = "for members only"


@pytest.fixture
def club(club):
    return closed(club)


@pytest.fixture
def bo(telegram):
    return telegram.user("Bo")


@pytest.fixture
def group(telegram, admin, ada, bo):
    group = telegram.group("4B", admins=[ada], members=[admin, bo])
    assert "/approve" in group.receive().text
    return group


@pytest.fixture
def say(telegram, group):
    def say(user, command):
        group.send(user, f"{command}@{telegram.username}")
        return group.receive().text

    return say


def is_in(user):
    return TURNED_AWAY not in user.ask("/today").text


def player_id(club, user):
    return players.from_telegram(club, user.id, user.name).id


def test_every_command_but_a_few_turns_an_outsider_away(club, ada):
    answered = {
        name for name in private_commands.BY_NAME if TURNED_AWAY not in ada.ask(f"/{name}").text
    }
    assert answered == {"web", "invite", "regenerate", "status"}
    assert "Only an admin" in ada.ask("/invite 5").text
    for payload in ("duel_abc", "league_abc", f"p{puzzle_id(club)}_g1"):
        assert TURNED_AWAY in ada.ask(f"/start {payload}").text
    assert TURNED_AWAY in ada.ask("r3c5 7").text
    ada.send_document("grid.txt", b"123", caption="/web")
    assert TURNED_AWAY in ada.receive().text
    assert count(club, AttemptRow) == 0


def test_every_command_turns_an_unapproved_group_away(say, ada):
    assert [
        name for name in group_commands.BY_NAME if TURNED_AWAY not in say(ada, f"/{name}")
    ] == []


def test_an_invitation_admits_one_by_its_link(admin, ada, bo):
    assert "0 of 1 used" in admin.ask("/invite").text
    links = admin.receive().text
    payload = re.search(r"\?start=(\w+)", links)[1]
    assert "https://puzzles.example/invite/" in links
    assert ada.ask(f"/start {payload}").buttons
    assert "used up" in bo.ask(f"/start {payload}").text
    assert [is_in(each) for each in (admin, ada, bo)] == [True, True, False]


def test_a_pasted_web_link_works_too(club, ada):
    ada.ask(f"Join us: https://puzzles.example/invite/{invited(club)}.")
    assert is_in(ada)


@pytest.mark.parametrize(
    ("typed", "people", "days", "note"),
    [
        ("30 people for 2 Weeks", 30, 14, ""),
        ("2 weeks 4B", 1, 14, "4B"),
        ("30, 1 month", 30, 30, ""),
        ("30人14天四年二班", 30, 14, "四年二班"),
        ("３０个人 ２周", 30, 14, ""),
        ("30 周老师的班", 30, 7, "周老师的班"),
        ("3 weekenders", 3, 7, "weekenders"),
    ],
)
def test_weeks_months_and_unspaced_chinese_are_terms(club, admin, typed, people, days, note):
    admin.ask(f"/invite {typed}")
    [made] = invitations.still_open(club)
    assert (made.people, (made.expires_at - club.now()).days, made.note) == (people, days, note)


def test_invitations_are_listed_and_withdrawn_in_chinese(club, admin):
    invited(club)
    assert "Invitation 1" in admin.ask("/invite 列表").text
    assert "is withdrawn" in admin.ask("/invite 撤回1").text
    assert invitations.still_open(club) == ()


def test_the_terms_as_an_admin_types_them(admin):
    for typed, shown in [
        ("30 14d Class 4B", "Class 4B · 0 of 30 used, open until Jan 29"),
        ("30 People, for 2 Days", "0 of 30 used, open until Jan 17"),
        ("10 days", "0 of 1 used, open until Jan 25"),
        ("30人 3天", "0 of 30 used, open until Jan 18"),
        ("4B <b>", "4B <b> · 0 of 1 used, open until Jan 22"),
        ("2 designers", "designers · 0 of 2 used, open until Jan 22"),
    ]:
        assert shown in admin.ask(f"/invite {typed}").text
        admin.receive()
    assert "admits 1 to" in admin.ask("/invite 0").text
    assert "is withdrawn" in admin.ask("/invite Withdraw #1").text
    assert "No open invitation" in admin.ask("/invite withdraw").text
    assert re.findall(r"Invitation (\d)", admin.ask("/invite list").text) == list("65432")


def test_an_approved_groups_members_are_in_until_they_leave(
    telegram, club, group, say, admin, ada, bo
):
    assert "Only an admin of the puzzle club" in say(ada, "/approve")
    assert not is_in(bo)
    assert "is approved" in say(admin, "/approve")
    assert TURNED_AWAY not in say(bo, "/today")
    assert not is_in(telegram.user("Stranger"))
    card = bo.ask("/today")
    assert TURNED_AWAY not in card.text

    group.leave(bo)
    settle(telegram, club)
    assert TURNED_AWAY in press(bo, card, "Easy").text
    assert is_in(ada)
    assert "no longer" in say(admin, "/unapprove")
    assert not is_in(ada)
    log = [(each.admin, each.action) for each in admin_log.page(club, size=5).entries]
    assert log == [(f"telegram:{admin.id}", action) for action in ("unapprove", "approve")]


def test_an_approval_outlasts_an_upgrade(telegram, club, group, say, admin, bo):
    say(admin, "/approve")
    group.upgrade(silently=True)
    assert is_in(bo)
    assert TURNED_AWAY not in say(bo, "/today")


def test_the_roll_call_finds_who_has_left_unannounced(idle_telegram, club, settings):
    stays, leaves = idle_telegram.user("Ada"), idle_telegram.user("Bo")
    channel = idle_telegram.channel("Staff", members=[stays, leaves])
    group = groups.register(club, channel.id, "Staff", None)
    approvals.decide(club, "test", group.id, True)
    for each in (stays, leaves):
        groups.join(club, group, player_id(club, each))
    channel.leave(leaves)
    with running_bot(club, settings):
        eventually(lambda: not admission.may_enter(club, player_id(club, leaves)))
    assert admission.may_enter(club, player_id(club, stays))


def test_the_roll_call_removes_nobody_of_whom_telegram_will_not_say(idle_telegram, club, settings):
    unknown, left = idle_telegram.user("Ada"), idle_telegram.user("Bo")
    secretive = idle_telegram.group("Secretive", members=[unknown])
    secretive.withhold_members()
    frank = idle_telegram.group("Frank")
    frank.change_status(left, "restricted and left")
    for chat, user in ((secretive, unknown), (frank, left)):
        group = groups.register(club, chat.id, chat.name, None)
        approvals.decide(club, "test", group.id, True)
        groups.join(club, group, player_id(club, user))
    with running_bot(club, settings):
        eventually(lambda: not admission.may_enter(club, player_id(club, left)))
    assert admission.may_enter(club, player_id(club, unknown))


def test_one_who_was_seen_is_let_in_though_telegram_will_not_say(group, say, admin, bo):
    group.withhold_members()
    say(admin, "/approve")
    assert "send /today there" in bo.ask("/today").text
    say(bo, "/today")
    assert is_in(bo)


def test_nothing_is_delivered_to_an_outsider_or_an_unapproved_group(club, group, ada, bo):
    admit(club, player_id(club, ada))
    assert [is_in(ada), is_in(bo)] == [True, False]
    groups.register(club, group.id, "4B", None)
    today, later = str(club.now().date()), club.now().replace(hour=23)
    unwanted = [Letter(chat.id, topic, today, later) for chat in (bo, group) for topic in Topic]
    with club.database.write() as session:
        outbox.post(session, [*unwanted, Letter(ada.id, Topic.DAILY, today, later)], club.now())
    assert ada.receive().buttons
    eventually(lambda: count(club, DeliveryRow, DeliveryRow.fate == Fate.DROPPED) == len(unwanted))
    assert bo.unread == group.unread == []


def test_having_been_seen_does_not_outweigh_what_telegram_says(
    telegram, club, group, say, admin, bo, monkeypatch
):
    monkeypatch.setattr(retries, "FIRST_PAUSE", 0.01)
    say(admin, "/approve")
    stranger = telegram.user("Cy")
    sightings.note(club, groups.at_chat(club, group.id).id, stranger.id)
    with telegram.failing(ServerError(500), "getChatMember"):
        assert not is_in(stranger)
    assert not is_in(stranger)
    group.withhold_members()
    assert not is_in(stranger)
    say(bo, "/help")
    group.kick_bot()
    assert not is_in(bo)
