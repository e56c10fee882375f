"""What a player is told of a puzzle that they have solved."""

from collections.abc import Collection

from bot.markup import Markup, bold, dotted, lines, paragraphs, words
from bot.messages.days import emblem, replacement_button, title, today_button
from bot.messages.practice import practice_button
from bot.reply import Button, Reply, action
from service.club.attempts.scoring import clock_face
from service.club.play.attempts import Attempt
from service.club.progress.achievement_list import Achievement
from service.club.progress.results import Result
from service.club.progress.standing import REPLACED_REMARK
from service.text.phrases import Phrase, Text


def solved(attempt: Attempt, result: Result, again: bool, remark: Text | None = None) -> Reply:
    offers_new_one = attempt.replacement_id and attempt.closes_in_ms
    summary = lines(
        bold(_headline(result, again)),
        title(attempt.puzzle),
        remark,
        _penalties(result),
        attempt.countdown and attempt.countdown.verdict,
        result.remark or _rank(result),
        REPLACED_REMARK if offers_new_one else None,
        Phrase("🏅 A new record for you at this level!") if result.new_record else None,
    )
    onward = [today_button(), *(to_the_duel(attempt) or [_what_next(attempt)])]
    return Reply(
        paragraphs(summary, None if again else earned(result.achievements)),
        [[replacement_button(attempt.puzzle)], onward] if offers_new_one else [onward],
    )


def _headline(result: Result, again: bool) -> Text:
    time = result.in_words
    if not result.counts_as_solved:
        return words(emblem(result), time)
    if again:
        return Phrase("✅ You have already solved this one, in {time}.", time=time)
    return Phrase("🎉 Solved in {time}!", time=time)


def _what_next(attempt: Attempt) -> Button:
    puzzle, countdown = attempt.puzzle, attempt.countdown
    if puzzle.day is None:
        minutes = countdown.minutes if countdown else None
        return practice_button(Phrase("🔁 Another"), puzzle.level.name, minutes)
    return action(Phrase("🏆 Leaderboard"), "top", puzzle.day.date)


def _penalties(result: Result) -> Text | None:
    if not result.penalty_ms:
        return None
    return Phrase(
        "That is {elapsed} on the clock and {penalty} in penalties.",
        elapsed=clock_face(result.elapsed_ms),
        penalty=clock_face(result.penalty_ms),
    )


def _rank(result: Result) -> Text:
    return dotted(
        Phrase("Rank {rank} of {total}", rank=result.rank, total=result.ranked_players),
        Phrase("{points} points", points=result.points),
    )


def earned(achievements: Collection[Achievement]) -> Markup | None:
    heading = bold(Phrase("New achievements"))
    return lines(heading, *map(badge, achievements)) if achievements else None


def badge(achievement: Achievement) -> Markup:
    return dotted(words(achievement.emblem, bold(achievement.title)), achievement.description)


def to_the_duel(attempt: Attempt) -> list[Button]:
    if attempt.duel_id is None:
        return []
    return [action(Phrase("⚔️ How it stands"), "duel", "show", attempt.duel_id)]
