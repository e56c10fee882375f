"""How fast the bot queues, broadcasts and replies."""

import statistics
import time
from random import Random

from sqlalchemy import func, select

from harness.serving import eventually
from service.club.messaging.tables import DeliveryRow, Fate, ScheduleRow

LIMIT = 30
ANSWERS_A_SECOND = 4


def broadcast(rig, subscribers):
    users = rig.subscribers(subscribers)
    rig.start("scheduler")
    rig.start("bot")
    rig.wait_until_delivered()
    return _tally(rig, users)


def cost_of_a_card(rig, subscribers):
    """The bot's own, from its first card on: so without its start."""
    rig.subscribers(subscribers)
    rig.start("scheduler")
    bot = rig.start("bot")
    sent, before = eventually(lambda: rig.deliveries(Fate.SENT)), bot.cpu_times()
    rig.wait_until_delivered()
    after = bot.cpu_times()
    seconds = after.user + after.system - before.user - before.system
    return f"{seconds / (subscribers - sent) * 1000:.1f} ms"


def _tally(rig, users):
    """Each of them is owed one message."""
    times = sorted(message.at for user in users for message in user.unread)
    reached = sum(bool(user.unread) for user in users)
    rate = (len(times) - 1) / (times[-1] - times[0])
    return (
        f"{rate:.1f} a second ({rate / LIMIT:.0%}), {rig.telegram.floods} 429s, "
        f"{len(users) - reached} lost, {len(times) - reached} repeated"
    )


def broadcast_by_replicas(rig, subscribers):
    """Both are also asked for replies, which come in through the web."""
    rig.installation.configure(telegram_webhook=True, public_url="https://puzzles.example")
    rig.start("web")
    eventually(rig.installation.is_ready)
    rig.telegram.route_webhook_to(rig.installation.url)
    solvers = rig.solvers(subscribers // 20)
    users = rig.subscribers(subscribers)
    for role in ("scheduler", "bot", "bot"):
        rig.start(role)
    eventually(lambda: rig.installation.log.count("The bot is at") == 2)
    replies = _answer_steadily(rig, solvers)
    rig.wait_until_delivered()
    return f"{_tally(rig, users + [solver.user for solver in solvers])}; replies: {replies}"


def replies_in_a_broadcast(rig, subscribers, answers):
    solvers = rig.solvers(answers)
    rig.subscribers(subscribers)
    rig.start("scheduler")
    rig.start("bot")
    replies = _answer_steadily(rig, solvers)
    assert rig.deliveries(Fate.WAITING), "the broadcast ended before the answers did"
    return f"{replies}, {rig.telegram.floods} 429s"


def _answer_steadily(rig, solvers):
    """Every other grid is wrong, so that its reply is a picture to draw and upload."""
    eventually(lambda: rig.deliveries(Fate.SENT))
    random, sent = Random(0), []
    for number, solver in enumerate(solvers):
        sent.append(solver.user.send(solver.mistake if number % 2 else solver.solution))
        time.sleep(random.expovariate(ANSWERS_A_SECOND))
    eventually(lambda: all(solver.user.unread for solver in solvers))
    waits = [
        (solver.user.unread[0].at - answer.at) * 1000
        for solver, answer in zip(solvers, sent, strict=True)
    ]
    return (
        f"95th percentile {statistics.quantiles(waits, n=20, method='inclusive')[-1]:.0f} ms, "
        f"median {statistics.median(waits):.0f} ms, slowest of {len(waits)} {max(waits):.0f} ms"
    )


def queueing(rig, subscribers):
    """From the start of the first batch to the end of the last."""
    rig.subscribe(range(1, subscribers + 1))
    scheduler, memory = rig.start("scheduler"), []

    def is_done():
        memory.append(scheduler.memory_info().rss)
        return not rig.has_any(ScheduleRow.next_due_at <= rig.club.now())

    eventually(is_done)
    end = rig.club.now()
    with rig.club.database.read() as session:
        start = session.scalar(select(func.min(DeliveryRow.posted_at)))
    return (
        f"{rig.deliveries(Fate.WAITING):,} queued in {(end - start).total_seconds():.1f} s, "
        f"in {max(memory) / 1e6:.0f} MB"
    )
