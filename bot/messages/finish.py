"""What a player is told of a puzzle that they have solved, and the card that they can forward."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from bot.finish_card import draw_card
from bot.markup import Markup, Plain, bold, dotted, isolated, lines, paragraphs, words
from bot.messages.days import emblem, replacement_button, slot_label, title, today_button
from bot.messages.practice import practice_button
from bot.messages.reviews import review_buttons
from bot.messages.specials import back_button, boards_button
from bot.reply import Button, Picture, Reply, action
from service.club.attempts.scoring import clock_face
from service.club.calendar.puzzles import Listed
from service.club.leagues.group_ranks import GroupRank
from service.club.play.afterwards import Afterwards, Onward, share_line
from service.club.play.attempts import Attempt
from service.club.players.players import Player
from service.club.progress.achievement_list import Achievement
from service.club.progress.results import Result
from service.club.progress.standing import REPLACED_REMARK
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Plural, Text

# A player may be in any number of groups, and a message has a limit.
MOST_GROUPS = 10


@dataclass(frozen=True)
class Finish:
    attempt: Attempt
    result: Result
    after: Afterwards
    in_groups: Sequence[GroupRank]
    club_name: str

    @property
    def has_a_card(self) -> bool:
        return self.result.counts_as_solved and share_line(self.attempt, self.club_name) is not None


def finished(finish: Finish, again: bool, about_moves: Text | None = None) -> Reply:
    attempt, result = finish.attempt, finish.result
    offers_new_one = attempt.replacement_id and attempt.closes_in_ms
    summary = lines(
        bold(_headline(result, again)),
        title(attempt.puzzle),
        about_moves,
        _penalties(result),
        attempt.countdown and attempt.countdown.verdict,
        Phrase("🏅 A new record for you at this level!") if result.new_record else None,
    )
    standing = lines(
        result.remark or _rank(attempt.puzzle, result),
        _percentile(finish.after),
        *map(_group_rank, finish.in_groups[:MOST_GROUPS]),
        _streak(finish.after),
    )
    text = paragraphs(
        summary,
        standing,
        REPLACED_REMARK if offers_new_one else None,
        None if again else earned(result.achievements),
    )
    card = [action(Phrase("📤 A card to forward"), "card", attempt.id)]
    return Reply(
        text,
        [
            [replacement_button(attempt.puzzle)] if offers_new_one else _what_next(finish),
            [*review_buttons(attempt), *(card if finish.has_a_card else [])],
            [today_button(), *_to_the_board(attempt.puzzle)],
        ],
    )


def card(finish: Finish, player: Player, bot_link: str) -> Reply:
    """It reads as well to a stranger. Telegram forwards buttons only if all of them are links."""
    attempt, after = finish.attempt, finish.after
    caption = paragraphs(
        lines(
            None if player.hidden else bold(Plain(player.shown_name)),
            share_line(attempt, finish.club_name),
            _percentile(after) if finish.result.ranked_players > 1 else None,
            _streak(after),
        ),
        lines(Phrase("Your turn:"), bot_link),
    )
    play = Button(Phrase("🧩 Today's puzzles"), "open_chat", "card")
    return Reply(
        caption,
        [[play]],
        Picture(partial(draw_card, attempt.puzzle, finish.result, after, finish.club_name)),
    )


def _headline(result: Result, again: bool) -> Text:
    time = result.in_words
    if not result.counts_as_solved:
        return words(emblem(result), time)
    if again:
        return Phrase("✅ You have already solved this one, in {time}.", time=time)
    return Phrase("🎉 Solved in {time}!", time=time)


def _penalties(result: Result) -> Text | None:
    if not result.penalty_ms:
        return None
    return Phrase(
        "That is {elapsed} on the clock and {penalty} in penalties.",
        elapsed=clock_face(result.elapsed_ms),
        penalty=clock_face(result.penalty_ms),
    )


def _rank(puzzle: Listed, result: Result) -> Text:
    rank = Phrase("Rank {rank} of {total}", rank=result.rank, total=result.ranked_players)
    points = Phrase("{points} points", points=result.points) if puzzle.day else None
    return words("🏆", dotted(rank, points))


def _to_the_board(puzzle: Listed) -> list[Button]:
    if puzzle.day:
        return [action(Phrase("🏆 Leaderboard"), "top", puzzle.day.date)]
    return [boards_button(puzzle.special)] if puzzle.special and puzzle.has_a_board else []


def _percentile(after: Afterwards) -> Text | None:
    found = after.among_others and after.among_others.in_words
    return words("📊", found) if found else None


def _group_rank(place: GroupRank) -> Text:
    rank = Phrase("Rank {rank} of {total}", rank=place.rank, total=place.solvers)
    return words("👥", dotted(isolated(place.title), rank))


def _streak(after: Afterwards) -> Text | None:
    streak = Plural("{count}-day streak", "{count}-day streak", after.streak)
    return words("🔥", streak) if after.streak else None


def _what_next(finish: Finish) -> list[Button]:
    attempt = finish.attempt
    if finish.after.onward:
        return [_next_daily(attempt, finish.after.onward)]
    if slot := finish.after.next_of_its_special:
        return [action(slot_label(slot), "play", slot.puzzle.id)]
    if attempt.puzzle.special and attempt.puzzle.has_a_board:
        return [back_button(attempt.puzzle.special)]
    minutes = attempt.countdown.minutes if attempt.countdown else None
    another = practice_button(Phrase("🔁 Another"), attempt.puzzle.level.name, minutes)
    return to_the_duel(attempt) or [another]


def _next_daily(attempt: Attempt, onward: Onward) -> Button:
    """Its label says Start, as on the day's card, since a tap starts the clock."""
    if onward.up_next is None:
        return action(words("🔁", Phrase("Practice")), "practice")
    puzzle, label = onward.up_next.puzzle, slot_label(onward.up_next)
    if onward.saves_streak:
        label = dotted(label, words("🔥", Phrase("Save your streak")))
    elif puzzle.day and puzzle.day != attempt.puzzle.day:
        label = dotted(label, LocalDate(puzzle.day.date, "MMMd"))
    return action(label, "play", puzzle.id)


def earned(achievements: Collection[Achievement]) -> Markup | None:
    heading = bold(Phrase("New achievements"))
    return lines(heading, *map(badge, achievements)) if achievements else None


def badge(achievement: Achievement) -> Markup:
    return dotted(words(achievement.emblem, bold(achievement.title)), achievement.description)


def to_the_duel(attempt: Attempt) -> list[Button]:
    if attempt.duel_id is None:
        return []
    return [action(Phrase("⚔️ How it stands"), "duel", "show", attempt.duel_id)]
