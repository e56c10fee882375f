"""Compare what people were told with what the database holds."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import String, cast, func, select

from harness.telegram.rig import wait_while_shrinking
from service.club.announcements.tables import AnnouncementRow
from service.club.attempts import timeline
from service.club.attempts.tables import AttemptRow, HintRow
from service.club.boards.tables import BandRow, ScoreRow
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import OwnPuzzleRow, PuzzleRow
from service.club.championships import seasons
from service.club.championships.tables import ChampionRow
from service.club.core.chores import do_due
from service.club.drills.tables import SkillRow
from service.club.duels.tables import DuelRow
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.membership.tables import AdmissionRow, InvitationRow
from service.club.messaging.tables import DeliveryRow, Topic
from service.club.players.tables import PlayerRow
from service.club.progress import rating_board, settling
from service.club.progress.standing import Standing
from service.club.progress.tables import AchievementRow, ChampionshipRow, ResultRow
from service.club.ratings import rounds
from service.club.time_attack.tables import AttackBestRow
from service.club.two_players.tables import TurnMoveRow
from service.club.upkeep.rebuilding import rebuild

# A request that makes something new, such as a challenge, is sent again if its answer is lost.
# The first one is then left untouched, which is no harm. So only what was used is counted.
STORED = {
    "hints": select(HintRow.attempt_id, HintRow.depth, AttemptRow.hints_taken).join(AttemptRow),
    "drills": select(SkillRow.player_id, SkillRow.technique, SkillRow.found, SkillRow.missed),
    "duels": select(DuelRow.id, DuelRow.winner_id).where(
        DuelRow.accepted | DuelRow.rematch_of.is_not(None)
    ),
    "time attacks": select(AttackBestRow.player_id, AttackBestRow.solved, AttackBestRow.time_ms),
    "moves of two": select(
        TurnMoveRow.game_id, TurnMoveRow.number, TurnMoveRow.cell, TurnMoveRow.digit
    ),
    "league members": select(LeagueRow.title, MemberRow.player_id).join(MemberRow),
    "championships": select(ChampionshipRow.title),
    "specials' puzzles": select(SpecialRow.title, PuzzleRow.solution).outerjoin(PuzzleRow),
    "own dailies": select(PuzzleRow.solution).join(OwnPuzzleRow),
    "members": select(AdmissionRow.player_id, InvitationRow.id, InvitationRow.used).outerjoin(
        InvitationRow
    ),
    "rulings": select(ResultRow.attempt_id).where(ResultRow.standing == Standing.VOID),
    "announcements": select(AnnouncementRow.text, DeliveryRow.chat_id)
    .join(DeliveryRow, DeliveryRow.subject == cast(AnnouncementRow.id, String))
    .where(DeliveryRow.topic == Topic.ANNOUNCEMENT),
}
DERIVED = (
    select(BandRow.__table__).where(BandRow.scores != 0),
    select(ScoreRow.__table__),
    select(AchievementRow.player_id, AchievementRow.code),
    select(ChampionRow.__table__),
)


@dataclass(frozen=True)
class Audit:
    on_the_web: int
    in_chat: int
    refusals: int
    """Answers of 503 that said when to try again."""
    other_errands: Counter
    flaws: Counter

    def __str__(self):
        flaws = ", ".join(f"**{number} {flaw}**" for flaw, number in self.flaws.items())
        others = self.other_errands
        spread = f"{len(others)} other features at least {min(others.values(), default=0)}× each, "
        return (
            f"{self.on_the_web:,} solves on the web and {self.in_chat:,} in chat, "
            f"{spread if others else ''}"
            f"{self.refusals:,} clear 503s: {flaws or 'none lost or doubled, totals right'}"
        )


def audit(rig, ledger):
    """Everybody went on asking until they were told that it was done."""
    results = {*ledger.receipts, *(user.id for user in ledger.chatters)}
    flaws = _differences("results", results, stored_results(rig.club))
    for kind, stored in _stored_facts(rig.club).items():
        flaws += _differences(kind, ledger.facts[kind], stored)
    flaws["never told in chat"] = sum(not _has_read(user, "Solved in") for user in ledger.chatters)
    if ledger.organiser:
        flaws += _of_the_organisers_work(rig.club, ledger)
    flaws["derived rows wrong"] = changed_by_a_rebuild(rig.club)
    flaws["tracebacks"] = rig.installation.log.count("Traceback")
    in_chat = len(ledger.chatters)
    others = Counter({name: times for name, times in ledger.errands.items() if name != "daily"})
    flaws += ledger.unclear_answers
    return Audit(len(results) - in_chat, in_chat, ledger.refusals, others, flaws)


def _differences(kind, told, stored):
    owed = Counter(told)
    lost, doubled = owed - stored, stored - owed
    return Counter({f"{kind} lost": lost.total(), f"{kind} doubled": doubled.total()})


def stored_results(club):
    """Each as its player knows it: by their chat, or by a receipt."""
    results = select(PlayerRow.telegram_id, PlayerRow.id, ResultRow.attempt_id, ResultRow.score_ms)
    with club.database.read() as session:
        rows = session.execute(results.join_from(PlayerRow, ResultRow)).all()
    return Counter(telegram_id or tuple(receipt) for telegram_id, *receipt in rows)


def _stored_facts(club):
    who = func.coalesce(PlayerRow.telegram_id, PlayerRow.id)
    timelines = select(who, AttemptRow.timeline).join_from(PlayerRow, AttemptRow)
    with club.database.read() as session:
        facts = {kind: Counter(map(tuple, session.execute(rows))) for kind, rows in STORED.items()}
        saved = [(who, list(timeline.saves(text))) for who, text in session.execute(timelines)]
    # A whole answer is a single save, and its result stands for it.
    facts["timelines"] = Counter(
        (who, *(tuple(save.entries) for save in saves)) for who, saves in saved if saves[1:]
    )
    return facts


def _of_the_organisers_work(club, ledger):
    """Once the scheduler has caught up with it."""
    wait_while_shrinking(lambda: _chores_due(club))
    readers = {user.id: user for user in ledger.organiser.subscribers}
    unheard = (not _has_read(readers[id_], text) for text, id_ in ledger.facts["announcements"])
    ranked = len(ledger.organiser.receipts) - len(ledger.facts["rulings"])
    with club.database.read() as session:
        rated = session.scalar(select(func.count()).where(ScoreRow.board == rating_board.BOARD.key))
    return Counter(
        {
            "chores left undone": _chores_due(club),
            "announcements never read": sum(unheard),
            "ratings too many or too few": abs(rated - ranked),
        }
    )


def catch_up(club):
    """As its scheduler would, for a club that has none running."""
    wait_while_shrinking(lambda: do_due(club, _chores(club)) or _chores_due(club))


def _chores(club):
    return [chore for feature in (settling, seasons, rounds) for chore in feature.chores(club)]


def _chores_due(club):
    with club.database.read() as session:
        return sum(session.scalar(chore.due.limit(1)) is not None for chore in _chores(club))


def _has_read(user, words):
    return any(words in message.text for message in user.unread)


def changed_by_a_rebuild(club):
    def derived():
        with club.database.read() as session:
            return {(query, *row) for query in DERIVED for row in session.execute(query)}

    before = derived()
    rebuild(club)
    return len(before ^ derived())
