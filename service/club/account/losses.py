"""What joining two accounts would cost them, worked out with nothing written."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.account import twins
from service.club.attempts.modes import rules_of
from service.club.attempts.scoring import clock_face
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.puzzles import Listed
from service.club.calendar.tables import PuzzleRow
from service.club.championships import entries
from service.club.duels.tables import DuelRow
from service.club.duels.views import has_player
from service.club.play import previews
from service.club.progress import recounting
from service.club.progress.results import result_of
from service.club.progress.standing import Standing
from service.club.time_attack import attack_bests, time_attack
from service.text.dates import LocalDate
from service.text.phrases import Paragraph, Phrase, Plural, Text

TIME_ATTACK = Phrase("Time attack")

Pair = Mapping[int, str | Text]
"""The two players' names, by id."""


@dataclass(frozen=True)
class Loss:
    key: str
    """What a player agrees to. It changes when more is at stake, but not with others' ranks."""
    subject: Text
    effect: Text
    ends_with_the_day: bool = False
    """Whether joining after the puzzle's day has closed would avoid it."""


def of_joining(session: Session, pair: Pair, now: datetime) -> tuple[Loss, ...]:
    return (
        *_of_puzzles(session, pair, now),
        *_of_duels(session, pair),
        *_of_runs(session, pair),
        *_of_championships(session, pair),
    )


def _of_puzzles(session: Session, pair: Pair, now: datetime) -> Iterator[Loss]:
    both_began = twins.find(session, pair, now)
    previewed = previews.spoiled_attempts(session, pair)
    causes = {
        each.later: Phrase("{name} opened this puzzle first.", name=pair[each.first.player_id])
        for each in both_began
        if each.on_an_open_board and not _stays_ranked(each, now)
    } | dict.fromkeys(previewed, Phrase("Its grid had been seen in an admin's preview."))
    for attempt, cause in causes.items():
        if at_stake := _rank_at_stake(session, attempt, pair[attempt.player_id], now):
            stake, outcome = at_stake
            yield Loss(
                f"rank:{attempt.id}:{stake}",
                _title(attempt.puzzle),
                Paragraph([outcome, cause]),
                ends_with_the_day=attempt not in previewed,
            )
    for each in both_began:
        if _stays_ranked(each, now):
            effect: Text = Phrase(
                "The two games become one, with the hints of both, "
                "on the clock that {name} started first.",
                name=pair[each.first.player_id],
            )
            key = f"clock:{each.later.id}:{each.later.hints_taken}"
            yield Loss(key, _title(each.later.puzzle), effect)
        if each.both_open and each.later.revision and not each.first_is_untouched:
            effect = Phrase(
                "The game that was begun first goes on, without the moves that {name} made.",
                name=pair[each.later.player_id],
            )
            yield Loss(f"moves:{each.later.id}", _title(each.later.puzzle), effect)
    if points := recounting.points_in_common(session, pair, {attempt.id for attempt in causes}):
        effect = Plural(
            "Of a daily that both solved, only the better result counts: {count} point goes.",
            "Of a daily that both solved, only the better result counts: {count} points go.",
            points,
        )
        yield Loss(f"points:{points}", Phrase("Points"), effect)


def _stays_ranked(both: twins.Twins, now: datetime) -> bool:
    return both.both_open and rules_of(both.first, now).ranks


def _rank_at_stake(
    session: Session, attempt: AttemptRow, name: str | Text, now: datetime
) -> tuple[str, Text] | None:
    if attempt.state is State.OPEN and rules_of(attempt, now).ranks:
        return "open", Phrase("The game that {name} has under way will not be ranked.", name=name)
    if attempt.state is not State.SOLVED:
        return None
    result = result_of(session, attempt, now)
    time = clock_face(result.score_ms)
    if result.standing is Standing.RANKED and not result.points:
        return result.standing, Phrase(
            "{name} loses rank {rank} for the time of {time}.",
            name=name,
            rank=result.rank,
            time=time,
        )
    if result.standing is Standing.RANKED:
        return result.standing, Phrase(
            "{name} loses rank {rank} and {points} points for the time of {time}.",
            name=name,
            rank=result.rank,
            points=result.points,
            time=time,
        )
    if result.standing is Standing.HELD:
        return result.standing, Phrase(
            "{name}'s time of {time}, which waits for an admin, will never be ranked.",
            name=name,
            time=time,
        )
    return None


def _of_duels(session: Session, pair: Pair) -> Iterator[Loss]:
    between = select(DuelRow).where(*map(has_player, pair)).order_by(DuelRow.id)
    for duel in session.scalars(between.where(DuelRow.accepted | DuelRow.ending.is_(None))):
        effect = Phrase("This duel between the two is called off, and counts for neither.")
        yield Loss(f"duel:{duel.id}", _title(duel.puzzle), effect)


def _of_runs(session: Session, pair: Pair) -> Iterator[Loss]:
    lesser_id = min(pair, key=lambda player_id: attack_bests.best_merit(session, player_id))
    if best := attack_bests.best_of(session, lesser_id):
        effect: Text = Plural(
            "Only the better run stays on the board. {name} loses rank {rank}, for {count} mini.",
            "Only the better run stays on the board. {name} loses rank {rank}, for {count} minis.",
            best.solved,
            name=pair[lesser_id],
            rank=best.rank,
        )
        yield Loss(f"best:{lesser_id}:{best.solved}:{best.time_ms}", TIME_ATTACK, effect)
    for run in time_attack.runs_on(session, pair)[:-1]:
        effect = Phrase("The run that {name} has under way ends now.", name=pair[run.player_id])
        yield Loss(f"run:{run.id}", TIME_ATTACK, effect)


def _of_championships(session: Session, pair: Pair) -> Iterator[Loss]:
    for championship_id, title, division in entries.promotions(session, pair):
        effect = Phrase(
            "In {title}, the joined player stands in division {number}, the higher of the two.",
            title=title,
            number=division,
        )
        yield Loss(f"division:{championship_id}", Phrase("Championships"), effect)


def _title(row: PuzzleRow) -> Text:
    puzzle = Listed.of(row)
    occasion = LocalDate(puzzle.day.date) if puzzle.day else puzzle.occasion
    return Phrase("{level}, {occasion}", level=puzzle.title, occasion=occasion)
