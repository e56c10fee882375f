"""Subscribing, the reminder and the time zone, each leading on to the next by a button."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from bot.markup import Html, lines, paragraphs, words
from bot.messages.card_levels import LEVELS_LABEL
from bot.messages.days import subscribe_button, today_button
from bot.reply import Button, Reply, action, in_rows
from service.club.messaging.local_time import WINTER_ONLY, changes_its_clocks
from service.club.messaging.subscriptions import Chat, Subscription
from service.club.messaging.zone_guesses import WELL_KNOWN, Clue, Guess
from service.text.dates import LocalCity, LocalDate, hours_and_minutes
from service.text.phrases import Phrase, Text

TIMES = ("06:00", "07:00", "08:00", "09:00", "12:00", "15:00", "18:00", "20:00")
REGIONS = {
    "europe": (Phrase("Europe and Africa"), WELL_KNOWN["europe"]),
    "asia": (Phrase("Asia and the Pacific"), WELL_KNOWN["asia"]),
    "americas": (Phrase("The Americas"), WELL_KNOWN["americas"]),
}
SUMMER_TIME = "☀️"


def which_time() -> Reply:
    return Reply(
        Phrase("When would you like the puzzles? Tap a time, or type one such as 7:30."),
        in_rows([action(time, "subscribe", time) for time in TIMES], 4),
    )


def which_zone(chat: Chat, region: str, private: bool) -> Reply:
    if region in REGIONS:
        zones = [ZoneInfo(name) for name in REGIONS[region][1].split()]
        return _choice_of_cities(Phrase("Tap a city that shares your time."), zones, chat, private)
    question = Phrase("Where are you? Tap a region.")
    return Reply(
        paragraphs(
            lines(zone_now(chat), _winter_only(chat)), lines(question, _how_to_tell(private))
        ),
        _regions(),
    )


def likely_zones(chat: Chat, guess: Guess, private: bool) -> Reply:
    if guess.offered:
        question = Phrase("Tap a city that shares your time.")
        if guess.clue is Clue.MISSPELLING:
            question = Phrase("That time zone is unknown. Did you mean one of these?")
        return _choice_of_cities(question, guess.offered, chat, private)
    question = Phrase("What time is it there now? That will tell me the time zone.")
    return Reply(lines(question, _how_to_tell(private), Phrase("Or tap a region.")), _regions())


def _choice_of_cities(
    question: Text, zones: Sequence[ZoneInfo], chat: Chat, private: bool
) -> Reply:
    elsewhere = action(Phrase("🌍 Somewhere else"), "where")
    return Reply(
        paragraphs(lines(question, _legend(zones)), _how_to_tell(private)),
        [*_cities(zones, chat), [elsewhere]],
    )


def _cities(zones: Sequence[ZoneInfo], chat: Chat) -> list[list[Button]]:
    def label(zone: ZoneInfo) -> Text:
        time = hours_and_minutes(chat.local_now.astimezone(zone))
        return words(time, LocalCity(zone.key), SUMMER_TIME if changes_its_clocks(zone) else None)

    return in_rows([action(label(zone), "timezone", zone.key) for zone in zones], 2)


def _legend(zones: Sequence[ZoneInfo]) -> Text | None:
    if any(map(changes_its_clocks, zones)):
        return words(SUMMER_TIME, Phrase("marks those that change their clocks in summer."))
    return None


def _regions() -> list[list[Button]]:
    return [[action(title, "where", name)] for name, (title, _) in REGIONS.items()]


def _how_to_tell(private: bool) -> Text:
    """For a group or a channel it takes a command, and each has its own."""
    if private:
        return Phrase("You can type your country, or what time it is there now, such as 14:30.")
    return Phrase("You can also add your country to the command, or the time there, such as 14:30.")


def subscribed(chat: Chat, private: bool) -> Reply:
    about_zone = None if chat.chose_zone else lines(zone_now(chat), _how_to_change_zone())
    text = paragraphs(_schedule(chat, private), about_zone, _winter_only(chat))
    if private:
        changes = [action(Phrase("🕗 Change the time"), "when"), action(LEVELS_LABEL, "levels")]
        return Reply(text, [changes, *_next_steps(chat)])
    offer = Phrase("/recap adds the best of the week on Mondays, and /story the news of the day.")
    return Reply(
        paragraphs(text, None if chat.recap else offer), [] if chat.chose_zone else [[_set_zone()]]
    )


def zone(chat: Chat, alike: Sequence[ZoneInfo], private: bool) -> Reply:
    """`alike` are the zones that agree with a fixed offset today."""
    text = paragraphs(zone_now(chat), _schedule(chat, private))
    onward = _next_steps(chat) if private else []
    if not any(map(changes_its_clocks, alike)):
        return Reply(text, onward)
    warning = Phrase(
        "{zone} has no summer time. If your clocks change, tap a city instead.", zone=chat.zone
    )
    return Reply(paragraphs(text, lines(warning, _legend(alike))), [*_cities(alike, chat), *onward])


def reminding(chat: Chat) -> Reply:
    text = Phrase(
        "⏰ At {time} ({zone}) I will remind you, but only if your streak is at risk.",
        time=chat.reminder and hours_and_minutes(chat.reminder.local_time),
        zone=chat.zone,
    )
    return Reply(
        text, [[action(Phrase("🔕 Stop the reminder"), "remind", "off")], *_next_steps(chat)]
    )


def _next_steps(chat: Chat) -> list[list[Button]]:
    steps = (
        (chat.chose_zone, _set_zone()),
        (chat.subscription, subscribe_button()),
        (chat.reminder, action(Phrase("⏰ Remind me when my streak is at risk"), "remind")),
        (chat.recap, action(Phrase("📅 Send me a recap on Mondays"), "recap")),
    )
    return [*([button] for done, button in steps if not done), [today_button()]]


def _set_zone() -> Button:
    return action(Phrase("🌍 Set my time zone"), "where")


def _schedule(chat: Chat, private: bool) -> Text | None:
    if chat.subscription is None:
        return None
    next_at = chat.subscription.next_at
    instead = Phrase("Not every weekday has that level. On the others, the day's card comes.")
    return lines(
        _what_comes(chat.subscription, chat, private),
        instead if chat.level_skips_days else None,
        Phrase(
            "The next comes on {date} at {time}. /unsubscribe stops them.",
            date=LocalDate(next_at.date()),
            time=hours_and_minutes(next_at),
        ),
    )


def _what_comes(subscription: Subscription, chat: Chat, private: bool) -> Text:
    time = hours_and_minutes(subscription.local_time)
    if not private:
        return Html(
            "🔔 The puzzles are posted here every day at <b>{time}</b> ({zone}).",
            time=time,
            zone=chat.zone,
        )
    if subscription.level is None:
        return Html(
            "🔔 You get the day's puzzles every day at <b>{time}</b> ({zone}).",
            time=time,
            zone=chat.zone,
        )
    return Html(
        "🔔 You get the {level} grid itself every day at <b>{time}</b> ({zone}). "
        "<b>Your clock starts on delivery</b>, whether or not you are looking. "
        "To start with a tap instead, subscribe without a level.",
        level=subscription.level.title,
        time=time,
        zone=chat.zone,
    )


def zone_now(chat: Chat) -> Text:
    return Phrase(
        "The time zone is {zone}, where it is now {time}.",
        zone=chat.zone,
        time=hours_and_minutes(chat.local_now),
    )


def _winter_only(chat: Chat) -> Text | None:
    """For a chat that has had such a zone since it was taken as typed."""
    if str(chat.zone) not in WINTER_ONLY:
        return None
    return Phrase(
        "{zone} has no summer time. If your clocks change, pick a city by /timezone.",
        zone=chat.zone,
    )


def _how_to_change_zone() -> Text:
    return Html("To change the zone, send <code>/timezone Berlin</code> or your own city.")
