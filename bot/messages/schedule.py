"""Subscribing, the reminder and the time zone, each leading on to the next by a button."""

from bot.markup import Html, lines, paragraphs
from bot.messages.days import subscribe_button, today_button
from bot.reply import Button, Reply, action, in_rows
from service.club.messaging.subscriptions import Chat, Subscription
from service.text.dates import LocalCity, LocalDate, hours_and_minutes
from service.text.phrases import Phrase, Text

TIMES = ("06:00", "07:00", "08:00", "09:00", "12:00", "15:00", "18:00", "20:00")
REGIONS = {
    "europe": (
        Phrase("Europe and Africa"),
        "Europe/London Europe/Berlin Europe/Athens Europe/Istanbul Europe/Moscow Africa/Lagos "
        "Africa/Cairo Africa/Johannesburg Africa/Nairobi",
    ),
    "asia": (
        Phrase("Asia and the Pacific"),
        "Asia/Dubai Asia/Karachi Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Shanghai "
        "Asia/Hong_Kong Asia/Taipei Asia/Seoul Asia/Tokyo Australia/Sydney Pacific/Auckland",
    ),
    "americas": (
        Phrase("The Americas"),
        "Pacific/Honolulu America/Los_Angeles America/Denver America/Mexico_City America/Chicago "
        "America/New_York America/Bogota America/Santiago America/Sao_Paulo",
    ),
}


def which_time() -> Reply:
    return Reply(
        Phrase("When would you like the puzzles? Tap a time, or type one such as 7:30."),
        in_rows([action(time, "subscribe", time) for time in TIMES], 4),
    )


def which_zone(chat: Chat, region: str) -> Reply:
    if region in REGIONS:
        cities = [action(LocalCity(zone), "timezone", zone) for zone in REGIONS[region][1].split()]
        question = Phrase("Tap a city that shares your time, or type your own.")
        return Reply(question, in_rows(cities, 3))
    question = Phrase("Where are you? Tap a region, or type a city or an offset such as UTC+8.")
    regions = [[action(title, "where", name)] for name, (title, _) in REGIONS.items()]
    return Reply(lines(_zone_now(chat), question), regions)


def subscribed(chat: Chat, private: bool) -> Reply:
    about_zone = None if chat.chose_zone else lines(_zone_now(chat), _how_to_change_zone())
    buttons = [[action(Phrase("🕗 Change the time"), "when")], *_next_steps(chat)]
    # A group's buttons could be tapped by anybody.
    offer = None if private or chat.recap else Phrase("/recap adds the week's best on Mondays.")
    return Reply(paragraphs(_schedule(chat), about_zone, offer), buttons if private else [])


def zone(chat: Chat, private: bool) -> Reply:
    text = paragraphs(
        _zone_now(chat), _schedule(chat) if chat.chose_zone else _how_to_change_zone()
    )
    return Reply(text, _next_steps(chat) if private else [])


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
        (chat.chose_zone, action(Phrase("🌍 Set my time zone"), "where")),
        (chat.subscription, subscribe_button()),
        (chat.reminder, action(Phrase("⏰ Remind me when my streak is at risk"), "remind")),
        (chat.recap, action(Phrase("📅 Send me a recap on Mondays"), "recap")),
    )
    return [*([button] for done, button in steps if not done), [today_button()]]


def _schedule(chat: Chat) -> Text | None:
    if chat.subscription is None:
        return None
    next_at = chat.subscription.next_at
    return lines(
        _what_comes(chat.subscription, chat),
        Phrase(
            "The next comes on {date} at {time}. /unsubscribe stops them.",
            date=LocalDate(next_at.date()),
            time=hours_and_minutes(next_at),
        ),
    )


def _what_comes(subscription: Subscription, chat: Chat) -> Text:
    time = hours_and_minutes(subscription.local_time)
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


def _zone_now(chat: Chat) -> Text:
    return Phrase(
        "The time zone is {zone}, where it is now {time}.",
        zone=chat.zone,
        time=hours_and_minutes(chat.local_now),
    )


def _how_to_change_zone() -> Text:
    return Html("To change the zone, send <code>/timezone Berlin</code> or your own city.")
