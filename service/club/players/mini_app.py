"""Who has opened the Mini App, by the `initData` that Telegram has signed."""

import hmac
import json
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.players import players
from service.club.players.players import Player
from service.text.phrases import Phrase

FRESH_FOR = timedelta(minutes=10)


def player_of(club: Club, bot_token: str, init_data: str) -> Player:
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    given = fields.pop("hash", "")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
    expected = hmac.new(key, signed.encode(), "sha256").hexdigest()
    if not hmac.compare_digest(given.encode(), expected.encode()) or "user" not in fields:
        raise Invalid(Phrase("Open this page from the bot's button in Telegram."))
    if abs(club.now() - datetime.fromtimestamp(int(fields["auth_date"]), UTC)) > FRESH_FOR:
        raise Invalid(Phrase("That took too long. Close this page and tap the button again."))
    user = json.loads(fields["user"])
    name = f"{user['first_name']} {user.get('last_name', '')}"
    return players.from_telegram(club, user["id"], name)
