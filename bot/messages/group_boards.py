"""A group's boards. A button's data is the view that it leads to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from bot.markup import bold, paragraphs
from bot.messages.leaderboards import board_rows, fitted, in_even_rows, period_rows
from bot.reply import Button, Reply, action, in_rows
from service.club.progress.period_boards import TITLES, Period, PeriodBoard
from service.club.progress.puzzle_boards import PuzzleBoard
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text

ROWS_FOR_EACH_LEVEL = 5
ROWS_A_PAGE = 20

B = TypeVar("B", PuzzleBoard, PeriodBoard)


def day_view(day: date, level: str | None = None, page: int = 0) -> str:
    return f"day:{day}:{level or ''}:{page}"


def period_view(period: Period, day: date, page: int = 0) -> str:
    return f"period:{day}:{period}:{page}"


def day_button(label: Text, day: date, level: str | None = None) -> Button:
    return action(label, day_view(day, level))


def standings(day: date, boards: Sequence[PuzzleBoard]) -> Reply:
    """The message that follows the day by itself."""
    boards = fitted(boards)
    return Reply(_day_rows(day, boards), _longer_boards(day, boards), silent=True)


def whole_day(day: date, boards: Sequence[PuzzleBoard], today: date) -> Reply:
    boards = fitted(boards)
    others = _other_boards(today, None if day == today else day_button(Phrase("Today"), today))
    return Reply(_day_rows(day, boards), [*_longer_boards(day, boards), *others], silent=True)


def one_level(day: date, level: str, boards: Sequence[PuzzleBoard], page: int) -> Reply:
    longest = max((board.total for board in boards), default=0)
    page = _within(page, longest)
    return Reply(
        _day_rows(day, [_paged(board, page) for board in boards]),
        [
            _turning(page, longest, lambda to: day_view(day, level, to)),
            [day_button(Phrase("All levels"), day)],
        ],
        silent=True,
    )


def period(found: PeriodBoard, day: date, page: int, today: date) -> Reply:
    page = _within(page, found.total)
    return Reply(
        period_rows(_paged(found, page)),
        [
            _turning(page, found.total, lambda to: period_view(found.period, day, to)),
            *_other_boards(today, day_button(Phrase("Today"), today), but=found.period),
        ],
        silent=True,
    )


def _day_rows(day: date, boards: Sequence[PuzzleBoard]) -> Text:
    heading = bold(Phrase("🏆 This group on {date}", date=LocalDate(day)))
    nobody = Phrase("Nobody is on this board yet. Play from the buttons of /today to join it.")
    return paragraphs(heading, *(map(board_rows, boards) if boards else [nobody]))


def _longer_boards(day: date, boards: Sequence[PuzzleBoard]) -> list[list[Button]]:
    buttons = [
        day_button(
            Phrase("{level}: all {count}", level=board.puzzle.level.title, count=board.total),
            day,
            board.puzzle.level.name,
        )
        for board in boards
        if board.total > len(board.entries)
    ]
    return in_rows(buttons, 2)


def _other_boards(
    today: date, first: Button | None, but: Period | None = None
) -> list[list[Button]]:
    periods = [
        action(title, period_view(each, today)) for each, title in TITLES.items() if each is not but
    ]
    return in_even_rows([first, *periods] if first else periods)


def _within(page: int, total: int) -> int:
    return min(page, max(total - 1, 0) // ROWS_A_PAGE)


def _paged(board: B, page: int) -> B:
    return replace(board, entries=board.entries[page * ROWS_A_PAGE :][:ROWS_A_PAGE])


def _turning(page: int, total: int, view_of: Callable[[int], str]) -> list[Button]:
    """Each is labelled with the rows that it shows."""

    def rows(to: int) -> str:
        return f"{to * ROWS_A_PAGE + 1}–{min((to + 1) * ROWS_A_PAGE, total)}"

    back = [action(f"‹ {rows(page - 1)}", view_of(page - 1))] if page else []
    more = (page + 1) * ROWS_A_PAGE < total
    return [*back, action(f"{rows(page + 1)} ›", view_of(page + 1))] if more else back
