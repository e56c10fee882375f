from playwright.sync_api import expect

from harness.club import puzzle_id
from service.club.account import linking
from service.club.core import key_values
from service.club.leagues import leagues
from service.club.two_players import two_players
from tests.support import duelling
from tests.support.browsing import PHONE


def test_a_page_opened_signed_out_leads_back_to_itself(visit, site, club, ada, bo):
    key_values.remember(club, key_values.Key.BOT_LINK, "https://t.me/club_bot")
    duel, league = duelling.accepted_duel(ada, bo), leagues.create(club, ada.id, "4B")
    game = two_players.start(club, ada.id, "mini", [None, None])
    board = f"/play/{puzzle_id(club)}"
    private = [
        *(f"/duels/{duel.id}", f"/play/{duel.puzzle.id}", f"/two-players/{game.id}"),
        *(f"/leagues/{league.id}/week?date=today", f"/leagues/{league.id}/members"),
        *("/recap", "/me"),
    ]
    visitor = visit(PHONE)
    visitor.forgive("status of 40")
    page = visitor.page
    for opened, wanted in [*zip(private, private, strict=True), (f"/sign-in?next={board}", board)]:
        page.goto(opened)
        bot = page.get_by_role("link", name="Open the bot")
        expect(bot).to_have_attribute("href", "https://t.me/club_bot?start=web")
        expect(page.get_by_text("Get a sign-in link")).to_be_visible()
        page.goto(f"/sign-in/{linking.new_link(club, ada.id)}")
        with page.expect_response(site + wanted) as arrival:
            page.get_by_role("button", name="Sign in").click()
        assert arrival.value.ok, opened
        page.goto("about:blank")
        page.context.clear_cookies()
