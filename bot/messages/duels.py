"""A duel's card, and the invitation to one."""

from collections.abc import Sequence

from bot.markup import Markup, Plain, bold, dotted, isolated, lines, paragraphs, words
from bot.messages import level_menus
from bot.messages.days import title
from bot.messages.finish import earned
from bot.messages.level_menus import BACK, TO_VARIANTS, USUAL, VARIANTS
from bot.reply import Button, Reply, action
from service.club.duels.challenges import Invitation
from service.club.duels.rematches import Rematch
from service.club.duels.views import Duel, Side, Stage
from service.puzzles.kind import Level
from service.text.phrases import Phrase, Text

MOST_IN_MENU = 5


def menu(duels: Sequence[Duel]) -> Reply:
    more = action(TO_VARIANTS, "duel", "new", VARIANTS)
    under_way = [[_opening(duel)] for duel in duels if not duel.ending][:MOST_IN_MENU]
    page = Button(words("🌐", Phrase("Your duels")), "open_page", "/duels")
    return Reply(_about(), [*level_menus.usual_rows(_new, 3, more), *under_way, [page]])


def variants_menu() -> Reply:
    return Reply(
        paragraphs(_about(), level_menus.variant_rules()),
        [*level_menus.variant_rows(_new), [action(BACK, "duel", "new", USUAL)]],
    )


def _about() -> Text:
    return lines(
        bold(words("⚔️", Phrase("Challenge a friend"))),
        Phrase(
            "You and a friend get the same new puzzle, each on your own clock, within a day. "
            "The lower score wins."
        ),
        Phrase("Pick a level."),
    )


def _new(level: Level) -> Button:
    return action(level.title, "duel", "new", level.name)


def _opening(duel: Duel) -> Button:
    # A button's label is plain text, which `Markup` would escape.
    name = duel.rival.name if duel.rival else Phrase("no rival yet")
    label = Phrase("⏳ {level}: {name}", level=duel.puzzle.level.title, name=name)
    return action(label, "duel", "show", duel.id)


def card(duel: Duel) -> Reply:
    tally = duel.tally
    standing = lines(
        bold(side_row(duel.me)),
        duel.rival and side_row(duel.rival),
        Phrase("Between you: {wins} won, {losses} lost", wins=tally.wins, losses=tally.losses)
        if tally and (tally.wins or tally.losses)
        else None,
    )
    news = words("🏆" if duel.won else None, bold(duel.message))
    heading = lines(words("⚔️", title(duel.puzzle)), news)
    text = paragraphs(heading, standing, earned(duel.achievements), duel.rematch.news)
    return Reply(text, _moves(duel))


def side_row(side: Side) -> Markup:
    return dotted(isolated(side.name), side.summary)


def _moves(duel: Duel) -> list[list[Button]]:
    def button(label: Text, name: str) -> Button:
        return action(label, "duel", name, duel.id)

    if duel.stage is Stage.INVITED:
        accept = button(Phrase("Accept"), "take")
        return [[accept, button(Phrase("Decline"), "leave")]]
    if duel.stage is Stage.OVER:
        finish = [action(Phrase("Finish the puzzle"), "play", duel.puzzle.id)]
        onward = [*_rematch_buttons(duel.rematch), action(Phrase("⚔️ New duel"), "duel")]
        return [onward, finish if duel.can_finish else []]
    go = Phrase("⏳ Continue") if duel.me.state else Phrase("▶️ Start my clock")
    leave = Phrase("Call it off") if duel.stage is Stage.WAITING else Phrase("Forfeit")
    return [
        [action(go, "play", duel.puzzle.id)] if duel.can_play else [],
        [
            button(Phrase("⚔️ How it stands"), "show"),
            *([button(leave, "leave")] if duel.can_forfeit else []),
        ],
    ]


def _rematch_buttons(rematch: Rematch) -> list[Button]:
    if rematch.open_id:
        return [action(words("🔁", Phrase("Go to the rematch")), "duel", "show", rematch.open_id)]
    if rematch.of:
        return [action(words("🔁", Phrase("Rematch")), "duel", "rematch", rematch.of)]
    return []


def to_forward(duel: Duel, web_link: str | None, chat_link: str | None) -> Reply:
    """It has no buttons, and reads as well to the friend as to the challenger."""
    return Reply(
        paragraphs(
            _challenge(duel.me.name, duel.puzzle.level.title),
            lines(Phrase("In Telegram"), chat_link),
            lines(Phrase("On the web"), web_link) if web_link else None,
            Phrase("Forward this to a friend. The first to accept plays."),
        )
    )


def invitation(found: Invitation, secret: str) -> Reply:
    terms = Phrase(
        "You both get the same new puzzle, and the lower score wins. "
        "Accepting starts no clock: you have a day to play."
    )
    public = Phrase("The result is posted in the group.") if found.in_a_group else None
    return Reply(
        lines(_challenge(found.challenger, found.level.title), terms, public),
        [[action(Phrase("Accept"), "duel", "accept", secret)]],
    )


def _challenge(name: str | Text, level: Text) -> Markup:
    return dotted(
        words("⚔️", bold(Phrase("{name} challenges you to a duel", name=Plain(name)))), level
    )


def before_forfeiting(duel: Duel) -> Reply:
    choice = [
        action(Phrase("Yes, my rival wins"), "duel", "forfeit", duel.id),
        action(Phrase("Keep playing"), "duel", "show", duel.id),
    ]
    return Reply(lines(title(duel.puzzle), Phrase("Forfeit the duel?")), [choice])
