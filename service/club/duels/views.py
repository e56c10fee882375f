"""A duel as one of its players may see it: counts and times, and never a digit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from math import ceil

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from service.club.attempts.tables import State
from service.club.calendar.puzzles import Listed
from service.club.duels.rematches import Rematch, how_it_fell_through, rematch_after
from service.club.duels.tables import DuelRow
from service.club.duels.tables import Ending as Ending
from service.club.play.access import attempts_at
from service.club.players.naming import PERSON, Company, Person
from service.club.players.tables import PlayerRow
from service.club.progress import achievements
from service.club.progress.achievement_list import Achievement
from service.club.progress.standing import MarkedScore, Standing
from service.club.progress.tables import AchievementRow, ResultRow
from service.puzzles.catalogue import KIND_OF
from service.text.phrases import Phrase, Plural, Text

# For the winner, and for the loser.
VERDICTS = {
    Ending.SLOWER: (Phrase("You won!"), Phrase("You lost this one.")),
    Ending.FORFEIT: (Phrase("You won: your rival forfeited."), Phrase("You forfeited.")),
    Ending.OUT_OF_TIME: (
        Phrase("You won: your rival did not finish within the day."),
        Phrase("You lost: you did not finish within the day."),
    ),
    Ending.TOO_FAST: (
        Phrase("You won: your rival's time was faster than a person can solve it."),
        Phrase("You lost: your time was faster than a person can solve it."),
    ),
}
UNDECIDED = {
    Ending.DRAW: Phrase("A draw: your scores are the same."),
    Ending.NO_WINNER: Phrase("Nobody won: neither of you has a solve that counts."),
    Ending.UNTIMED: Phrase(
        "Nobody won: the server's clock was put back during a solve, so its time is not known."
    ),
    Ending.LAPSED: Phrase("The challenge was not accepted within a day."),
    Ending.CALLED_OFF: Phrase("The challenge was called off."),
}


class Stage(StrEnum):
    WAITING = "waiting"
    INVITED = "invited"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Side:
    name: str | Text
    state: State | None
    """None until they start."""
    done: int
    total: int
    score_ms: int | None
    """A rival's is withheld from a player who could still race against it."""
    standing: Standing = Standing.UNRANKED

    @property
    def summary(self) -> Text | str:
        if self.score_ms is not None:
            marks = tuple(filter(None, [self.standing.warning]))
            return MarkedScore(self.standing, self.score_ms, marks).in_words
        if self.state is State.OPEN:
            return Phrase("{done} of {total} done", done=self.done, total=self.total)
        if self.state is None:
            return Phrase("Not started")
        return Phrase("Finished") if self.state is State.SOLVED else Phrase("Given up")


@dataclass(frozen=True)
class Tally:
    """Of all the duels between two players."""

    wins: int
    losses: int


@dataclass(frozen=True)
class Duel:
    id: int
    puzzle: Listed
    stage: Stage
    ending: Ending | None
    won: bool
    me: Side
    rival: Side | None
    tally: Tally | None
    closes_at: datetime
    message: Text
    secret: str | None
    """For the challenger, while the link can be accepted."""
    rematch_of: int | None
    rematch: Rematch
    achievements: tuple[Achievement, ...]
    """Earned by winning, unless the winner's own solve has announced them."""

    @property
    def can_play(self) -> bool:
        return self.stage in (Stage.WAITING, Stage.PLAYING) and self.me.state in (None, State.OPEN)

    @property
    def can_finish(self) -> bool:
        """A grid that was begun outlasts the duel."""
        return self.stage is Stage.OVER and self.me.state is State.OPEN

    @property
    def can_forfeit(self) -> bool:
        return self.can_play or self.stage in (Stage.WAITING, Stage.INVITED)


def has_player(player_id: int) -> ColumnElement[bool]:
    return (DuelRow.challenger_id == player_id) | (DuelRow.rival_id == player_id)


def other_than(duel: DuelRow, player_id: int) -> int | None:
    return duel.rival_id if player_id == duel.challenger_id else duel.challenger_id


