"""The day's card, and what the bot says unasked about a day."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.markup import Markup, Plain, bold, dotted, lines, paragraphs, words
from bot.messages.card_levels import ALL_LEVELS, none_of
from bot.messages.masthead import masthead, welcome_of
from bot.reply import Button, Reply, action, in_rows
from service.club.calendar.puzzles import Listed
from service.club.core.identity import Identity
from service.club.messaging.card_levels import CardStyle
from service.club.messaging.outbox import TOO_LONG_A_WAIT
from service.club.messaging.subscriptions import Chat
from service.club.play.agenda import Agenda
from service.club.play.attempts import State
from service.club.play.lineups import Lineup, Slot
from service.club.progress.standing import MarkedScore
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text

UNSTYLED = CardStyle()
TAP_TO_START = Phrase("Tap one to get its grid. Your clock starts as the grid is sent.")


def title(puzzle: Listed) -> Markup:
    return dotted(bold(puzzle.title), LocalDate(puzzle.day.date) if puzzle.day else puzzle.occasion)


def today_button() -> Button:
    return action(Phrase("🧩 Today's puzzles"), "today")


def subscribe_button() -> Button:
    return action(Phrase("🔔 Get them every day"), "when")


def card_heading(lineup: Lineup) -> Markup:
    return bold(Phrase("🧩 Puzzles for {date}", date=LocalDate(lineup.day.date)))


def excused_note(lineup: Lineup) -> Text | None:
    return Phrase("🏖 This day is excused: missing it breaks no streak.") if lineup.excused else None


def lengths(slots: Sequence[Slot]) -> Text | None:
    """Of those that are not begun. A button in a row of two has no room for it."""
    fresh = [slot.puzzle for slot in slots if not (slot.state or slot.result)]
    return lines(*(dotted(puzzle.title, puzzle.length) for puzzle in fresh)) if fresh else None


def chosen_slots(lineup: Lineup, style: CardStyle) -> tuple[list[Slot], Text | None]:
    """With them, what to say if the day has none that was chosen. What is begun stays in view."""
    levels = [slot.puzzle.level.name for slot in lineup.slots]
    shown = style.shown(levels)
    slots = [
        slot
        for slot in lineup.slots
        if slot.puzzle.level.name in shown or slot.state or slot.replaced
    ]
    return slots, none_of(style.levels) if levels and style.misses(levels) else None


def welcome(lineup: Lineup, chat: Chat, style: CardStyle) -> Reply:
    greeting = lines(
        bold(Phrase("Welcome to {club}!", club=Plain(style.club.name))),
        welcome_of(style.club),
        Phrase("Everyone here gets the same puzzles each day. Solve one to join the leaderboard."),
    )
    reply = card(lineup, replace(style, club=Identity()), greeting)
    more = [] if chat.subscription else [subscribe_button()]
    return Reply(reply.text, [*reply.buttons, more, [action("🌐 English · 中文", "language")]])


def today(agenda: Agenda, style: CardStyle) -> Reply:
    reply = card(agenda.today, style)
    if agenda.to_catch_up is None:
        return reply
    save = action(words("🔥", Phrase("Save your streak")), "day", str(agenda.to_catch_up.day.date))
    return Reply(reply.text, [*reply.buttons, [save]])


def reminder(agenda: Agenda, style: CardStyle) -> Reply | None:
    """None while the streak is safe."""
    if agenda.to_catch_up:
        text = Phrase(
            "🔥 Your {count}-day streak ends in {hours} h, "
            "unless you solve one of yesterday's puzzles.",
            count=agenda.streak,
            hours=round(agenda.catch_up_within / timedelta(hours=1)),
        )
        return card(agenda.to_catch_up, style, text)
    if agenda.streak and not (agenda.solved_today or agenda.today.excused):
        text = Phrase(
            "🔥 Solve a puzzle to keep your {count}-day streak going.", count=agenda.streak
        )
        return card(agenda.today, style, text)
    return None


def behind(overdue: int) -> Reply:
    return Reply(
        Phrase(
            "⚠️ Delivery has fallen behind. Cards that have now waited over {minutes} minutes: "
            "{count}. They keep being tried until the day ends.",
            minutes=TOO_LONG_A_WAIT.seconds // 60,
            count=overdue,
        )
    )


def card(lineup: Lineup, style: CardStyle = UNSTYLED, opening: Text | None = None) -> Reply:
    if not lineup.slots:
        return Reply(Phrase("Today's puzzles are being made. Try again in a moment."))
    slots, none_chosen = chosen_slots(lineup, style)
    buttons = [action(slot_label(slot), "play", slot.puzzle.id) for slot in slots]
    buttons += [
        action(_label_of_replaced(old), "play", old.puzzle.id)
        for slot in slots
        for old in slot.replaced
        if old.state is not State.GIVEN_UP
    ]
    if len(slots) < len(lineup.slots):
        buttons.append(action(ALL_LEVELS, "day", lineup.day.date))
    text = lines(
        card_heading(lineup),
        none_chosen,
        TAP_TO_START,
        excused_note(lineup),
    )
    return Reply(
        paragraphs(masthead(style.club), opening, text, lengths(slots)), in_rows(buttons, 2)
    )


def slot_label(slot: Slot) -> Text:
    level = slot.puzzle.title
    if slot.result:
        return words(emblem(slot.result), level, slot.result.in_words)
    if slot.state is State.GIVEN_UP:
        return words("🏳", level)
    if slot.state is State.OPEN:
        return Phrase("⏳ Continue {level}", level=level)
    return Phrase("▶️ Start {level}", level=level)


def _label_of_replaced(old: Slot) -> Text:
    if old.result:
        return slot_label(old)
    return Phrase("⏳ Finish the old {level}", level=old.puzzle.level.title)


def emblem(result: MarkedScore) -> str:
    return "✅" if result.counts_as_solved else "🚫"


def replaced(old: Listed) -> Reply:
    text = Phrase(
        "An admin has replaced this puzzle. You lose nothing: a result on the old grid stands, "
        "and you can still finish it. You may play the new one too, and your better points count."
    )
    back = action(Phrase("⏳ Back to the old one"), "play", old.id)
    return Reply(lines(title(old), text), [[back, replacement_button(old)]])


def replacement_button(old: Listed) -> Button:
    return action(Phrase("▶️ Start the new one"), "replacement", old.id)
