"""The leaderboards of a day and of a period, whose rows groups and leagues show too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.markup import Joined, Markup, bold, dotted, isolated, lines, paragraphs, words
from bot.messages.days import today_button
from bot.reply import Button, Reply, action, in_rows
from service.club.boards.board import NOBODY_YET
from service.club.play.lineups import not_offered
from service.club.progress.board_list import Entry, Place
from service.club.progress.marks import Total
from service.club.progress.period_boards import Period, PeriodBoard
from service.club.progress.puzzle_boards import DayBoards, PuzzleBoard
from service.club.progress.rating_board import Rated
from service.club.progress.standing import REPLACED
from service.club.ratings.ratings import Rating
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Plural, Text

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# With the longest names, many more would not fit into one message.
MOST_ROWS_OF_A_DAY = 40
ABOUT_RATINGS = Phrase("Speed at any level: 1500 is typical here, and 400 more is twice as fast.")
NO_RATINGS = Phrase(
    "Nobody has a rating yet. "
    "It comes when a day closes on which you and somebody else solved the same puzzle."
)

Row = TypeVar("Row")


def top(boards: DayBoards, level: str | None, offered: Iterable[Period]) -> Reply:
    page = Button(
        Phrase("🌐 Full leaderboard"), "open_page", f"/leaderboard?date={boards.day.date}"
    )
    return Reply(day_rows(boards, level), [*_period_buttons(offered), [today_button(), page]])


def period_board(found: PeriodBoard, offered: Iterable[Period]) -> Reply:
    path = f"/leaderboard/{found.period}" + (f"?date={found.span.first}" if found.span else "")
    page = Button(Phrase("🌐 Full leaderboard"), "open_page", path)
    return Reply(period_rows(found), [*_period_buttons(offered), [today_button(), page]])


def day_rows(boards: DayBoards, level: str | None = None) -> Markup:
    heading = bold(Phrase("🏆 Leaderboard for {date}", date=LocalDate(boards.day.date)))
    shown = [
        board for board in boards.boards if board.total and level in (None, board.puzzle.level.name)
    ]
    if level and all(board.puzzle.level.name != level for board in boards.boards):
        return paragraphs(heading, not_offered(level, boards.day.date))
    nobody = NOBODY_YET
    return paragraphs(heading, *(map(board_rows, fitted(shown)) if shown else [nobody]))


def fitted(boards: Sequence[PuzzleBoard]) -> list[PuzzleBoard]:
    """The more levels a day has, the fewer rows each shows."""
    return [
        replace(board, entries=board.entries[: max(1, MOST_ROWS_OF_A_DAY // len(boards))])
        for board in boards
    ]


def period_rows(found: PeriodBoard) -> Markup:
    def value(place: Place | Rated) -> Text | str:
        if isinstance(place, Rated):
            return rating(place)
        if found.period is Period.STREAK:
            return Plural("{count} day", "{count} days", place.value)
        return Phrase("{points} points", points=place.value)

    span = found.span and Joined(
        " – ", LocalDate(found.span.first, "MMMd"), LocalDate(found.span.last, "yMMMd")
    )
    rows = [ranked_row(place, value(place)) for place in with_own(found.entries, found.me)]
    heading = dotted(bold(words("🏆", found.period.label)), span)
    if found.period is Period.RATING:
        return paragraphs(lines(heading, ABOUT_RATINGS), lines(*rows) if rows else NO_RATINGS)
    body = lines(*rows) if rows else NOBODY_YET
    return paragraphs(heading, body)


def rating(of: Rated | Rating) -> Text | str:
    return Phrase("{rating} (provisional)", rating=of.value) if of.provisional else str(of.value)


def _period_buttons(offered: Iterable[Period]) -> list[list[Button]]:
    return in_even_rows([action(period.label, "top", period) for period in offered])


def in_even_rows(buttons: Sequence[Button]) -> list[list[Button]]:
    """Three in a row, unless that would leave a fourth by itself."""
    return in_rows(buttons, 4 if len(buttons) == 4 else 3)


def board_rows(board: PuzzleBoard) -> Markup:
    heading = dotted(
        bold(board.puzzle.title),
        REPLACED if board.puzzle.retired else None,
        Plural("{count} solver", "{count} solvers", board.total),
    )
    entries = with_own(board.entries, board.me)
    return lines(heading, *(ranked_row(entry, entry.result.in_words) for entry in entries))


def with_own(entries: tuple[Row, ...], own: Row | None) -> tuple[Row, ...]:
    """The reader's row goes below the others, unless it is among them."""
    return entries if own is None or own in entries else (*entries, own)


def ranked_row(entry: Entry | Place | Rated | Total, *values: object) -> Markup:
    place = "–" if entry.rank is None else MEDALS.get(entry.rank, f"{entry.rank}.")
    row = dotted(words(place, isolated(entry.name)), *values)
    return bold(row) if entry.is_me else row
