"""What an admin, or a league's owner, is told about the championships that they run."""

from collections.abc import Sequence

from bot.markup import Html, Markup, Tag, dotted, lines, paragraphs
from bot.messages.championships import NONE_YET, button, heading
from bot.reply import Button, Reply
from service.club.championships.description import Championship
from service.text.phrases import Phrase, Text

EXAMPLE = "/championship new Club Cup; this month; best 20; monthly"
HOW = lines(
    Phrase("To make one, send its title and its terms, with semicolons between:"),
    Tag("code", EXAMPLE),
    Html(
        "In place of a month, you can name two days: <code>2027-03-01 to 2027-03-08</code>. "
        "You can add levels, such as <code>easy hard</code>, and <code>3 divisions</code> or "
        "<code>for</code> and the name of a league or a group."
    ),
)


def overview(current: Sequence[Championship], news: Text | None = None) -> Reply:
    listed = paragraphs(*map(_terms, current)) if current else NONE_YET
    last = [
        Button(Phrase("Copy the example"), "copy", EXAMPLE),
        button(Phrase("Hall of fame"), "hall"),
    ]
    return Reply(paragraphs(news, listed, HOW), [*map(_buttons, current), last])


def made(found: Championship) -> Reply:
    return Reply(paragraphs(Phrase("The championship is made."), _terms(found)), [_buttons(found)])


def really_cancel(found: Championship, needs_a_reason: bool) -> Reply:
    keep = button(Phrase("Keep it"), "list")
    if not needs_a_reason:
        cancel = button(Phrase("Cancel the championship"), "cancel", found.id)
        return Reply(paragraphs(heading(found), found.cost_of_cancelling), [[cancel], [keep]])
    how = Html(
        "To go ahead, send <code>/championship cancel {id}</code> and your reason.", id=found.id
    )
    return Reply(paragraphs(heading(found), found.cost_of_cancelling, how), [[keep]])


def _terms(found: Championship) -> Markup:
    divisions = found.terms.divisions
    return lines(
        dotted(heading(found), Phrase("monthly") if found.monthly else None, f"№ {found.id}"),
        found.what_counts,
        Phrase("There are {count} divisions.", count=divisions) if divisions > 1 else None,
        found.remark,
    )


def _buttons(found: Championship) -> list[Button]:
    stop = [button(Phrase("Stop repeating"), "stop", found.id)] if found.monthly else []
    cancel = button(Phrase("Cancel…"), "ask", found.id)
    return [button(f"👑 № {found.id}", "show", found.id), *stop, cancel]
