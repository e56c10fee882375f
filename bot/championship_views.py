"""A championship in a group, as views: `championship:ID:top:DIVISION`, `…:won:VERDICT`, a hall."""

from functools import partial
from hashlib import sha256

from bot import champion_picture
from bot.champion_picture import Words
from bot.chats import AnyChat
from bot.messages import championships as messages
from bot.reply import Picture, Reply
from service.club.calendar import days
from service.club.championships import championships, standings
from service.club.championships.championships import Audience, seen_in
from service.club.championships.standings import GLANCES, Standings
from service.club.core import identity
from service.club.core.errors import NotFound
from service.club.leagues.groups import CHAMPIONSHIP_VIEW
from service.club.players.naming import HIDDEN, Company
from service.club.progress.marks import EVERYBODY
from service.text.phrases import say

ROWS, PODIUM = 20, 3
HALL_VIEW = f"{CHAMPIONSHIP_VIEW}:0:hall:0"


def top_view(championship_id: int, division: int = EVERYBODY) -> str:
    return f"{CHAMPIONSHIP_VIEW}:{championship_id}:top:{division}"


def result_view(championship_id: int, verdict: int) -> str:
    return f"{CHAMPIONSHIP_VIEW}:{championship_id}:won:{verdict}"


async def write(
    chat: AnyChat, group_id: int, championship_id: int, part: str, number: int
) -> tuple[Reply, list[Company]]:
    if part == "hall":
        won = (await chat.do(championships.hall_of_fame, seen_in(group_id))).entries
        return messages.hall_of_fame(won, in_a_group=True), [each.company for each in won]
    which = (championship_id, seen_in(group_id), None)
    try:
        if part == "top":
            board = await chat.do(standings.standings, *which, ROWS, division=number)
            reply = messages.for_group(board)
        else:
            board = await podium(chat, *which)
            reply = await result(chat, board, number)
    except NotFound:
        bare_cup = Picture(partial(champion_picture.draw, Words())) if part == "won" else None
        return Reply(messages.CANCELLED, picture=bare_cup), []
    return reply, [board.company, board.championship.company]


async def with_current_ones(chat: AnyChat, group_id: int, reply: Reply) -> Reply:
    current = await chat.do(championships.current, seen_in(group_id), GLANCES)
    return messages.with_buttons(reply, current)


async def podium(
    chat: AnyChat, championship_id: int, audience: Audience, viewer_id: int | None
) -> Standings:
    seen = (championship_id, audience, viewer_id)
    return await chat.do(standings.standings, *seen, PODIUM, division=None)


async def result(chat: AnyChat, board: Standings, verdict: int) -> Reply:
    found = board.championship
    club, today = await chat.do(identity.current), await chat.do(days.today)
    names = [say(each.name, chat.language) for each in found.champions if each.name is not HIDDEN]
    # Pillow's own font has no dash, and a server may have no other.
    dates = say(found.dates, chat.language).replace("–", "-")
    words = Words(found.title, names, f"{found.league or club.name} · {dates}")
    # An uploaded picture is remembered for as long as the day at the end of its name is open.
    name = f"championship:{sha256(repr(words).encode()).hexdigest()[:16]}:{today.date}"
    picture = Picture(partial(champion_picture.draw, words), name)
    return messages.result(board, verdict > 1, picture)
