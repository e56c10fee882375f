"""What a group or channel is told. None of it shows a grid."""

from collections.abc import Sequence
from datetime import date

from bot.markup import Html, bold, lines, paragraphs, words
from bot.messages.days import card_heading
from bot.messages.leaderboards import board_rows
from bot.reply import Button, Reply, in_rows
from service.club.leagues.groups import Group
from service.club.play.lineups import Lineup
from service.club.progress.puzzle_boards import PuzzleBoard
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text

PODIUM = 3
STANDINGS_ROWS = 5


def introduction() -> Text:
    return Html(
        "I post the same fresh puzzles for everyone each day, and keep this group's own "
        "leaderboard. You play in a private chat with me, so nothing is spoiled here. "
        "An admin can begin with <code>/subscribe 08:00</code>."
    )


def private_button() -> Button:
    return Button(Phrase("💬 Open our private chat"), "open_chat", "group")


def in_private() -> Reply:
    return Reply(Phrase("That is for our private chat."), [[private_button()]])


def daily_post(lineup: Lineup, group_id: int, podium: Sequence[PuzzleBoard]) -> Reply:
    how = Phrase("Tap one to play it in private. Your clock starts as the grid is sent.")
    yesterday = paragraphs(bold(Phrase("Yesterday's podium so far")), *map(board_rows, podium))
    buttons = [
        Button(words("▶️", slot.puzzle.level.title), "open_chat", f"p{slot.puzzle.id}_g{group_id}")
        for slot in lineup.slots
    ]
    text = paragraphs(lines(card_heading(lineup), how), yesterday if podium else None)
    return Reply(text, in_rows(buttons, 2))


def standings(day: date, boards: Sequence[PuzzleBoard], silent: bool = False) -> Reply:
    heading = bold(Phrase("🏆 This group on {date}", date=LocalDate(day)))
    nobody = Phrase("Nobody is on this board yet. Play from the buttons of /today to join it.")
    more = None if silent else Phrase("Also: /top week, /top month, /top all and /top streak.")
    rows = map(board_rows, boards) if boards else [nobody]
    return Reply(paragraphs(heading, *rows, more), silent=silent)


def joined(group: Group) -> Reply:
    return Reply(Html("You are now on the board of <b>{group}</b>.", group=group.title))


def about_spoiler(removed: bool) -> Reply:
    if removed:
        text = Phrase(
            "🙈 I removed a grid, so that nothing is spoiled. Send answers to me in private."
        )
    else:
        text = Phrase("🙈 That grid spoils a puzzle. Please delete it, and answer me in private.")
    return Reply(text, [[private_button()]])
