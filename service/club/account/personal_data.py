"""All that is stored about a player: hand it over, or delete it."""

from typing import Any

from sqlalchemy import delete, select

from service.club.account.feature_data import FEATURES
from service.club.attempts import timeline
from service.club.attempts.modes import RECORDED
from service.club.attempts.tables import AttemptRow
from service.club.boards import scores
from service.club.calendar.puzzles import exported
from service.club.championships import entries
from service.club.core.club import Club
from service.club.duels import duels
from service.club.leagues import leagues, sightings
from service.club.messaging import posts
from service.club.messaging.tables import ChatRow, DeliveryRow, ScheduleRow
from service.club.players.players import end_tokens, find_player
from service.club.players.tables import PlayerRow, TokenRow
from service.club.progress.tables import AchievementRow, ResultRow


def export(club: Club, player_id: int) -> dict[str, Any]:
    """Every column of the player's rows. It holds no token, and no solution they have not found."""
    with club.database.read() as session:
        player = find_player(session, player_id)
        attempts = session.execute(
            select(AttemptRow, ResultRow)
            .outerjoin(ResultRow, ResultRow.attempt_id == AttemptRow.id)
            .where(AttemptRow.player_id == player_id, RECORDED)
            .order_by(AttemptRow.id)
        )
        achievements = select(AchievementRow).filter_by(player_id=player_id)
        deliveries = select(DeliveryRow).filter_by(chat_id=player.telegram_id)
        schedules = select(ScheduleRow).filter_by(chat_id=player.telegram_id)
        chat = session.scalar(select(ChatRow).filter_by(id=player.telegram_id))
        data: dict[str, Any] = {
            "player": player.as_dict(),
            "chat": chat and chat.as_dict(),
            "subscriptions": [row.as_dict() for row in session.scalars(schedules)],
            "attempts": [_attempt(attempt, result) for attempt, result in attempts],
            "achievements": [row.as_dict() for row in session.scalars(achievements)],
            "deliveries": [row.as_dict() for row in session.scalars(deliveries)],
        }
        for feature in FEATURES:
            data |= feature.export(session, player_id)
        return data


def _attempt(attempt: AttemptRow, result: ResultRow | None) -> dict[str, Any]:
    puzzle = attempt.puzzle
    about = {"day": puzzle.day, **exported(puzzle)}
    if puzzle.special:
        about["special"] = puzzle.special.title
    about |= attempt.as_dict("version") | {"timeline": timeline.exported(attempt.timeline)}
    return about | {"result": result and result.as_dict("unposted", "timed_level")}


def delete_account(club: Club, player_id: int) -> None:
    with club.database.write() as session:
        telegram_id = find_player(session, player_id, lock=True).telegram_id
        duels.let_go(session, player_id)
        entries.let_go(session, player_id)
        leagues.let_go(session, player_id)
        sightings.let_go(session, telegram_id)
        posts.rename(session, player_id, club.now())
        scores.remove_player(session, player_id)
        end_tokens(session, TokenRow.player_id == player_id)
        session.execute(delete(DeliveryRow).filter_by(chat_id=telegram_id))
        session.execute(delete(ChatRow).filter_by(id=telegram_id))
        session.execute(delete(PlayerRow).filter_by(id=player_id))
