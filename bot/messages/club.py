"""The club's name and welcome, on a card and for its admins."""

from bot.markup import Html, isolated, lines, paragraphs
from bot.messages.masthead import welcome_of
from bot.reply import Button, Reply, action
from service.club.announcements.wording import LONGEST_NAME, LONGEST_WELCOME
from service.club.core.identity import Identity
from service.text.phrases import Phrase, Text


def as_it_is(club: Identity, default_name: str, news: Text | None = None) -> Reply:
    now = lines(
        Html("The club is called <b>{name}</b>.", name=isolated(club.name)),
        welcome_of(club) or Phrase("It has no welcome."),
    )
    copy = [
        Button(Phrase("📋 Copy the name"), "copy", f"/club name {club.name}"),
        Button(Phrase("📋 Copy the welcome"), "copy", f"/club welcome {club.welcome}"),
    ]
    reset = [action(Phrase("↩️ Reset both"), "club", "ask")]
    return Reply(
        paragraphs(news, now, usage()),
        [
            copy if club.welcome else copy[:1],
            [] if club == Identity(default_name) else reset,
            [Button(Phrase("🌐 Open the admin page"), "open_page", "/admin/club")],
        ],
    )


def usage() -> Text:
    return Html(
        "<code>/club name Tuesday Sudoku</code> renames it, in up to {name} characters.\n"
        "<code>/club welcome Pencils ready!</code> sets a welcome of up to {welcome}, and "
        "<code>/club welcome off</code> removes it.\n<code>/club reset</code> undoes both.",
        name=LONGEST_NAME,
        welcome=LONGEST_WELCOME,
    )


def before_resetting(default_name: str) -> Reply:
    return Reply(
        Phrase("Call the club {name} again, with no welcome?", name=isolated(default_name)),
        [[action(Phrase("↩️ Reset both"), "club", "reset"), action(Phrase("Not now"), "club")]],
    )
