"""The specials, for players: a card, its boards, and the news that one has opened."""

from bot.buttons import Press, by_id
from bot.chats import AnyChat, PrivateChat
from bot.messages import specials as messages
from bot.reply import Reply
from service.club.membership.addresses import Address
from service.club.specials import announcing, specials

# Twelve boards must fit in one message.
ROWS_IN_ALL, MOST_ROWS_A_BOARD = 36, 10


async def with_open_ones(chat: PrivateChat, card: Reply) -> Reply:
    return messages.with_specials(card, await chat.do(specials.open_now, chat.player_id))


async def in_a_broadcast(chat: AnyChat, card: Reply) -> Reply:
    return messages.with_specials(card, await chat.do(specials.open_to_all))


async def latest(chat: PrivateChat, _: str = "") -> None:
    found = await chat.do(specials.page, chat.player_id, size=messages.MOST_LISTED)
    await chat.say(messages.listing(found.entries))


async def show(chat: PrivateChat, special_id: int) -> None:
    await chat.say(messages.card(await chat.do(specials.lineup, special_id, chat.player_id)))


async def top(chat: PrivateChat, special_id: int) -> None:
    lineup = await chat.do(specials.lineup, special_id, chat.player_id)
    rows = min(MOST_ROWS_A_BOARD, ROWS_IN_ALL // len(lineup.slots))
    found = await chat.do(specials.boards, lineup, chat.player_id, rows)
    await chat.say(messages.boards(lineup.special, found))


async def follow_link(chat: PrivateChat, special_id: str) -> None:
    """From a group's post, to the boards."""
    is_ours = special_id.isdecimal() and len(special_id) <= 18
    await (top(chat, int(special_id)) if is_ours else latest(chat))


async def tell(chat: AnyChat, address: Address, subject: str) -> None:
    news = await chat.do(announcing.news, int(subject), chat.chat_id, address.player_id)
    if news and address.group_id:
        await chat.say(messages.post(news.lineup, address.group_id, silent=news.at_night))
    elif news and address.player_id:
        await chat.say(messages.card(news.lineup, silent=news.at_night))


BUTTONS: dict[str, Press] = {"special": by_id(show), "special-top": by_id(top)}
