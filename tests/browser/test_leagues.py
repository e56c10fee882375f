from playwright.sync_api import expect

from harness.club import next_day
from service.club.leagues import groups
from tests.support.browsing import PHONE


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_two_friends_from_an_invitation_to_a_removal(visit, ada, bo):
    owner, friend = visit(PHONE, member=ada), visit(PHONE, color_scheme="dark")
    hers, his = owner.page, friend.page
    hers.goto("/leagues")
    hers.get_by_label("The league's name").fill("<b>Family</b>")
    press(hers, "Create the league")
    link = hers.get_by_label("Invite link").input_value()

    his.goto(link)
    expect(his.get_by_text("1 member", exact=True)).to_be_visible()
    assert friend.flaws() == []
    his.get_by_label("Your name").fill("Cy")
    press(his, "Join the league")
    expect(his.get_by_role("heading", name="<b>Family</b>")).to_be_visible()

    bo.solve("mini", 30)
    ada.solve("mini", 75)
    his.reload()
    expect(his.locator("tbody tr")).to_have_text(["1 Ada 1:15"])
    assert friend.flaws() == []
    his.get_by_role("link", name="Streaks").click()
    expect(his.locator("tbody tr")).to_have_text(["1 Ada 1 day"])

    hers.reload()
    hers.get_by_text("Remove a member").click()
    assert owner.flaws() == []
    hers.get_by_label("Player").select_option(label="Cy")
    press(hers, "Remove them")
    expect(hers.get_by_role("status")).to_contain_text("new invite link")
    assert (his.reload().status, his.goto(link).status) == (404, 404)
    friend.forgive("404")

    his.goto(hers.get_by_label("Invite link").input_value())
    press(his, "Join the league")
    his.get_by_role("link", name="2 members").click()
    hers.get_by_text("Leave the league").click()
    press(hers, "Yes, leave")
    expect(hers.get_by_role("heading", name="Leagues")).to_be_visible()
    his.reload()
    his.get_by_text("Rename the league").click()
    his.get_by_label("The league's name").fill("x" * 33)
    press(his, "Save name")
    expect(his.get_by_role("alert")).to_contain_text("at most 32")
    friend.forgive("422")
    his.get_by_label("The league's name").fill("Kin")
    press(his, "Save name")
    expect(his.get_by_role("heading", name="Kin")).to_be_visible()


def test_a_telegram_group_and_last_week_are_on_the_web(visit, club, ada):
    groups.join(club, groups.register(club, -5, "W" * 32, "en"), ada.id)
    ada.solve("mini", 75)
    for _ in range(3):
        next_day(club)
    visitor = visit(PHONE, member=ada)
    page = visitor.page
    page.goto("/leagues")
    assert visitor.flaws() == []
    page.get_by_role("link", name="Telegram").click()
    page.get_by_role("link", name="All time").click()
    expect(page.locator("tbody th")).to_have_text(["Ada"])
    assert visitor.flaws() == []
    page.goto("/leaderboard/week")
    page.get_by_role("link", name="Your week in review").click()
    expect(page.locator("tr")).to_contain_text(["1 / 7", "1:15"])
    assert visitor.flaws() == []
