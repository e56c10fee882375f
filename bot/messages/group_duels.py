"""A duel as a group sees it: the open challenge, the race, and the result."""

from bot.markup import bold, dotted, isolated, lines, paragraphs, words
from bot.messages.duels import side_row
from bot.reply import Button, Reply
from service.club.duels.open_challenges import Watched
from service.club.duels.views import UNDECIDED, Ending
from service.text.phrases import Phrase, Text

HOW_IT_WAS_LOST = {
    Ending.FORFEIT: Phrase("The rival forfeited."),
    Ending.OUT_OF_TIME: Phrase("The rival did not finish within the day."),
    Ending.UNTIMED: UNDECIDED[Ending.UNTIMED],
}
NO_LONGER_OPEN = Phrase("This challenge is no longer open.")
ANOTHER = Phrase("/duel makes a new challenge.")


def post(duel: Watched | None) -> Reply:
    if duel is None or not duel.sides or (duel.ending and not duel.accepted):
        why = UNDECIDED.get(duel.ending) if duel and duel.ending else None
        return Reply(lines(words("⚔️", why or NO_LONGER_OPEN), ANOTHER), silent=True)
    if duel.ending:
        heading = _heading(duel, _outcome(duel))
        rows = lines(*map(side_row, duel.sides), HOW_IT_WAS_LOST.get(duel.ending))
        return Reply(paragraphs(lines(heading, rows), ANOTHER), silent=True)
    first, *others = (isolated(side.name) for side in duel.sides)
    if duel.accepted:
        pair = Phrase("{one} against {other}", one=first, other=others[0]) if others else first
        text = lines(_heading(duel, pair), Phrase("The result will be posted here."))
        return Reply(text, [[_to_the_duel(Phrase("▶️ Play my side"), duel)]])
    terms = Phrase(
        "The first to accept gets the same new puzzle, in private. The lower score wins, "
        "and the result is posted here."
    )
    return Reply(
        lines(_heading(duel, Phrase("{name} challenges anybody here", name=first)), terms),
        [[_to_the_duel(Phrase("Accept"), duel), _to_the_duel(Phrase("▶️ Play my side"), duel)]],
    )


def _heading(duel: Watched, news: Text) -> Text:
    return dotted(words("⚔️", bold(news)), duel.level.title)


def _outcome(duel: Watched) -> Text:
    if duel.has_winner:
        return Phrase("{name} wins the duel", name=isolated(duel.sides[0].name))
    return (
        Phrase("The duel is a draw") if duel.ending is Ending.DRAW else Phrase("The duel is over")
    )


def _to_the_duel(label: Text, duel: Watched) -> Button:
    return Button(label, "open_chat", f"duel_{duel.secret}")
