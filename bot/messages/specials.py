"""A special's card, its boards, and its post in a group. None of it shows a grid."""

from collections.abc import Sequence
from dataclasses import replace

from bot.markup import Markup, Plain, Tag, bold, dotted, lines, paragraphs, words
from bot.messages.days import TAP_TO_START, lengths, slot_label, today_button
from bot.messages.leaderboards import board_rows
from bot.reply import Button, Reply, action, in_rows
from service.club.boards.board import NOBODY_YET
from service.club.calendar.specials import Special
from service.club.progress.puzzle_boards import PuzzleBoard
from service.club.specials.specials import SpecialLineup
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text

MOST_LISTED = 10
NONE_YET = Phrase("There are no specials yet.")


def heading(special: Special) -> Markup:
    by = Phrase("by {author}", author=Plain(special.author)) if special.author else None
    return lines(words("⭐", bold(Plain(special.title))), by)


def note(special: Special) -> Markup | None:
    """Not `Plain`: an admin who puts an address in it wants a link."""
    return Tag("blockquote", special.note) if special.note else None


def with_specials(reply: Reply, lineups: Sequence[SpecialLineup]) -> Reply:
    """Below a day's card, a button for each special that is open."""
    more = [[_button(lineup)] for lineup in lineups[:MOST_LISTED]]
    return replace(reply, buttons=[*reply.buttons, *more])


def with_links(post: Reply, lineups: Sequence[SpecialLineup], group_id: int) -> Reply:
    """As `with_specials`, in a group: each opens its card in private."""
    more = [
        [Button(f"⭐ {each.special.title}", "open_chat", f"s{each.id}_g{group_id}")]
        for each in lineups[:MOST_LISTED]
    ]
    return replace(post, buttons=[*post.buttons, *more])


def listing(lineups: Sequence[SpecialLineup]) -> Reply:
    rows = [[_button(lineup)] for lineup in lineups]
    page = [Button(Phrase("🌐 All specials"), "open_page", "/specials")] if rows else []
    text = bold(words("⭐", Phrase("Specials"))) if rows else NONE_YET
    return Reply(text, [*rows, [today_button(), *page]])


def card(lineup: SpecialLineup, silent: bool = False) -> Reply:
    puzzles = [action(slot_label(slot), "play", slot.puzzle.id) for slot in lineup.slots]
    return Reply(
        _about(lineup, TAP_TO_START),
        [*in_rows(puzzles, 2), [today_button(), boards_button(lineup.special)]],
        silent=silent,
    )


def post(lineup: SpecialLineup, group_id: int, silent: bool) -> Reply:
    how = Phrase("Tap one to play it in private. Your clock starts as the grid is sent.")
    puzzles = [
        Button(words("▶️", slot.puzzle.title), "open_chat", f"p{slot.puzzle.id}_g{group_id}")
        for slot in lineup.slots
    ]
    top = Button(Phrase("🏆 Leaderboard"), "open_chat", f"special_{lineup.id}")
    return Reply(_about(lineup, how), [*in_rows(puzzles, 2), [top]], silent=silent)


def boards(special: Special, found: Sequence[PuzzleBoard]) -> Reply:
    shown = [board_rows(board) for board in found if board.total]
    body = paragraphs(*shown) if shown else NOBODY_YET
    page = Button(Phrase("🌐 Full leaderboard"), "open_page", f"/specials/{special.id}")
    return Reply(
        paragraphs(dotted(bold(words("🏆", Plain(special.title))), special.window), body),
        [[back_button(special)], [today_button(), page]],
    )


def boards_button(special: Special) -> Button:
    return action(Phrase("🏆 Leaderboard"), "special-top", special.id)


def back_button(special: Special) -> Button:
    return action(words("⭐", Phrase("Back to the special")), "special", special.id)


def _button(lineup: SpecialLineup) -> Button:
    solved = f" · {lineup.solved}/{len(lineup.slots)}" if lineup.solved else ""
    return action(f"⭐ {lineup.special.title}{solved}", "special", lineup.id)


def _about(lineup: SpecialLineup, how: Text) -> Text:
    special = lineup.special
    until = Phrase("Open until the end of {date}", date=LocalDate(special.last_day))
    terms = lines(special.window if lineup.ended else until, lineup.terms, how)
    return paragraphs(heading(special), note(special), terms, lengths(lineup.slots))
