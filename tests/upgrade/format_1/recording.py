"""What the release's API answers, for `make.py`. It runs only in a checkout of 366cf4c."""

PERIODS = ("week", "month", "all", "streak")
EARLIER = ("week?date=2027-01-25", "month?date=2027-01-25")
DAYS = [f"2027-01-{day}" for day in range(25, 32)] + [f"2027-02-0{day}" for day in (1, 2, 3)]


class Recorder:
    """Some reads write, so the answers hold only in the order in which they were given."""

    def __init__(self, stage):
        self.stage, self.answers = stage, []
        self.callers = stage.cast | {"admin": stage.admin, "stranger": stage.stranger}

    def get(self, who, path):
        reply = self.callers[who].request("GET", path)
        assert reply.status_code < 500, (who, path)
        body = reply.json if reply.is_json else reply.text.splitlines()
        self.answers.append({"who": who, "path": path, "status": reply.status_code, "body": body})
        return body

    def pages(self, who, path, limit=3):
        first = f"{path}{'&' if '?' in path else '?'}limit={limit}"
        page = self.get(who, first)
        while cursor := page["next_cursor"]:
            page = self.get(who, f"{first}&cursor={cursor}")


def record(stage):
    recorder = Recorder(stage)
    exports = {who: recorder.get(who, "/me/export") for who in stage.cast}
    played = {}
    for who, export in exports.items():
        for unordered in ("achievements", "subscriptions", "deliveries"):
            export[unordered].sort(key=str)  # Each engine has an order of its own.
        recorder.get(who, "/me")
        if who != "banned":
            own_things(recorder, who, export)
        for attempt in export["attempts"]:
            if attempt["day"] and attempt["result"] and who != "banned":
                played[attempt["puzzle_id"]] = who
    boards(recorder, played)
    links(recorder)
    admin_reports(recorder, exports)
    return recorder.answers


def own_things(recorder, who, export):
    get = recorder.get
    get(who, "/me/recap")
    for attempt in export["attempts"]:
        get(who, f"/attempts/{attempt['id']}")
    for run in export["time_attack_runs"]:
        # In the release, looking at this run brings back the best that was struck out.
        if run["id"] != recorder.stage.notes["struck_out_run"]:
            get(who, f"/time-attack/runs/{run['id']}")
    for duel in get(who, "/duels")["duels"][:1]:
        get(who, f"/duels/{duel['id']}")
    for board in ("/leaderboards/all", "/leaderboards/streak", "/time-attack/leaderboard"):
        get(who, f"{board}?limit=1")
    for league in get(who, "/leagues")["leagues"]:
        if league["is_mine"] or who == "ming":
            get(who, f"/leagues/{league['id']}/members")
            for board in (*PERIODS, *EARLIER, "day", "day?date=2027-01-25", "day?date=2027-01-30"):
                get(who, f"/leagues/{league['id']}/leaderboards/{board}")


def boards(recorder, played):
    """Each puzzle's board is seen by one of those who have a result on it."""
    for day in DAYS:
        recorder.get("stranger", f"/puzzles?date={day}")
    for puzzle_id, who in sorted(played.items()):
        recorder.pages(who, f"/puzzles/{puzzle_id}/leaderboard", limit=2)
    for board in (*PERIODS, *EARLIER):
        recorder.pages("bo", f"/leaderboards/{board}")
    recorder.pages("stranger", "/time-attack/leaderboard", limit=2)
    recorder.get("stranger", f"/puzzles/{min(played)}/walkthrough")


def links(recorder):
    notes = recorder.stage.notes
    recorder.get("stranger", f"/invitations/{notes['invitation']}")
    recorder.get("stranger", f"/league-invitations/{notes['league_link']}")
    recorder.get("stranger", f"/challenges/{notes['challenge']}")
    for game_id in range(1, notes["game"]["id"] + 1):
        recorder.get("ada", f"/two-player-games/{game_id}")


def admin_reports(recorder, exports):
    reports = ["status", "figures", "days", "held", "invitations", "groups", "players"]
    reports += ["players?restricted=true", "puzzles?date=tomorrow", "log", "results.csv"]
    reports += [f"players/{player.id}" for player in recorder.stage.cast.values()]
    regenerated = [each for each in exports["ada"]["attempts"] if each["day"] == "2027-01-30"]
    reports += [f"puzzles/{each['puzzle_id']}" for each in regenerated]
    for report in reports:
        recorder.get("admin", f"/admin/{report}")
