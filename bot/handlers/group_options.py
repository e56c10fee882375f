"""What a group's admins choose: its language, its story, and pinning the day's post."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from telegram.error import BadRequest, TelegramError

from bot import group_views, membership
from bot.chats import AnyChat
from bot.handlers.group import registered, tapped_post
from bot.messages import account as account_messages
from bot.messages import groups as messages
from bot.messages import stories as story_messages
from bot.reply import Reply
from bot.retries import error_mentions, with_retries
from service.club.calendar import days
from service.club.core.errors import Conflict, Invalid
from service.club.leagues import group_setup, groups, stories
from service.club.leagues.group_setup import Story
from service.club.messaging import chats, posts
from service.club.messaging.posts import Post
from service.text.languages import LANGUAGES, find_language
from service.text.phrases import Listing, Phrase

STORIES = {story.value: story for story in Story} | {"on": Story.ALL, "stop": Story.OFF}


async def language(chat: AnyChat, name: str) -> None:
    if not name:
        await chat.say(account_messages.languages())
        return
    code = find_language(name)
    if code is None:
        raise Invalid(Phrase("Name a language: there are {codes}.", codes=Listing(LANGUAGES)))
    await chat.do(chats.set_language, chat.chat_id, code)
    await replace(chat, language_code=code).say(Reply(account_messages.language_set()))


async def story(chat: AnyChat, choice: str) -> None:
    group = await registered(chat)
    if chosen := STORIES.get(choice.lower()):
        await chat.do(group_setup.choose_story, group.id, chosen)
        await chat.do(groups.follow_story, chat.chat_id, (await chat.do(days.today)).date)
        await chat.say(story_messages.chosen(chosen))
    else:
        setup = await chat.do(group_setup.setup, group.id)
        await chat.say(story_messages.which_story(setup.story))


async def pin(chat: AnyChat, choice: str) -> None:
    group = await registered(chat)
    if choice.lower() in ("off", "stop"):
        await chat.do(group_setup.choose_pins, group.id, False)
        await _replace_pin(chat, group.id, None)
        await chat.say(Reply(messages.NOT_PINNING))
    else:
        if await membership.is_admin(chat, group, chat.bot.id) is False:
            raise Conflict(messages.CANNOT_PIN)
        await _start_pinning(chat, group.id)
        await chat.say(Reply(messages.PINNING))


async def pin_by_button(chat: AnyChat, _: str) -> None:
    """Under the day's post, which then loses the offer."""
    group = await registered(chat)
    tapped = await tapped_post(chat)
    await _start_pinning(chat, group.id, tapped)
    chat.toast(messages.PINNING, alert=True)
    if tapped:
        await group_views.edit(chat, group.id, tapped)


async def _start_pinning(chat: AnyChat, group_id: int, otherwise: Post | None = None) -> None:
    view = stories.morning_view((await chat.do(days.today)).date)
    if post := await chat.do(posts.lately, chat.chat_id, view, timedelta(days=2)) or otherwise:
        try:
            await _replace_pin(chat, group_id, post.message_id)
        except BadRequest as error:
            if not error_mentions(error, "not found"):
                raise Conflict(messages.CANNOT_PIN) from None
    await chat.do(group_setup.choose_pins, group_id, True)


async def pin_if_wanted(chat: AnyChat, group_id: int, message_id: int) -> None:
    """A failure must not have the post sent again. Without the right, the offer comes back."""
    if (await chat.do(group_setup.setup, group_id)).pins:
        try:
            await _replace_pin(chat, group_id, message_id)
        except TelegramError as error:
            if error_mentions(error, "rights"):
                await chat.do(group_setup.choose_pins, group_id, None)


async def _replace_pin(chat: AnyChat, group_id: int, message_id: int | None) -> None:
    """Only the bot's own last pin goes: the group's others stay."""
    last_id = (await chat.do(group_setup.setup, group_id)).pinned_id
    if message_id == last_id:
        return
    if message_id:
        await with_retries(
            lambda: chat.bot.pin_chat_message(chat.chat_id, message_id, disable_notification=True)
        )
    await chat.do(group_setup.note_pinned, group_id, message_id)
    if last_id:
        with suppress(BadRequest):
            await with_retries(lambda: chat.bot.unpin_chat_message(chat.chat_id, last_id))
