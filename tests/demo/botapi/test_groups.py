"""Groups, forums and channels, as the bot learns of them."""

import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden

pytestmark = pytest.mark.anyio


@pytest.fixture
def bo(telegram):
    return telegram.user("Bo")


async def heard(bot):
    messages = (update.effective_message for update in await bot.get_updates())
    return [message for message in messages if message and message.chat.type != "private"]


async def test_a_group_passes_on_only_what_is_meant_for_the_bot(telegram, bot, bo):
    club = telegram.group("Club")
    addressed = f"/top@{telegram.username}"
    club.send(bo, "a reply to an admin", reply_to=club.send_anonymously("a notice"))
    for text in ("chatter", "/top", "/top@other_bot", addressed):
        club.send(bo, text)
    await bot.send_message(club.id, "The board")
    club.send(bo, "a reply", reply_to=club.receive())
    club.send(bo, "/today")
    assert [message.text for message in await heard(bot)] == [addressed, "a reply", "/today"]


async def test_an_admin_bot_hears_everything(telegram, bot, bo):
    club = telegram.group("Club", bot_is_admin=True)
    club.send(bo, "chatter")
    [message] = await heard(bot)
    assert (message.text, message.chat_id) == ("chatter", club.id)


async def test_the_bot_is_told_of_being_added_and_kicked_and_of_nothing_after(telegram, bot, bo):
    club = telegram.group("Club", admins=[bo], bot_is_admin=True)
    club.kick_bot()
    club.send(bo, f"/top@{telegram.username}")
    added, kicked = [update.my_chat_member for update in await bot.get_updates()]
    assert (added.from_user.id, added.difference()["status"]) == (bo.id, ("left", "administrator"))
    assert kicked.new_chat_member.status == "kicked"
    with pytest.raises(Forbidden, match="kicked from the group chat"):
        await bot.send_message(club.id, "Hello?")


async def test_members_are_those_who_were_named_or_have_spoken_and_not_left(telegram, bot, ada, bo):
    cy, di, ed = map(telegram.user, ("Cy", "Di", "Ed"))
    club = telegram.group("Club", admins=[ada, bo], members=[cy])
    club.send(di, "hello")
    club.leave(cy)
    members = [await bot.get_chat_member(club.id, each.id) for each in (ada, bo, cy, di, ed, bot)]
    statuses = [member.status for member in members]
    assert statuses == ["creator", "administrator", "left", "member", "left", "member"]
    assert [message.left_chat_member.id for message in await heard(bot)] == [cy.id]
    with pytest.raises(BadRequest, match=r"(?i)participant_id_invalid"):
        await bot.get_chat_member(club.id, 1087968824)


async def test_a_message_in_the_name_of_a_chat_has_a_placeholder_for_a_sender(telegram, bot):
    club, news = telegram.group("Club", bot_is_admin=True), telegram.channel("News")
    club.send_anonymously("one")
    club.send_as(news, "two")
    senders = [(message.sender_chat.id, message.from_user.id) for message in await heard(bot)]
    assert senders == [(club.id, 1087968824), (news.id, 136817688)]
    assert club.unread == []


async def test_a_topic_holds_what_is_sent_to_it_and_the_replies(telegram, bot, bo):
    club = telegram.group("Club", forum=True)
    games = club.topic("Games")
    club.send(bo, f"/top@{telegram.username}", thread=games)
    opening, asked = await heard(bot)
    assert (asked.message_thread_id, asked.is_topic_message) == (games, True)
    assert asked.reply_to_message == opening
    await bot.send_message(club.id, "Sent", message_thread_id=games, disable_notification=True)
    await bot.send_message(club.id, "Replied", reply_to_message_id=asked.id)
    await bot.send_message(club.id, "General")
    placed = [(message.thread, message.silent) for message in club.unread]
    assert placed == [(games, True), (games, False), (None, False)]


async def test_a_correct_bot_may_find_a_topic_deleted(telegram, bot):
    club = telegram.group("Club", forum=True)
    games = club.topic("Games")
    board = await bot.send_message(club.id, "The board", message_thread_id=games)
    club.delete_topic(games)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(club.id, "Today", message_thread_id=games)
    with pytest.raises(BadRequest, match="to edit not found"):
        await board.edit_text("A newer board")
    assert telegram.refusals == []


async def test_neither_a_chain_of_replies_nor_general_is_a_topic(telegram, bot, bo):
    club = telegram.group("Club", bot_is_admin=True)
    club.upgrade()
    first = club.send(bo, "first")
    club.send(bo, "third", reply_to=club.send(bo, "second", reply_to=first))
    *_, third = await heard(bot)
    assert (third.message_thread_id, bool(third.is_topic_message)) == (first.id, False)
    for thread in (first.id, 1):
        with pytest.raises(BadRequest, match="thread not found"):
            await bot.send_message(club.id, "Today", message_thread_id=thread)
    assert len(telegram.refusals) == 2


@pytest.mark.parametrize("silently", [False, True])
async def test_an_upgraded_group_keeps_its_members_under_a_new_id(telegram, bot, bo, silently):
    club = telegram.group("Club", members=[bo])
    old_id = club.id
    club.upgrade(silently=silently)
    told = [(m.chat_id, m.migrate_to_chat_id, m.migrate_from_chat_id) for m in await heard(bot)]
    assert told == ([] if silently else [(old_id, club.id, None), (club.id, None, old_id)])
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(old_id, "Today")
    await bot.send_message(moved.value.new_chat_id, "Today")
    assert club.receive().chat.type == "supergroup"
    assert (await bot.get_chat_member(club.id, bo.id)).status == "member"
    assert telegram.refusals == []


async def test_posts_in_a_channel_have_no_sender_but_the_channel(telegram, bot, bo):
    news = telegram.channel("News", members=[bo])
    news.post("/subscribe 08:00")
    _, update = await bot.get_updates()
    for post in (update.channel_post, await bot.send_message(news.id, "Today")):
        assert (post.from_user, post.sender_chat.id) == (None, news.id)
    assert news.receive().text == "Today"
    assert (await bot.get_chat_member(news.id, bo.id)).status == "member"
    assert (await bot.get_chat_member(news.id, bot.id)).can_post_messages
