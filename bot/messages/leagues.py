"""A player's leagues: their boards, their links, and the owner's buttons."""

from collections.abc import Sequence

from bot.markup import Html, Plain, bold, dotted, isolated, lines, paragraphs, words
from bot.messages.days import today_button
from bot.messages.leaderboards import day_rows, period_rows
from bot.reply import Button, Reply, action, in_rows
from service.club.leagues.league_members import Invitation, Member
from service.club.leagues.leagues import League, telegram_url
from service.club.progress.period_boards import TITLES, PeriodBoard
from service.club.progress.puzzle_boards import DayBoards
from service.text.phrases import Phrase, Plural, Text

# Telegram takes 100 buttons, and a player may be in any number of groups.
MOST_LISTED = 60
MEMBERS_A_PAGE = 20


def _button(label: Text | str, verb: str, *arguments: object) -> Button:
    return action(label, "league", verb, *arguments)


def _cancel(league: League) -> Button:
    return _button(Phrase("Cancel"), "members", league.id)


def _heading(league: League | Invitation) -> Text:
    size = Plural("{count} member", "{count} members", league.size)
    return dotted(bold(words("👥", Plain(league.title))), size)


def listing(leagues: Sequence[League]) -> Reply:
    text = lines(
        bold(words("👥", Phrase("Leagues"))),
        Phrase("The daily puzzles, on a private board for you and your friends."),
        None
        if leagues
        else Phrase("To join a league, ask one of its members for the invite link."),
    )
    each = [[_button(league.title, "day", league.id)] for league in leagues[:MOST_LISTED]]
    return Reply(text, [*each, [_button(words("✨", Phrase("Start a league")), "new")]])


def which_name() -> Reply:
    question = Phrase("What shall the league be called? Send me its name.")
    return Reply(question, [[_button(Phrase("Cancel"), "list")]])


def day(league: League, boards: DayBoards, level: str | None = None) -> Reply:
    return _board(league, day_rows(boards, level))


def period_board(league: League, found: PeriodBoard) -> Reply:
    return _board(league, period_rows(found))


def _board(league: League, rows: Text) -> Reply:
    periods = [_button(title, period, league.id) for period, title in TITLES.items()]
    more = [_button(Phrase("Today"), "day", league.id), _members_button(league)]
    if league.secret:
        more.append(_button(Phrase("🔗 Invite"), "invite", league.id))
    return Reply(lines(_heading(league), rows), [periods, more, [today_button()]])


def _members_button(league: League) -> Button:
    return _button(Phrase("👥 Members"), "members", league.id)


def _board_button(league: League) -> Button:
    return _button(words("🏆", Phrase("Leaderboard")), "day", league.id)


def invite(league: League, site: str | None, bot_link: str, renewed: bool = False) -> Reply:
    news = Phrase("Done. The league has a new invite link, and the old one no longer works.")
    text = paragraphs(
        news if renewed else None,
        lines(_heading(league), Phrase("Send it to your friends. Whoever has it can join.")),
        lines(Phrase("In Telegram:"), telegram_url(bot_link, league.secret)),
        lines(Phrase("On the web:"), league.invite_url(site)) if site else None,
    )
    return Reply(text, [[_board_button(league), _members_button(league)]])


def invitation(found: Invitation, secret: str) -> Reply:
    text = lines(
        Phrase("You are invited to a league"),
        _heading(found),
        Phrase(
            "Its members play the daily puzzles, and see each other's times, points and streaks."
        ),
    )
    return Reply(text, [[_button(Phrase("Join the league"), "join", secret)]])


def members(league: League, everyone: Sequence[Member], start: int) -> Reply:
    page = list(enumerate(everyone, 1))[start : start + MEMBERS_A_PAGE]
    names = (
        dotted(
            words(f"{number}.", isolated(member.name)), Phrase("owner") if member.is_owner else None
        )
        for number, member in page
    )
    removals = [
        _button(_removal(number, member), "ask_remove", league.id, member.id)
        for number, member in page
        if league.is_mine and not member.is_me
    ]
    following = start + MEMBERS_A_PAGE
    onward = [_button(Phrase("Next page ›"), "members", league.id, following)]
    owners = [
        _button(Phrase("Rename the league"), "rename", league.id),
        _button(Phrase("Renew the link"), "renew", league.id),
    ]
    return Reply(
        paragraphs(lines(_heading(league), *names), *(member.note for member in everyone)),
        [
            *in_rows(removals, 2),
            onward if everyone[following:] else [],
            owners if league.is_mine else [],
            [_board_button(league), _button(Phrase("Leave the league"), "ask_leave", league.id)],
        ],
    )


def _removal(number: int, member: Member) -> Text:
    return Phrase("❌ {number}. {name}", number=number, name=member.name)


def really_remove(league: League, member: Member) -> Reply:
    text = lines(
        Html(
            "Remove <b>{name}</b> from <b>{league}</b>?",
            name=Plain(member.name),
            league=Plain(league.title),
        ),
        Phrase("The invite link is renewed too, so that they cannot come back by it."),
    )
    yes = _button(Phrase("Remove them"), "remove", league.id, member.id)
    return Reply(text, [[yes, _cancel(league)]])


def really_leave(league: League) -> Reply:
    text = lines(Html("Leave <b>{league}</b>?", league=Plain(league.title)), league.if_i_leave)
    return Reply(text, [[_button(Phrase("Yes, leave"), "leave", league.id), _cancel(league)]])
