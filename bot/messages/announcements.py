"""An announcement, and what its admin is asked and told about it."""

from collections.abc import Sequence

from bot.markup import Html, Plain, bold, dotted, isolated, lines, paragraphs, words
from bot.reply import Button, Reply, action
from service.club.announcements.announcements import Announcement, Stage, sender
from service.club.announcements.wording import LONGEST_ANNOUNCEMENT
from service.club.core.identity import Identity
from service.club.leagues.groups import Group
from service.text.phrases import Phrase, Plural, Text

GROUPS_A_PAGE = 8
OPENING = 40
ALL_SUBSCRIBERS = Phrase("All subscribers")
ONLY_TEXT = Phrase("An announcement is only text. Send /announce with no picture or file.")


def announcement(club: Identity, text: str) -> Reply:
    """The same in a preview, a private chat and a group, so its button is a link."""
    play = Button(Phrase("🧩 Today's puzzles"), "open_chat", "today")
    return Reply(paragraphs(bold(words("📣", Plain(sender(club)))), text), [[play]])


def overview(latest: Sequence[Announcement]) -> Reply:
    how = Html(
        "To tell all subscribers or one group something, send it in up to {count} characters:\n"
        "<code>/announce We meet on Friday at six.</code>\nYou see it before anybody else does.",
        count=LONGEST_ANNOUNCEMENT,
    )
    earlier = [lines(Plain(_opening(each)), _progress(each)) for each in latest]
    under_way = [each for each in latest if each.stage is Stage.SENDING]
    return Reply(
        paragraphs(how, *earlier),
        [
            *([action(f"⏳ {_opening(each)}", "announce", "show", each.id)] for each in under_way),
            [action(Phrase("🔄 Refresh"), "announce", "list")] if latest else [],
            [Button(Phrase("🌐 Open the admin page"), "open_page", "/admin/announcements")],
        ],
    )


def controls(found: Announcement) -> Reply:
    """The Send button names its audience, so that it sends to whom this message says."""
    to = Phrase("To: {audience}", audience=_audience(found))
    if found.stage is not Stage.DRAFT:
        stop = _button(words("⏹", Phrase("Stop sending")), "cancel", found)
        more = [_button(Phrase("🔄 Refresh"), "show", found), stop]
        earlier = action(Phrase("📣 Announcements"), "announce", "list")
        return Reply(
            lines(to, _progress(found)), [more if found.stage is Stage.SENDING else [earlier]]
        )
    label = Plural("Send to {count} chat", "Send to {count} chats", found.chats)
    send = _button(words("📣", label), "send", found, found.group_id or 0)
    return Reply(
        lines(
            Phrase("That is how it will look. Nothing has been sent yet."),
            to,
            None if found.chats else Phrase("Nobody would get it."),
        ),
        [
            [send] if found.chats else [],
            [
                _button(Phrase("👥 Who gets it"), "whom", found, 0),
                _button(Phrase("Cancel"), "cancel", found),
            ],
        ],
    )


def whom(found: Announcement, groups: Sequence[Group], page: int) -> Reply:
    first, rest = page * GROUPS_A_PAGE, (page + 1) * GROUPS_A_PAGE
    more = _button(Phrase("More"), "whom", found, page + 1 if groups[rest:] else 0)
    return Reply(
        lines(Phrase("Who gets it?"), None if groups else Phrase("The bot is in no group as yet.")),
        [
            [_button(words("🔔", ALL_SUBSCRIBERS), "to", found, 0)],
            *([_button(f"👥 {each.title}", "to", found, each.id)] for each in groups[first:rest]),
            [more] if len(groups) > GROUPS_A_PAGE else [],
        ],
    )


def gone(reason: Text) -> Reply:
    return Reply(reason, [[action(Phrase("📣 Announcements"), "announce", "list")]])


def _button(label: Text | str, deed: str, found: Announcement, *more: int) -> Button:
    return action(label, "announce", deed, found.id, *more)


def _audience(found: Announcement) -> Text:
    return isolated(found.group_title) if found.group_title else ALL_SUBSCRIBERS


def _opening(found: Announcement) -> str:
    text = " ".join(found.text.split())
    return text if len(text) <= OPENING else f"{text[:OPENING]}…"


def _progress(found: Announcement) -> Text:
    return dotted(bold(found.stage.label), found.progress)
