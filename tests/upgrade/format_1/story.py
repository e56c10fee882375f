"""Ten days in a small club, for `make.py`. It runs only in a checkout of 366cf4c."""

# isort: skip_file
from datetime import date, time, timedelta

from service.club import admin_access, chats, groups, health, inbox, linking, memos, outbox
from service.club import pace, practice, subscriptions
from tests.support.club import puzzle_id

import contests

GROUP_CHAT = -1_000_000_000_001


def tell(stage):
    gather(stage)
    for day, happenings in {
        "01-25": [ties_and_help, contests.old_runs],
        "01-26": [held_cleared_and_void, contests.won_duels],
        "01-27": [unranked_play, contests.unplayed_duels],
        "01-28": [],  # Excused later: Ada misses it, and keeps her streak.
        # On 01-29 the service is down, and the day is never published.
        "01-30": [regeneration, contests.games_for_two],
        "01-31": [moderation, contests.deserted_duel],
        "02-01": [joined_accounts],
        "02-02": [preview, contests.kept_runs],
        "02-03": [unfinished_play, contests.open_duels],
    }.items():
        stage.tick(f"2027-{day} 09:00")
        stage.deliver()
        regulars(stage, day)
        for happening in happenings:
            happening(stage)
    stage.tick("2027-02-03 11:50")
    contests.live_runs(stage)
    queues_and_keys(stage)


def gather(stage):
    stage.clock.set("2027-01-25 07:00")
    club, admin = stage.club, stage.admin
    memos.remember(club, memos.Memo.BOT_LINK, "https://t.me/a_bot")
    stage.tick()
    ada = stage.guest("ada", "Ada")
    bo = stage.on_telegram("bo", "Bo", 7_000_000_001)
    ming = stage.on_telegram("ming", "小明 🧩", 7_000_000_002)
    hidden = stage.guest("hidden", "Cy")
    stage.guest("admin_hidden", "Dee")
    stage.on_telegram("banned", "Eli", 7_000_000_003)
    stage.on_telegram("joined", "Fay", 7_000_000_004)
    stage.guest("struck_out", "Gus")
    stage.guest("nameless", None)
    hidden.call("PATCH", "/me", hidden=True)
    ming.call("PATCH", "/me", language="zh-Hans")

    league = ada.post("/leagues", title="Class 4B")
    for member in (bo, hidden):
        member.post(f"/league-invitations/{league['secret']}")
    group = groups.register(club, GROUP_CHAT, "Lunch table", "en")
    for member in (bo, ming):
        groups.join(club, group, member.id)
    admin.call("PATCH", f"/admin/groups/{group.id}", approved=True)

    subscriptions.subscribe(club, GROUP_CHAT, time(8, 30), None, thread_id=7)
    subscriptions.subscribe(club, bo.chat_id, time(8), "mini")
    subscriptions.remind(club, bo.chat_id, time(20))
    subscriptions.ask_for_recaps(club, GROUP_CHAT, thread_id=7)
    subscriptions.set_zone(club, ming.chat_id, "Asia/Shanghai")
    subscriptions.subscribe(club, ming.chat_id, time(19), None)
    chats.address(club, ming.chat_id, "zh-Hans")

    invitation = admin.post("/admin/invitations", people=5, days=30, note="Class 4B")
    secret = invitation["url"].rpartition("/")[2]
    newcomer = stage.stranger.post(f"/invitations/{secret}/acceptance", name="Hal")
    stage.enter("invited", newcomer["id"], newcomer["token"])
    withdrawn = admin.post("/admin/invitations", note="Sent by mistake")
    admin.call("DELETE", f"/admin/invitations/{withdrawn['id']}")
    stage.notes |= {"invitation": secret, "league_link": league["secret"]}


def regulars(stage, day):
    """Ada's streak is live, and she has yet to solve the last day's. Bo's breaks on 01-31."""
    ada, bo = stage.players("ada bo")
    if day not in ("01-28", "02-03"):
        ada.solve("mini", 60 + int(day[-2:]) * 1.25)
    if day not in ("01-27", "01-31"):
        bo.solve("mini", 80)


def ties_and_help(stage):
    ada, ming, hidden, dee, eli = stage.players("ada ming hidden admin_hidden banned")
    for player, seconds in ((ming, 80), (hidden, 80), (dee, 45.5), (eli, 200)):
        player.solve("mini", seconds)
    attempt = ada.start("easy")
    ada.do(attempt, "hints")
    ada.blunder(attempt)
    ada.do(attempt, "checks")
    ada.finish(attempt, 280)
    ada.solve("3x3", 70)
    attempt = ming.start("3x3")
    ming.do(attempt, "hints")
    ming.finish(attempt, 50)


