"""What the release of format 1 left in `format_1/`, and how an answer is held against it."""

import csv
import gzip
import json
from pathlib import Path

import psycopg


def unpacked(name):
    return gzip.decompress((Path(__file__).parent / "format_1" / f"{name}.gz").read_bytes())


RECORDED = json.loads(unpacked("recorded.json"))
ANSWERS, NOTES, TOKENS = RECORDED["answers"], RECORDED["notes"], RECORDED["tokens"]
OVERDUE_RUN = 15
# The release counted a puzzle twice where two accounts had solved it before they were joined.
CORRECTED = {("joined", "/me"): {"solved": 4}}
# It called a first run a new record.
CORRECTED["invited", f"/time-attack/runs/{OVERDUE_RUN}"] = {"new_record": False}
# Its CSV gave points to this row, where the boards counted only a better one of that day and level.
OUTDONE_RESULT = 22

# The lists of an export that the release gave in no set order, and what tells their rows apart.
UNORDERED = {
    "achievements": "code",
    "deliveries": "id",
    "duels": "id",
    "leagues": "id",
    "previews": "puzzle_id",
    "subscriptions": "topic",
    "two_player_games": "id",
}


def recorded(who, path):
    return next(each["body"] for each in ANSWERS if (each["who"], each["path"]) == (who, path))


def differences(then, now, where=""):
    """A later version may add keys to an object. It may drop or change nothing."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], f"{where}.{key}")
            else:
                yield f"{where}.{key} is gone"
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{where} had {len(then)} items, and has {len(now)}"
        for index, pair in enumerate(zip(then, now, strict=False)):
            yield from differences(*pair, f"{where}[{index}]")
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{where} was {then!r}, and is {now!r}"


def changed_answers(club):
    """In the release a look settled a run, so this asks in its order, and once of each club."""
    changes = []
    for answer in ANSWERS:
        who, path, then = answer["who"], answer["path"], answer["body"]
        reply = club.request(who, "GET", path)
        now = reply.json if reply.is_json else reply.text.splitlines()
        if reply.status_code != answer["status"]:
            changes.append(f"{who} {path} gave {answer['status']}, and gives {reply.status_code}")
            continue
        if "/runs/" in path and then.get("id") == OVERDUE_RUN:
            club.settle_runs()
        if correction := CORRECTED.get((who, path)):
            then = then | correction
        if path.endswith("results.csv"):
            then, now = (list(csv.DictReader(lines)) for lines in (then, now))
            then[OUTDONE_RESULT]["points"] = "0"
        if path == "/me/export":
            then, now = _in_order(then), _in_order(now)
        changes += differences(then, now, f"{who} {path} ")
    return changes


def _in_order(export):
    return export | {
        name: sorted(export[name], key=lambda row: row.get(key))
        for name, key in UNORDERED.items()
        if name in export
    }


def lay_out(url):
    """The release's database, into an empty one."""
    if url.get_backend_name() == "sqlite":
        Path(url.database).write_bytes(unpacked("sqlite.db"))
    else:
        address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        with psycopg.connect(address) as connection:
            connection.execute(unpacked("postgresql.sql"))
