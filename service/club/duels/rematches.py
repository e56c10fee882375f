"""What has come of a finished duel's rematches, and whether a player may ask for one."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.duels.tables import DuelRow, Ending
from service.text.phrases import Phrase, Text


@dataclass(frozen=True)
class Rematch:
    of: int | None = None
    """The duel of which the player can now offer a rematch, or accept their rival's offer."""
    open_id: int | None = None
    """The one that is on offer or being played."""
    news: Text | None = None


def rematch_after(session: Session, duel: DuelRow, player_id: int) -> Rematch:
    """An offer that came to nothing leads back to the duel that it was a rematch of."""
    played_id = duel.id if duel.accepted else duel.rematch_of
    if duel.ending is None or played_id is None:
        return Rematch()
    offers = select(DuelRow).filter_by(rematch_of=played_id).order_by(DuelRow.id.desc())
    latest_first = session.scalars(offers).all()
    both_here = None not in duel.seats
    if still_open := next((each for each in latest_first if each.ending is None), None):
        return Rematch(played_id if both_here else None, still_open.id)
    # Each offer is a message to the rival, who must be able to say no for good.
    spent = any(each.challenger_id == player_id and not each.accepted for each in latest_first)
    news = _news(latest_first[0], player_id) if latest_first and duel.accepted else None
    return Rematch(played_id if both_here and not spent else None, None, news)


def how_it_fell_through(offer: DuelRow, player_id: int) -> Text:
    if offer.ending is Ending.LAPSED:
        return Phrase("The rematch was not accepted within a day.")
    if offer.ending is not Ending.DECLINED:
        return Phrase("The rematch was called off.")
    if offer.challenger_id == player_id:
        return Phrase("Your rival declined the rematch.")
    return Phrase("You declined the rematch.")


def _news(offer: DuelRow, player_id: int) -> Text | None:
    return None if offer.accepted else how_it_fell_through(offer, player_id)
