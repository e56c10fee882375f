"""Compare what the players were told with what the database holds."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select

from service.club.boards.tables import BandRow, ScoreRow
from service.club.players.tables import PlayerRow
from service.club.progress.tables import AchievementRow, ResultRow
from service.club.upkeep.rebuilding import rebuild

DERIVED = (
    select(BandRow.__table__).where(BandRow.scores != 0),
    select(ScoreRow.__table__),
    select(AchievementRow.player_id, AchievementRow.code),
)


@dataclass(frozen=True)
class Audit:
    on_the_web: int
    in_chat: int
    refusals: int
    """Answers of 503 that said when to try again."""
    flaws: Counter

    def __str__(self):
        flaws = ", ".join(f"**{number} {flaw}**" for flaw, number in self.flaws.items())
        return (
            f"{self.on_the_web:,} solves on the web and {self.in_chat:,} in chat, "
            f"{self.refusals:,} clear 503s: {flaws or 'none lost or doubled, totals right'}"
        )


def audit(rig, load):
    """Every player has solved one puzzle, and went on asking until they were told so."""
    stored = stored_results(rig.club)
    owed = Counter({*load.receipts, *(user.id for user in load.chatters)})
    flaws = {
        "lost": (owed - stored).total(),
        "doubled": (stored - owed).total(),
        "never told in chat": sum(not _was_told(user) for user in load.chatters),
        "derived rows wrong": changed_by_a_rebuild(rig.club),
        "tracebacks": rig.installation.log.count("Traceback"),
    }
    in_chat = len(load.chatters)
    return Audit(len(owed) - in_chat, in_chat, load.refusals, Counter(flaws) + load.unclear_answers)


def stored_results(club):
    """Each as its player knows it: by their chat, or by their id and their score."""
    results = select(PlayerRow.id, PlayerRow.telegram_id, ResultRow.score_ms).join(ResultRow)
    with club.database.read() as session:
        rows = session.execute(results).all()
    return Counter(row.telegram_id or (row.id, row.score_ms) for row in rows)


def _was_told(user):
    return any("Solved in" in message.text for message in user.unread)


def changed_by_a_rebuild(club):
    def derived():
        with club.database.read() as session:
            return {(query, *row) for query in DERIVED for row in session.execute(query)}

    before = derived()
    rebuild(club)
    return len(before ^ derived())
