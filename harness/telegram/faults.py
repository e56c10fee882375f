"""What the bot loses or repeats when it is killed, or when Telegram fails it."""

import time
from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select, update

from demo.botapi import Flood, ServerError, Timeout
from harness.club import count, puzzle_id
from harness.serving import eventually
from harness.telegram.rig import wait_while_shrinking
from service.club.attempts.tables import AttemptRow
from service.club.messaging.reply_tables import ReplyRow
from service.club.messaging.tables import DeliveryRow, Fate, ScheduleRow, UpdateRow
from service.club.progress import puzzle_boards
from service.club.progress.tables import ResultRow

SECONDS_TO_START = 60
LONGEST_LIFE = 0.8
VERDICTS = ["Not quite", "Solved in"]
ANSWERED_FAULTS = (Flood(retry_after=1), ServerError(500), ServerError(502))


@dataclass(frozen=True)
class KilledBroadcast:
    cards: int
    lost: int
    repeats: int
    repeats_not_in_flight: int
    """Copies of a card that no kill had caught between its arrival and its mark."""

    def __str__(self):
        return (
            f"of {self.cards} cards {self.lost} lost and {self.repeats} repeated, "
            f"{self.repeats_not_in_flight} of those not in flight at a kill"
        )


def kill_a_broadcast(rig, random, subscribers, kills, wait_out_leases=True):
    users = rig.subscribers(subscribers)
    rig.start("scheduler")
    in_flight = Counter()
    for _ in range(kills):
        born, marked = time.monotonic(), rig.deliveries(Fate.SENT)
        bot = rig.start("bot")
        eventually(lambda marked=marked: rig.deliveries(Fate.SENT) > marked)
        time.sleep(random.uniform(0, LONGEST_LIFE))
        _kill(bot)
        assert rig.deliveries(Fate.WAITING), "the broadcast ended before the kills did"
        held = _leased_chats(rig)
        in_flight.update(
            user.id
            for user in users
            if user.id in held and any(card.at > born for card in user.unread)
        )
    _restart(rig, wait_out_leases)
    rig.wait_until_delivered()
    repeats = Counter({user.id: len(user.unread[1:]) for user in users})
    return KilledBroadcast(
        cards=subscribers,
        lost=sum(not user.unread for user in users),
        repeats=repeats.total(),
        repeats_not_in_flight=(repeats - in_flight).total(),
    )


@dataclass(frozen=True)
class KilledAnswers:
    players: int
    results: int
    on_the_board: int
    charged_one_mistake: int
    told_of_both: int
    repeated_replies: int

    def __str__(self):
        return (
            f"{self.players} players: {self.results} results, {self.on_the_board} on the board, "
            f"{self.charged_one_mistake} with exactly one wrong answer, {self.told_of_both} got "
            f"both replies; {self.repeated_replies} replies repeated"
        )


def kill_among_answers(rig, random, players_a_kill, kills, wait_out_leases=True):
    """Each player sends a wrong grid and then the solution, some while the bot is down."""
    solvers = rig.solvers(players_a_kill * kills)
    for first in range(0, len(solvers), players_a_kill):
        batch = solvers[first : first + players_a_kill]
        answers = [(each.user, grid) for each in batch for grid in (each.mistake, each.solution)]
        bot, fatal = rig.start("bot"), random.randrange(1, len(answers))
        for number, (user, grid) in enumerate(answers):
            user.send(grid)
            if number == 0:
                rig.telegram.settle(timeout=SECONDS_TO_START)
            time.sleep(random.uniform(0, 0.08) if number <= fatal else 0)
            if number == fatal:
                _kill(bot)
    _restart(rig, wait_out_leases)
    rig.wait_until_handled()
    replies = [_verdicts(rig, solver.user) for solver in solvers]
    return KilledAnswers(
        players=len(solvers),
        results=count(rig.club, ResultRow),
        on_the_board=puzzle_boards.board(rig.club, puzzle_id(rig.club), None, limit=1).total,
        charged_one_mistake=count(rig.club, AttemptRow, AttemptRow.wrong_answers == 1),
        told_of_both=sum(set(told) == set(VERDICTS) for told in replies),
        repeated_replies=sum(told.total() - len(told) for told in replies),
    )


def _verdicts(rig, user):
    """How often each has arrived, in order. The chat would not tell: boards are edited."""
    sent = (
        call.params.get("text") or call.params.get("caption", "")
        for call in rig.telegram.calls
        if call.params.get("chat_id") == user.id and call.error is None
    )
    return Counter(words for text in sent for words in VERDICTS if words in text)


