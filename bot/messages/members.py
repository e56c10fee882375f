"""What an admin is shown of the club's members, with the buttons that decide about them."""

from collections.abc import Sequence

from bot.markup import Html, Plain, Tag, bold, dotted, lines, paragraphs, words
from bot.reply import Button, Reply, action, in_rows
from service.club.account.linking import GIVEN_LINK_LIFE
from service.club.admin.member_list import Counts, Membership
from service.club.core.paging import Page
from service.club.membership.approvals import KnownGroup
from service.club.membership.decisions import NOT_KEPT_OUT
from service.club.membership.statuses import Status
from service.text.phrases import Phrase, Plural, Text

# As many as are sure to fit into one message.
LONGEST_LIST = 30
# A button's data holds the place in this list, so it may only grow.
REASONS = (Phrase("Has left"), Phrase("A second account"), Phrase("Bad behaviour"))
NO_LINK = Phrase("Telegram was out of order, so the link did not go out. Ask for it again.")
STILL_OPEN = Phrase("For now anyone can play: PUZZLEDAY_MEMBERS_ONLY is off.")


def button(label: Text | str, verb: str, *numbers: int) -> Button:
    return action(label, "members", verb, *numbers)


def usage() -> Text:
    return Html(
        "<code>/members Ada</code> finds a player by name or number.\n"
        "<code>/members approve 12</code> lets player 12 in; <code>decline</code> does not.\n"
        "<code>/members remove 12 left the class</code> takes them out.\n"
        "<code>/members link 12</code> gives you their sign-in link."
    )


def overview(
    counts: Counts, waiting: Sequence[Membership], members_only: bool, news: Text | None = None
) -> Reply:
    shown = waiting[:LONGEST_LIST]
    rows = _names(shown)
    if len(shown) > 1:
        count, last = len(shown), shown[-1].request_id or 0
        rows.append(
            [
                button(words("✅", Phrase("Approve all {count}", count=count)), "yes-all", last),
                button(words("❌", Phrase("Decline all {count}", count=count)), "no-all", last),
            ]
        )
    rows.append(
        [
            button(Phrase("Members"), "list"),
            button(Phrase("Removed"), "removed"),
            button(Phrase("Groups"), "groups"),
        ]
    )
    rows.append([Button(Phrase("On the web"), "open_page", "/admin/members")])
    queue = lines(Phrase("Waiting for approval: {count}", count=counts.waiting), *map(_who, shown))
    text = paragraphs(
        news,
        bold(Plural("{count} member", "{count} members", counts.members)),
        queue if shown else None,
        None if members_only else STILL_OPEN,
        usage(),
    )
    return Reply(text, rows)


def listing(found: Page[Membership], verb: str | None = None, news: Text | None = None) -> Reply:
    """With the verb that turns its page, which a search has none of."""
    if not found.entries:
        return Reply(paragraphs(news, Phrase("No player was found."), usage()))
    rows, more = _names(found.entries), None
    if found.older_than and verb:
        rows.append([button(Phrase("Older"), verb, found.older_than)])
    elif found.older_than:
        more = Phrase("There are more. Send more of the name.")
    people = (dotted(_who(each), Plain(each.in_words)) for each in found.entries)
    return Reply(paragraphs(news, lines(*people), more), rows)


def card(found: Membership, news: Text | None = None) -> Reply:
    player, invitation = found.player, found.invitation
    by = invitation and dotted(
        Phrase("Invitation {number}", number=invitation.id),
        Plain(invitation.note) if invitation.note else None,
    )
    is_waiting = found.status is Status.WAITING
    text = lines(
        _who(found),
        dotted(Plain(found.in_words), Phrase("banned") if player.banned else None),
        by,
        Phrase("Another player has this name.") if is_waiting and found.has_namesake else None,
    )
    return Reply(paragraphs(news, text), _choices(found))


def _choices(found: Membership) -> list[list[Button]]:
    if found.status is Status.WAITING:
        yes, no = words("✅", Phrase("Approve")), words("❌", Phrase("Decline"))
        return [[button(yes, "yes", found.id), button(no, "no", found.id)]]
    choices = []
    if found.status is not Status.MEMBER and not found.player.banned:
        choices.append(button(Phrase("Let them in"), "admit", found.id))
    if not found.is_admin:
        choices.append(button(Phrase("Sign-in link"), "link", found.id))
        if found.status is not Status.REMOVED:
            choices.append(button(Phrase("Remove"), "remove", found.id))
    page = Button(Phrase("On the web"), "open_page", f"/admin/players/{found.id}")
    return in_rows([*choices, page], 2)


def why_remove(found: Membership, members_only: bool) -> Reply:
    effect = Phrase(
        "They stay out until an admin lets them in, and keep all that they have earned. "
        "The invitation that they came by will ask for approval."
    )
    how = Html(
        "To remove them, tap a reason, or send <code>/members remove {number}</code> and your own.",
        number=found.id,
    )
    choices = [button(reason, "because", found.id, place) for place, reason in enumerate(REASONS)]
    return Reply(
        paragraphs(_who(found), effect, None if members_only else NOT_KEPT_OUT, how),
        in_rows([*choices, button(Phrase("Cancel"), "back", found.id)], 2),
    )


def removed(found: Membership, members_only: bool) -> Reply:
    kept = Phrase("Removed. All that they have earned is kept.")
    return card(
        found, lines(kept, found.guarded_invitation, None if members_only else NOT_KEPT_OUT)
    )


def sign_in_link(found: Membership, url: str, is_public: bool) -> Reply:
    """The link is set as code, so that a tap copies it and does not open it."""
    advice = Phrase(
        "It works once, within {days} days. Whoever opens it is signed in as {name}, "
        "so give it to nobody else.",
        days=GIVEN_LINK_LIFE.days,
        name=Plain(found.player.shown_name.name),
    )
    only_here = Phrase(
        "This club has no public address, so that link may open only on the server's own machine."
    )
    text = paragraphs(Tag("code", url), advice, None if is_public else only_here)
    return Reply(text, [[Button(Phrase("Copy"), "copy", url)]])


def groups(found: Sequence[KnownGroup]) -> Reply:
    if not found:
        return Reply(
            Phrase("No group has used the bot. Add it to yours, and the group appears here.")
        )
    shown = found[-LONGEST_LIST:]
    advice = Phrase(
        "Whoever is in an approved Telegram group is a member for as long as they stay, "
        "so approve only private ones."
    )
    listed = (
        dotted(Plain(each.title), Phrase("approved") if each.approved else None) for each in shown
    )
    choices = [
        button(Phrase("Take back: {title}", title=each.title), "group-off", each.id)
        if each.approved
        else button(Phrase("Approve: {title}", title=each.title), "group-on", each.id)
        for each in shown
    ]
    return Reply(paragraphs(lines(*listed), advice), in_rows(choices, 1))


def _who(found: Membership) -> Text:
    return words(bold(Plain(found.player.shown_name)), Tag("code", f"#{found.id}"))


def _names(people: Sequence[Membership]) -> list[list[Button]]:
    # With its mark, which tells two of a name apart.
    return in_rows([button(each.player.shown_name, "show", each.id) for each in people], 2)
