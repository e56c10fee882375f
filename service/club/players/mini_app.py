"""Who is in the Mini App, by the `initData` that Telegram has signed.

A client hands out the same `initData` again when the app is reopened, and nothing can withdraw it.
So what it is good for shrinks with its age.
"""

import hmac
import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

from sqlalchemy import select

from service.club.core.club import Club
from service.club.core.errors import ClubError, Invalid
from service.club.players import players
from service.club.players.players import Player
from service.club.players.tables import PlayerRow
from service.text.phrases import Phrase

SIGNS_IN_FOR = timedelta(minutes=10)
PLAYS_FOR = timedelta(hours=24)


class Lapsed(ClubError):
    def __init__(self) -> None:
        super().__init__(
            Phrase(
                "This page no longer knows who you are. Close it and tap the bot's button again, "
                "or send /web to the bot to play in a browser. Your progress is kept."
            )
        )


@dataclass(frozen=True)
class Proof:
    telegram_id: int
    name: str
    age: timedelta

    @property
    def may_sign_in(self) -> bool:
        """Whether it may be traded for something that lasts: a token or a sign-in link."""
        return self.age <= SIGNS_IN_FOR


def read(club: Club, bot_token: str, init_data: str) -> Proof:
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    given = fields.pop("hash", "")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
    expected = hmac.new(key, signed.encode(), "sha256").hexdigest()
    if not hmac.compare_digest(given.encode(), expected.encode()) or "user" not in fields:
        raise Invalid(Phrase("Open this page from the bot's button in Telegram."))
    user, signed_at = (
        json.loads(fields["user"]),
        datetime.fromtimestamp(int(fields["auth_date"]), UTC),
    )
    name = f"{user['first_name']} {user.get('last_name', '')}"
    return Proof(user["id"], name, abs(club.now() - signed_at))


def enter(club: Club, proof: Proof, token: str | None) -> Player:
    """As `player_of`, but someone who is new to the club joins it."""
    if proof.age <= PLAYS_FOR:
        return players.from_telegram(club, proof.telegram_id, proof.name)
    return player_of(club, proof, token)


def player_of(club: Club, proof: Proof, token: str | None) -> Player:
    """`token` is the browser's. If it is the same player's, the proof may be of any age."""
    with club.database.read() as session:
        row = session.scalar(select(PlayerRow).filter_by(telegram_id=proof.telegram_id))
        player = Player.of(row) if row else None
    if player and (proof.age <= PLAYS_FOR or _is_signed_in(club, player, token)):
        return player
    raise Lapsed


def _is_signed_in(club: Club, player: Player, token: str | None) -> bool:
    signed_in = players.with_token(club, token) if token else None
    return signed_in is not None and signed_in.id == player.id