@dataclass(frozen=True)
class FaultyBroadcast:
    reachable: int
    reached: int
    blocked: int
    unsubscribed: int
    faults: int
    repeats: int
    repeats_not_timed_out: int
    """Copies of a card that had not arrived without an answer."""

    def __str__(self):
        return (
            f"after {self.faults} faults {self.reached} of {self.reachable} reachable chats have "
            f"their card, and {self.unsubscribed} of {self.blocked} blocked are unsubscribed; "
            f"{self.repeats} repeated, {self.repeats_not_timed_out} of those without a time-out"
        )


def mix_faults_into_a_broadcast(rig, random, subscribers, of_each_fault, hangs_up=False):
    """A tenth have blocked the bot. Some others meet an error, and some of those a time-out too.

    None meets two time-outs: a card that may have arrived is repeated only once.
    """
    users = rig.subscribers(subscribers)
    random.shuffle(users)
    blocked, reachable = users[: subscribers // 10], users[subscribers // 10 :]
    for user in blocked:
        user.block()
    rig.drop_updates()
    errors = random.sample(ANSWERED_FAULTS * of_each_fault, len(ANSWERED_FAULTS) * of_each_fault)
    silences = [Timeout(delivered, hangs_up) for delivered in (False, True)] * of_each_fault
    plan = [
        (user.id, fault)
        for faults in (errors, silences)
        for user, fault in zip(reachable, faults, strict=False)
    ]
    random.shuffle(plan)
    for chat_id, fault in plan:
        rig.telegram.fail("sendMessage", fault, chat_id=chat_id)
    rig.start("scheduler")
    rig.start("bot")
    rig.wait_until_delivered()
    repeats = Counter({user.id: len(user.unread[1:]) for user in reachable})
    unanswered = Counter(chat_id for chat_id, fault in plan if fault == Timeout(True, hangs_up))
    return FaultyBroadcast(
        reachable=len(reachable),
        reached=sum(bool(user.unread) for user in reachable),
        blocked=len(blocked),
        unsubscribed=subscribers - count(rig.club, ScheduleRow),
        faults=len(plan),
        repeats=repeats.total(),
        repeats_not_timed_out=(repeats - unanswered).total(),
    )


@dataclass(frozen=True)
class AnswersInAnOutage:
    players: int
    results_meanwhile: int
    told_in_order: int
    most_copies: int

    def __str__(self):
        return (
            f"{self.players} players: {self.results_meanwhile} results stored meanwhile, "
            f"{self.told_in_order} got both verdicts in order; at most {self.most_copies} of each"
        )


def answer_in_an_outage(rig, fault, seconds, players, wait_out_leases=True):
    """Each sends a wrong grid and then the solution while sends fail. The bot is killed once."""
    solvers = rig.solvers(players)
    bot = rig.start("bot")
    with rig.telegram.failing(fault, "send", "edit"):
        for each in solvers:
            each.user.send(each.mistake)
            each.user.send(each.solution)
        rig.telegram.settle(timeout=SECONDS_TO_START)
        eventually(lambda: count(rig.club, ReplyRow))
        time.sleep(seconds / 4)
        _kill(bot)
        _restart(rig, wait_out_leases)
        time.sleep(seconds * 3 / 4)
        rig.wait_until_handled()
        results = count(rig.club, ResultRow)
    wait_while_shrinking(lambda: count(rig.club, ReplyRow, ReplyRow.fate == Fate.WAITING))
    replies = [_verdicts(rig, each.user) for each in solvers]
    return AnswersInAnOutage(
        players=players,
        results_meanwhile=results,
        told_in_order=sum(list(told) == VERDICTS for told in replies),
        most_copies=max(max(told.values(), default=0) for told in replies),
    )


def _kill(process):
    process.kill()
    process.wait()
    # The server may still be reading a request that was written just before.
    time.sleep(0.1)


def _leased_chats(rig):
    leased = select(DeliveryRow.chat_id).where(DeliveryRow.leased_until.is_not(None))
    with rig.club.database.read() as session:
        return set(session.scalars(leased))


def _restart(rig, wait_out_leases):
    if not wait_out_leases:
        with rig.club.database.write() as session:
            for queue in (DeliveryRow, UpdateRow, ReplyRow):
                leased = update(queue).where(queue.leased_until.is_not(None))
                session.execute(leased.values(leased_until=rig.club.now()))
    rig.start("bot")
