"""The specials as an admin sees them."""

from bot.markup import Html, Plain, bold, dotted, lines, paragraphs, words
from bot.messages.specials import NONE_YET, heading, note
from bot.reply import Button, Reply, action, in_rows
from service.club.core.paging import Page
from service.club.specials.managing import Managed, Phase
from service.text.phrases import Listing, Phrase, Plural, Text

HOW_TO_MAKE_ONE = Phrase("To make one, send /special.")


def usage(number: int) -> Text:
    return Html(
        "To mend one or withdraw it:\n<code>/specials {number} title Winter Cup</code>\n"
        "<code>/specials {number} author Ada</code>\n"
        "<code>/specials {number} note Good luck!</code>\n"
        "<code>/specials {number} withdraw</code>\nA dash removes the author or the note.",
        number=number,
    )


def listing(found: Page[Managed], news: Text | None = None) -> Reply:
    make = Button(Phrase("🌐 Make a special"), "open_page", "/admin/import?become=special")
    if not found.entries:
        return Reply(paragraphs(news, lines(NONE_YET, HOW_TO_MAKE_ONE)), [[make]])
    rows = (
        dotted(words(f"{each.id}.", bold(Plain(each.special.title))), *_figures(each))
        for each in found.entries
    )
    buttons = [
        action(f"{each.id}. {each.special.title}", "manage-special", each.id)
        for each in found.entries
    ]
    older = [action(Phrase("Older ›"), "specials", found.older_than)] if found.older_than else []
    return Reply(
        paragraphs(news, lines(*rows), usage(found.entries[0].id), HOW_TO_MAKE_ONE),
        [*in_rows(buttons, 2), [*older, make]],
    )


def one(found: Managed, news: Text | None = None) -> Reply:
    special = found.special
    facts = lines(dotted(*_figures(found)), Listing(puzzle.title for puzzle in found.puzzles))
    play = action(Phrase("🧩 Open it here"), "special", found.id)
    withdraw = action(Phrase("Withdraw this special"), "withdraw-special", found.id)
    return Reply(
        paragraphs(news, heading(special), note(special), facts, usage(found.id)),
        [
            [play] if found.phase in (Phase.OPEN, Phase.CLOSED) else [],
            [] if special.withdrawn else [withdraw],
            [list_button()],
        ],
    )


def before_withdrawing(found: Managed) -> Reply:
    text = paragraphs(heading(found.special), found.cost_of_withdrawing)
    keep = action(Phrase("Not now"), "manage-special", found.id)
    if not found.players:
        return Reply(text, [[action(Phrase("Withdraw it"), "drop-special", found.id), keep]])
    how = Html(
        "To go ahead, send <code>/specials {number} withdraw</code> and your reason.",
        number=found.id,
    )
    return Reply(lines(text, how), [[keep]])


def _figures(found: Managed) -> list[Text]:
    players = Plural("{count} player", "{count} players", found.players)
    return [found.special.window, found.status, players]


def list_button() -> Button:
    return action(Phrase("All specials"), "specials", 0)
