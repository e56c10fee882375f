"""What Telegram hands to a Mini App when someone opens it."""

import hmac
import json
from base64 import urlsafe_b64encode
from urllib.parse import quote, urlencode

from demo.botapi.members import TOKEN
from demo.botapi.wire import Json

# Telegram's own Ed25519 signature. No test can make a true one, but the hash must cover it.
SIGNATURE = urlsafe_b64encode(bytes(range(64))).decode().rstrip("=")


def signed_init_data(user: Json, auth_date: int) -> str:
    profile = {name: value for name, value in user.items() if name != "is_bot"}
    fields = {
        "query_id": f"query-{user['id']}-{auth_date}",
        "user": json.dumps(profile, ensure_ascii=False, separators=(",", ":")),
        "auth_date": str(auth_date),
        "signature": SIGNATURE,
    }
    key = hmac.digest(b"WebAppData", TOKEN.encode(), "sha256")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    digest = hmac.digest(key, lines.encode(), "sha256")
    return urlencode(fields | {"hash": digest.hex()}, quote_via=quote)
