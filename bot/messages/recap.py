"""The Monday recap, and switching it on."""

from bot.markup import Joined, bold, dotted, lines, paragraphs, words
from bot.messages.days import today_button
from bot.messages.leaderboards import period_rows
from bot.reply import Button, Reply, action, in_rows
from service.club.attempts.scoring import clock_face
from service.club.leagues.recaps import GroupRecap, Recap, Week
from service.club.messaging.subscriptions import Subscription
from service.text.dates import LocalDate, hours_and_minutes
from service.text.phrases import Phrase, Plural, Text


def switched_on(recap: Subscription, private: bool) -> Reply:
    text = Phrase(
        "📅 With each Monday's puzzles comes a recap of the week. The next is on {date} at {time}. "
        "/recap off stops it.",
        date=LocalDate(recap.next_at.date()),
        time=hours_and_minutes(recap.next_at),
    )
    last = action(words("📅", Phrase("Your week in review")), "recap", "last")
    return Reply(text, [[last, _stop_button()], [today_button()]] if private else [])


def _stop_button() -> Button:
    return action(Phrase("🔕 Stop the recap"), "recap", "off")


def for_player(recap: Recap) -> Reply:
    days = recap.week.days
    span = Joined(" – ", LocalDate(days[0], "MMMd"), LocalDate(days[-1], "MMMd"))
    squares = "".join("🟩" if day in recap.solved else "⬜" for day in days)
    place = Phrase("rank {rank} of {total}", rank=recap.rank, total=recap.players)
    figures = lines(
        words(squares, Plural("{count} day solved", "{count} days solved", len(recap.solved))),
        dotted(Phrase("{points} points", points=recap.points), place) if recap.rank else None,
        Phrase("🔥 {count}-day streak", count=recap.streak) if recap.streak else None,
    )
    bests = [dotted(best.level.title, clock_face(best.score_ms)) for best in recap.bests]
    text = paragraphs(
        lines(dotted(bold(words("📅", Phrase("Your week in review"))), span), figures),
        lines(bold(Phrase("Best times")), *bests) if bests else None,
        _still_open(recap.week),
    )
    catch_up = [
        action(
            Phrase("⏳ Sunday's {level}", level=slot.puzzle.level.title), "play", slot.next_to_play
        )
        for slot in recap.to_catch_up
    ]
    return Reply(text, [*in_rows(catch_up, 2), [today_button()]])


def for_group(recap: GroupRecap) -> Reply:
    nobody = Phrase("Nobody here earned points last week. /today starts a new one.")
    return Reply(
        paragraphs(
            bold(Phrase("📅 This group's week in review")),
            period_rows(recap.top) if recap.top.total else nobody,
            _still_open(recap.week),
        )
    )


def _still_open(week: Week) -> Text | None:
    return (
        None
        if week.closed
        else Phrase("Sunday's puzzles are still open, so this can still change.")
    )