def view(session: Session, duel: DuelRow, player_id: int, now: datetime) -> Duel:
    return view_together(session, [duel], player_id, now)[0]


def view_together(
    session: Session, duels: Sequence[DuelRow], player_id: int, now: datetime
) -> tuple[Duel, ...]:
    """Rivals are told apart from the player, and from each other."""
    seated = select(*PERSON).where(PlayerRow.id.in_({seat for row in duels for seat in row.seats}))
    people = [Person._make(row) for row in session.execute(seated)]
    several_hidden = sum(each.hidden and each.id != player_id for each in people) > 1
    company = Company(people, player_id, f"rivals of {player_id}" if several_hidden else "")
    names = {person.id: company.name_of(person) for person in people}
    return tuple(_view(session, duel, player_id, now, names) for duel in duels)


def _view(
    session: Session, duel: DuelRow, player_id: int, now: datetime, names: dict[int, str | Text]
) -> Duel:
    stage, rival_id = _stage(duel, player_id), other_than(duel, player_id)
    me = side_of(session, duel, player_id, names[player_id], with_score=True)
    no_race = stage is Stage.OVER or me.state is State.SOLVED
    won, earned_by_it = duel.winner_id == player_id, AchievementRow.contest_id == duel.id
    return Duel(
        id=duel.id,
        puzzle=Listed.of(duel.puzzle),
        stage=stage,
        ending=duel.ending,
        won=won,
        me=me,
        rival=side_of(session, duel, rival_id, names[rival_id], no_race) if rival_id else None,
        tally=_tally(session, player_id, rival_id) if rival_id else None,
        closes_at=duel.closes_at,
        message=_verdict(duel, duel.ending, player_id)
        if duel.ending
        else _outlook(duel, stage, me, now),
        secret=duel.secret if stage is Stage.WAITING else None,
        rematch_of=duel.rematch_of,
        rematch=rematch_after(session, duel, player_id),
        achievements=achievements.held(session, player_id, earned_by_it) if won else (),
    )


def _stage(duel: DuelRow, player_id: int) -> Stage:
    if duel.ending:
        return Stage.OVER
    if duel.accepted:
        return Stage.PLAYING
    return Stage.WAITING if player_id == duel.challenger_id else Stage.INVITED


def side_of(
    session: Session, duel: DuelRow, player_id: int, name: str | Text, with_score: bool
) -> Side:
    attempt = session.scalar(attempts_at(player_id, duel.puzzle_id))
    if attempt is None:
        return Side(name, None, 0, 0, None)
    done, total = KIND_OF[duel.puzzle.level].headway(duel.puzzle.grid, attempt.progress)
    if with_score and attempt.state is State.SOLVED:
        result = session.get_one(ResultRow, attempt.id)
        return Side(name, attempt.state, done, total, result.score_ms, result.standing)
    return Side(name, attempt.state, done, total, None)


def _tally(session: Session, player_id: int, rival_id: int) -> Tally:
    between_them = select(DuelRow.winner_id).where(has_player(player_id), has_player(rival_id))
    wins = Counter(session.scalars(between_them))
    return Tally(wins[player_id], wins[rival_id])


def _verdict(duel: DuelRow, ending: Ending, player_id: int) -> Text:
    if duel.rematch_of and not duel.accepted:
        return how_it_fell_through(duel, player_id)
    return UNDECIDED.get(ending) or VERDICTS[ending][0 if duel.winner_id == player_id else 1]


def _outlook(duel: DuelRow, stage: Stage, me: Side, now: datetime) -> Text:
    hours = max(1, ceil((duel.closes_at - now) / timedelta(hours=1)))
    left = Plural("{count} hour", "{count} hours", hours)
    if stage is Stage.WAITING:
        return Phrase("Waiting for a rival to accept, within {left}.", left=left)
    if stage is Stage.INVITED:
        return Phrase("Your rival wants a rematch. Accept within {left}.", left=left)
    if me.state is State.SOLVED:
        return Phrase("Your rival has {left} to finish.", left=left)
    return Phrase("The duel is on. Finish within {left}.", left=left)
