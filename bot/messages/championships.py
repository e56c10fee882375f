"""A championship's standings, its result, and the hall of fame."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.markup import Joined, Markup, Plain, Tag, bold, dotted, isolated, lines, paragraphs, words
from bot.messages.days import today_button
from bot.messages.leaderboards import ranked_row, with_own
from bot.reply import Button, Picture, Reply, action, in_rows
from service.club.championships.description import Champion, Championship, division_title
from service.club.championships.standings import PlayedDay, Prospects, Standings
from service.club.progress.marks import EVERYBODY, Total
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Plural, Text

# A caption holds 1,024 characters, and a message four times as many.
MOST_CHAMPIONS, MOST_DAYS, MOST_WON = 8, 40, 8
NONE_YET = Phrase("There is no championship yet.")
CANCELLED = Phrase("This championship has been cancelled.")


def button(label: Text | str, verb: str, *numbers: int) -> Button:
    return action(label, "championship", verb, *numbers)


def with_buttons(reply: Reply, current: Sequence[Championship]) -> Reply:
    """One month's overlaps the next, which has the same title."""
    titles = Counter(each.title for each in current)

    def label(found: Championship) -> Text | str:
        if titles[found.title] == 1:
            return f"👑 {found.title}"
        begins = LocalDate(found.terms.first_day, "MMMd")
        return Phrase("👑 {title} · {date}", title=found.title, date=begins)

    rows = ([button(label(each), "show", each.id)] for each in current)
    return replace(reply, buttons=[*reply.buttons, *rows])


def heading(found: Championship) -> Markup:
    league = found.league and Plain(found.league)
    return lines(bold(words("👑", Plain(found.title))), dotted(found.dates, league, found.status))


def for_player(board: Standings, mine: Prospects) -> Reply:
    found = board.championship
    play = [
        action(Phrase("▶️ Start {level}", level=puzzle.level.title), "play", puzzle.id)
        for puzzle in mine.to_play
    ]
    return Reply(
        paragraphs(_standings(board), mine.advice, _days(mine.days)),
        [
            *in_rows(play, 2),
            *_divisions(board),
            [_refresh(board), button(Phrase("Hall of fame"), "hall")],
            [today_button(), _page(found, mine)],
        ],
    )


def for_group(board: Standings) -> Reply:
    mine = button(Phrase("My days"), "mine", board.championship.id)
    buttons = [*_divisions(board), [_refresh(board), mine]]
    return Reply(_standings(board), buttons, silent=True)


def result(board: Standings, is_a_correction: bool, picture: Picture) -> Reply:
    """It is silent, since a day closes at midnight."""
    found, me = board.championship, board.me
    behind = [each for each in board.entries if each.rank != 1 and found.terms.divisions == 1]
    place = me and Phrase("Your place: {rank} of {players}.", rank=me.rank, players=board.total)
    text = paragraphs(
        Phrase("The result has changed.") if is_a_correction else None,
        heading(found),
        lines(_champions(found) or board.if_empty, *map(_row, behind)),
        place,
    )
    return Reply(text, [[button(Phrase("Standings"), "show", found.id)]], picture, silent=True)


def choice(current: Sequence[Championship]) -> Reply:
    reply = with_buttons(Reply(paragraphs(*map(heading, current))), current)
    return replace(reply, buttons=[*reply.buttons, [button(Phrase("Hall of fame"), "hall")]])


def hall_of_fame(won: Sequence[Championship], in_a_group: bool = False) -> Reply:
    def entry(found: Championship) -> Markup:
        about = dotted(bold(Plain(found.title)), found.dates, found.league and Plain(found.league))
        return lines(about, _champions(found, most=5))

    nobody = None if won else Phrase("No championship has been won yet.")
    text = paragraphs(bold(Phrase("Hall of fame")), *map(entry, won[:MOST_WON]), nobody)
    if in_a_group:
        return Reply(text, silent=True)
    page = Button(Phrase("🌐 Full leaderboard"), "open_page", "/championships")
    return Reply(text, [[today_button(), page]])


def _standings(board: Standings) -> Markup:
    found = board.championship
    rows = [_row(each) for each in with_own(board.entries, board.me)]
    size = Plural("{count} player", "{count} players", board.total)
    title = dotted(bold(division_title(board.division)) if board.division else None, size)
    return paragraphs(
        lines(heading(found), found.what_counts, found.remark),
        _champions(found),
        lines(title, *rows) if rows else board.if_empty,
    )


def _row(total: Total) -> Markup:
    return ranked_row(total, total.value, Plural("{count} day", "{count} days", total.days))


def _champions(found: Championship, most: int = MOST_CHAMPIONS) -> Markup | None:
    def line(champion: Champion) -> Markup:
        won = Phrase("🏆 Champion: {name}", name=bold(isolated(champion.name)))
        return dotted(won, champion.division and division_title(champion.division), champion.total)

    more = len(found.champions) - most
    others = Phrase("and {count} more", count=more) if more > 0 else None
    return lines(*map(line, found.champions[:most]), others) if found.champions else None


def _days(played: Sequence[PlayedDay]) -> Markup | None:
    def told(day: PlayedDay) -> Markup:
        when = LocalDate(day.date, "MMMd")
        return words(when, bold(day.total)) if day.counts else Tag("s", words(when, day.total))

    if not played:
        return None
    shown = Joined(" · ", *map(told, played[:MOST_DAYS]), "…" if played[MOST_DAYS:] else None)
    dropped = not all(day.counts for day in played)
    note = Phrase("Those that are struck out do not count.") if dropped else None
    return lines(bold(Phrase("Your days")), shown, note)


def _divisions(board: Standings) -> list[list[Button]]:
    found = board.championship
    if found.terms.divisions == 1:
        return []
    titles = {number: division_title(number) for number in range(1, found.terms.divisions + 1)}
    titles[EVERYBODY] = Phrase("Everybody")
    del titles[board.division]
    return in_rows([button(title, "turn", found.id, each) for each, title in titles.items()], 2)


def _refresh(board: Standings) -> Button:
    return button(Phrase("🔄 Refresh"), "turn", board.championship.id, board.division)


def _page(found: Championship, mine: Prospects) -> Button:
    """Only an admin sees one that they cannot enter."""
    path = f"{'' if mine.may_enter else '/admin'}/championships/{found.id}"
    return Button(Phrase("🌐 Full leaderboard"), "open_page", path)
