"""The commands of an admin's private chat, in the order in which /help lists them."""

from bot.buttons import Press
from bot.chats import PrivateChat
from bot.commands import Command
from bot.handlers import (
    admin,
    admin_specials,
    admission,
    announcements,
    championship_organising,
    club,
    holidays,
    imports,
    members,
    regenerate,
    results,
    waiting,
    week_plan,
)
from service.text.phrases import Phrase, Text


def _command(name: str, run: Press, purpose: Text, verbatim: bool = True) -> Command[PrivateChat]:
    return Command(name, run, purpose, for_admins=True, verbatim=verbatim)


COMMANDS = (
    _command("status", admin.status, Phrase("How the club is doing")),
    _command("regenerate", regenerate.command, Phrase("Replace a daily puzzle")),
    _command("import", imports.import_dailies, Phrase("Make your own Sudokus the coming dailies")),
    _command("waiting", waiting.command, Phrase("Reorder or withdraw those"), verbatim=False),
    _command("special", imports.special, Phrase("Publish your own Sudokus as a special")),
    _command("specials", admin_specials.command, Phrase("List, mend or withdraw specials")),
    _command("plan", week_plan.command, Phrase("Choose each weekday's levels"), verbatim=False),
    _command("championship", championship_organising.command, Phrase("Make or end a championship")),
    _command("excuse", holidays.excuse, Phrase("Excuse a day or a holiday")),
    _command("announce", announcements.command, Phrase("Tell all subscribers, or one group")),
    _command("club", club.command, Phrase("The club's name and welcome")),
    _command("invite", admission.invite, Phrase("Invite people to the club")),
    _command("members", members.command, Phrase("Approve, find or remove a member")),
    _command("results", results.results, Phrase("Results for a spreadsheet")),
)
