"""What a group or channel is told, but for its boards and its story. None of it shows a grid."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from bot import morning_picture
from bot.markup import Caption, Html, Plain, Tag, dotted, isolated, lines, paragraphs, words
from bot.messages.card_levels import ALL_LEVELS
from bot.messages.days import card_heading, chosen_slots, excused_note, lengths, subscribe_button
from bot.messages.group_boards import day_button
from bot.messages.masthead import masthead
from bot.reply import Button, Picture, Reply, action, in_rows
from service.club.calendar.days import ONE_DAY
from service.club.leagues.group_setup import Setup, Story
from service.club.leagues.groups import Group
from service.club.messaging.card_levels import CardStyle
from service.club.play.lineups import Lineup
from service.club.players.naming import HIDDEN
from service.club.progress.puzzle_boards import PuzzleBoard
from service.text.phrases import Listing, Phrase, Text

ONLY_ADMINS = Phrase("Only this group's admins can do that.")
# Many more would not fit into a picture's caption.
MOST_WINNERS = 7
ADMINS_UNKNOWN = Phrase(
    "Telegram will not tell me who this group's admins are. Make me an admin, and try again."
)
PINNING = Phrase("📌 Each day's post is pinned in place of the last. /pin off stops that.")
NOT_PINNING = Phrase("The day's post is not pinned. /pin on changes that.")
CANNOT_PIN = Phrase("I may not pin messages here. Make me an admin who may, and try again.")


def introduction() -> Text:
    return Html(
        "I post the same fresh puzzles for everyone each day, and keep this group's own "
        "leaderboard. You play in a private chat with me, so nothing is spoiled here. "
        "An admin can begin with <code>/subscribe 08:00</code>."
    )


def private_button() -> Button:
    return Button(Phrase("💬 Open our private chat"), "open_chat", "group")


def in_private() -> Reply:
    return Reply(Phrase("That is for our private chat."), [[private_button()]])


def morning_post(
    lineup: Lineup,
    group_id: int,
    setup: Setup,
    yesterday: Sequence[PuzzleBoard],
    style: CardStyle,
) -> Reply:
    day, club = lineup.day.date, style.club
    slots, none_chosen = chosen_slots(lineup, style)
    how = Phrase("Tap one to play it in private. Your clock starts as the grid is sent.")
    winners = None if setup.story is Story.OFF else _winners(yesterday)
    puzzles = [
        Button(words("▶️", slot.puzzle.level.title), "open_chat", f"p{slot.puzzle.id}_g{group_id}")
        for slot in slots
    ]
    if len(slots) < len(lineup.slots):
        puzzles.append(Button(ALL_LEVELS, "open_chat", f"d{day}_g{group_id}"))
    more = [day_button(words("🏆", Phrase("Today")), day)]
    if yesterday:
        more.append(day_button(words("🥇", Phrase("Yesterday")), day - ONE_DAY))
    if setup.pins is None and not setup.is_channel:
        more.append(action(Phrase("📌 Pin daily"), "pin"))
    text = paragraphs(
        masthead(club),
        lines(card_heading(lineup), none_chosen, how, excused_note(lineup), winners),
    )
    return Reply(
        Caption(paragraphs(text, lengths(slots)), text),
        [*in_rows(puzzles, 2 if len(puzzles) <= 4 else 3), more],
        # Pruning goes by the date at the end.
        Picture(partial(morning_picture.draw, day, club), shared_as=f"morning:{club.tag}:{day}"),
    )


def _winners(boards: Sequence[PuzzleBoard]) -> Text | None:
    levels_won = defaultdict(list)
    for board in boards:
        if not board.puzzle.retired and (name := board.entries[0].name) != HIDDEN:
            levels_won[name].append(board.puzzle.level.title)
    each = [
        Phrase("{name} ({levels})", name=isolated(name), levels=Listing(levels))
        for name, levels in list(levels_won.items())[:MOST_WINNERS]
    ]
    if more := len(levels_won) - len(each):
        each.append(Phrase("{count} more", count=more))
    return Phrase("🥇 Yesterday's winners so far: {names}", names=dotted(*each)) if each else None


def on_the_board(group: Group) -> Text:
    return Html("You are now on the board of <b>{group}</b>.", group=Plain(group.title))


def not_known_in_the_group() -> Text:
    return Phrase(
        "Telegram will not tell me whether you are in that group. "
        "To get on its board, tap 🏆 under its post."
    )


def offer(news: Text | None) -> Reply:
    text = Phrase("You can also get the puzzles here, each day at a time of your choice.")
    return Reply(paragraphs(news, text), [[subscribe_button()]])


def about_spoiler(removed: bool) -> Reply:
    if removed:
        text = Phrase(
            "🙈 I removed a grid, so that nothing is spoiled. Send answers to me in private."
        )
    else:
        text = Phrase("🙈 That grid spoils a puzzle. Please delete it, and answer me in private.")
    return Reply(text, [[private_button()]], silent=True)


def handed_back(text: str, reason: Text) -> Reply:
    opening = Phrase("I removed this from the group, and could not take it as your answer.")
    return Reply(paragraphs(lines(opening, reason), Tag("pre", text[:3000])))