def held_cleared_and_void(stage):
    ming, eli, gus, dee = stage.players("ming banned struck_out admin_hidden")
    eli.solve("mini", 1)
    gus.solve("mini", 2)
    stage.rule(f"/results/{ming.solve('mini', 3)['id']}/clear")
    stage.rule(f"/results/{dee.solve('mini', 30)['id']}/void")


def unranked_play(stage):
    ada, bo, ming, hidden = stage.players("ada bo ming hidden")
    attempt = bo.start("easy")
    bo.do(attempt, "off-the-clock")
    bo.do(attempt, "pause", paused=True)
    stage.wait(600)
    bo.do(attempt, "pause", paused=False)
    bo.finish(attempt, 500)
    hidden.solve("easy", 420, date(2027, 1, 25))
    ming.do(ming.start("easy"), "give-up")
    hidden.start("3x3")
    ada.finish(ada.post("/practice", level="mini", countdown_minutes=1), 75)
    ming.finish(ming.post("/practice", level="2x2"), 9)


def regeneration(stage):
    ada, ming, hidden = stage.players("ada ming hidden")
    old = ada.solve("easy", 350)
    ming.solve("easy", 310)
    hidden.start("easy")
    stage.rule(f"/puzzles/{old['puzzle']['id']}/regenerate", force=True)
    ada.solve("easy", 240)
    hidden.solve("easy", 500)


def moderation(stage):
    dee, eli = stage.players("admin_hidden banned")
    stage.rule("/excuses", date="2027-01-28")
    stage.rule(f"/players/{dee.id}", "PATCH", hidden=True, name="Dot")
    stage.rule(f"/players/{eli.id}", "PATCH", banned=True)
    stage.admin.post("/admin/admissions")


def joined_accounts(stage):
    fay, guest = stage.cast["joined"], stage.guest("guest", None)
    fay.solve("mini", 110)
    guest.solve("mini", 40)
    fay.start("easy")
    stage.wait(5)
    guest.fill_some(guest.start("easy"))
    guest.solve("3x3", 95)
    stage.wait(3 * 3600)
    fay.attack(50)
    guest.attack(45, 45)
    linking.use_link(stage.club, linking.new_link(stage.club, fay.id), guest.id)
    stage.notes["token_from_before_joining"] = stage.cast.pop("guest").token


def preview(stage):
    ada, ming = stage.players("ada ming")
    for day in (None, date(2027, 2, 4)):
        path = f"/admin/puzzles/{puzzle_id(stage.club, 'easy', day)}/preview"
        stage.admin.post(path, player_id=ada.id)
    ada.solve("easy", 150)
    ming.solve("easy", 330)
    ming.solve("mini", 100)


def unfinished_play(stage):
    ada, bo, ming, hidden, fay = stage.players("ada bo ming hidden joined")
    fay.solve("mini", 66, date(2027, 2, 2))
    ming.solve("mini", 55)
    hidden.solve("mini", 2)
    stage.clock.set("2027-02-03 11:30")
    attempt = ada.start("mini")
    ada.fill_some(attempt)
    ada.do(attempt, "hints")
    paused = bo.post("/practice", level="easy", countdown_minutes=10)
    stage.wait(90)
    bo.do(paused, "pause", paused=True)
    sliding = ming.start("3x3")
    ming.do(sliding, "submissions", answer=" ".join(stage.solution(sliding).split()[:3]))
    for name, each in (("open", attempt), ("paused", paused), ("sliding", sliding)):
        stage.notes[f"{name}_attempt"] = {"id": each["id"], "solution": stage.solution(each)}


def queues_and_keys(stage):
    club, (ada, bo) = stage.club, stage.players("ada bo")
    for level in ("mini", "mini", "easy", "3x3"):
        practice.stock(club, level)
    groups.follow_standings(club, GROUP_CHAT, club.now().date())
    dropped, retried, *_ = outbox.lease(club, 2)
    outbox.drop(club, dropped.id, "Forbidden: bot was blocked by the user")
    outbox.retry_later(club, retried.id, "Bad Gateway", timedelta(minutes=1))
    message = {"chat": {"id": bo.chat_id}, "text": "/today 好"}
    inbox.store(club, [{"update_id": number, "message": message} for number in (1, 2)])
    inbox.mark_handled(club, inbox.lease(club, 1)[0].id)
    pace.book(club, bo.chat_id, broadcast=False, clock=club.now().timestamp)
    health.beat(club, "bot")
    stage.notes |= {
        "admin_session": admin_access.use_link(club, admin_access.new_link(club, "cli:root")),
        "admin_link": admin_access.new_link(club, "cli:root"),
        "sign_in_link": linking.new_link(club, ada.id),
    }
