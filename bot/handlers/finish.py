"""The end of a puzzle that has been solved."""

from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.messages import finish as messages
from bot.messages.finish import Finish
from service.club.core import identity
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.leagues import group_ranks
from service.club.play import attempts
from service.club.play.afterwards import afterwards
from service.club.play.answers import Outcome
from service.club.play.attempts import Attempt
from service.club.players import players
from service.text.phrases import Phrase


async def tell(chat: PrivateChat, outcome: Outcome) -> None:
    # Where moves count, the judgement says how many there were and how they were read.
    about_moves = None if outcome.attempt.moves is None else outcome.judgement.message
    finish = await chat.do(_gather, chat.player_id, outcome.attempt)
    await chat.say(messages.finished(finish, outcome.repeated, about_moves))


async def again(chat: PrivateChat, attempt: Attempt) -> None:
    """For someone who opens a puzzle that they have solved."""
    await chat.say(messages.finished(await chat.do(_gather, chat.player_id, attempt), again=True))


async def card(chat: PrivateChat, attempt_id: int) -> None:
    """It tells how things stand now, whatever the message under the button says."""
    attempt = await chat.do(attempts.look, chat.player_id, attempt_id)
    finish = await chat.do(_gather, chat.player_id, attempt)
    if finish.has_a_card:
        player = await chat.do(players.player, chat.player_id)
        await chat.say(messages.card(finish, player, chat.bot.link))
    else:
        await chat.say(messages.finished(finish, again=True))


def _gather(club: Club, player_id: int, attempt: Attempt) -> Finish:
    result = attempt.result
    if result is None:
        raise NotFound(Phrase("You have not solved that puzzle."))
    in_groups = group_ranks.on_puzzle(club, player_id, attempt.puzzle.id) if result.rank else ()
    after = afterwards(club, player_id, attempt)
    return Finish(attempt, result, after, in_groups, identity.current(club).name)


BUTTONS: dict[str, Press] = {"card": by_id(card)}
