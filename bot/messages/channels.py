"""What a channel's admin is told about it, in private."""

from collections.abc import Sequence
from dataclasses import replace

from bot.markup import Html, Plain, bold, lines, paragraphs, words
from bot.messages import stories
from bot.messages.card_levels import LEVELS_LABEL
from bot.messages.schedule import zone_now
from bot.reply import Button, Reply, action
from service.club.leagues.group_setup import Setup
from service.club.leagues.groups import Group
from service.club.messaging.subscriptions import Chat
from service.text.dates import hours_and_minutes
from service.text.phrases import Phrase, Text

LONGEST_DATA = 64


def _button(label: Text | str, channel: Group, *command: object) -> Button:
    return action(label, "channel", channel.id, *command)


def _heading(channel: Group) -> Text:
    return bold(words("📣", Plain(channel.title)))


def _how_to_type() -> Text:
    return Html(
        "To type a time or a city, send <code>/channel subscribe 7:30</code> or "
        "<code>/channel timezone Berlin</code>."
    )


def none_yet() -> Reply:
    return Reply(
        Phrase(
            "To post the puzzles in a channel, add me to it as an admin who may post. "
            "Then send /channel here: its readers see nothing of the setting up. "
            "If I am there already, post /help in it: I take that down, and answer here."
        )
    )


def which_channel(channels: Sequence[Group], name: str, arguments: str) -> Reply:
    """Each button carries the command that was typed, if there is room for it."""

    def button(channel: Group) -> Button:
        whole = _button(channel.title, channel, name, arguments)
        fits = len(whole.value.encode()) <= LONGEST_DATA
        return whole if fits else _button(channel.title, channel)

    return Reply(Phrase("Which channel?"), [[button(channel)] for channel in channels])


def settings(channel: Group, schedule: Chat, setup: Setup, news: Text | None = None) -> Reply:
    def switch(label: Text, name: str, is_on: object) -> Button:
        shown = words("✅" if is_on else "⬜", label)
        return _button(shown, channel, name, "off" if is_on else "on")

    if daily := schedule.subscription:
        time = hours_and_minutes(daily.local_time)
        state = Phrase("Its puzzles come every day at {time}.", time=time)
    else:
        state = Phrase("It gets no daily post yet. Choose a time to begin.")
    stop = _button(Phrase("🔕 Stop posting"), channel, "unsubscribe")
    return Reply(
        paragraphs(lines(_heading(channel), state, zone_now(schedule)), news, _how_to_type()),
        [
            [
                _button(Phrase("🕗 Time"), channel, "when"),
                _button(Phrase("🌍 Time zone"), channel, "where"),
                _button(LEVELS_LABEL, channel, "levels"),
            ],
            [
                switch(Phrase("Pin the post"), "pin", setup.pins),
                switch(Phrase("Monday recap"), "recap", schedule.recap),
            ],
            [
                _button(stories.LABELS[setup.story], channel, "story"),
                _button("🌐 English · 中文", channel, "language"),
            ],
            [_button(Phrase("🧩 Post now"), channel, "today"), *([stop] if daily else [])],
        ],
    )


def about(channel: Group, reply: Reply) -> Reply:
    """What a group would have been told, with its buttons turned to the channel."""
    rows = [
        [replace(each, value=f"channel:{channel.id}:{each.value}") for each in row]
        for row in reply.buttons
        if all(each.does == "act" for each in row)
    ]
    typing = any(
        ":subscribe:" in each.value or ":timezone:" in each.value for r in rows for each in r
    )
    return Reply(
        paragraphs(lines(_heading(channel), reply.text), _how_to_type() if typing else None),
        [*rows, [_button(Phrase("‹ Channel settings"), channel)]],
    )
