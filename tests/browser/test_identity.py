import json

import httpx
from playwright.sync_api import expect

from harness.club import Member, next_day
from service.club.account import linking
from service.club.players import players
from tests.support.browsing import PHONE


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def test_a_guest_links_to_a_telegram_player(visit, site, club, ada):
    ada.solve("mini")
    next_day(club)
    cy = Member(club, "Cy", telegram_id=77)
    cy.solve("mini")
    link = f"{site}/sign-in/{linking.new_link(club, cy.id)}"
    assert httpx.get(link, timeout=60).status_code == 200, "a link preview"
    guest = visit(PHONE, member=ada)
    guest.page.goto(link)
    assert guest.flaws() == []
    press(guest.page, "Join and sign in")
    expect(guest.page.locator(".who")).to_have_text("Cy")
    expect(guest.page.get_by_text("2-day streak")).to_be_visible()
    assert httpx.get(link, timeout=60).status_code == 404


def test_a_signed_in_page_signs_in_another_device(visit, ada):
    laptop, phone = visit(member=ada).page, visit(PHONE).page
    laptop.goto("/settings")
    press(laptop, "Get a sign-in link")
    phone.goto(laptop.get_by_label("Open this link").input_value())
    press(phone, "Sign in")
    expect(phone.locator(".who")).to_have_text("Ada")
    phone.goto("/settings")
    phone.get_by_text("Sign out", exact=True).click()
    press(phone, "Sign this browser out")
    expect(phone.get_by_role("heading")).to_have_text("You are signed out")
    laptop.goto("/")
    expect(laptop.locator(".who")).to_have_text("Ada")


def test_renaming_hiding_exporting_and_deleting(visit, ada):
    ada.solve("mini")
    owner, onlooker = visit(member=ada), visit().page
    page = owner.page
    page.goto("/settings")
    page.get_by_label("Your name").fill("x" * 40)
    press(page, "Save name")
    expect(page.get_by_role("alert")).to_contain_text("at most 32")
    owner.forgive("422")
    page.get_by_label("Your name").fill("<i>艾达</i>")
    page.get_by_label("Hide me").check()
    press(page, "Save name")
    expect(page.locator(".who")).to_have_text("<i>艾达</i>")
    onlooker.goto("/leaderboard")
    expect(onlooker.get_by_role("rowheader")).to_have_text("Hidden player")

    with page.expect_download() as download:
        page.get_by_role("link", name="Export my data").click()
    assert json.loads(download.value.path().read_bytes())["player"]["name"] == "<i>艾达</i>"
    page.get_by_text("Delete my account").click()
    page.get_by_label("for good").check()
    press(page, "Delete everything")
    expect(page.get_by_role("heading")).to_have_text("Your account is deleted")
    onlooker.reload()
    expect(onlooker.get_by_role("rowheader")).to_have_count(0)


def test_the_player_can_overrule_the_devices_colours(visit):
    page = visit(color_scheme="light").page
    page.goto("/settings")
    page.get_by_label("Appearance").select_option("dark")
    press(page, "Apply")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_stale_tab_cannot_delete_the_account_that_has_since_signed_in(visit, club, ada, bo):
    visitor = visit(member=ada)
    stale = visitor.page
    stale.goto("/settings")
    other = stale.context.new_page()
    other.goto(f"/sign-in/{linking.new_link(club, bo.id)}")
    press(other, "Sign in without joining")
    expect(other.locator(".who")).to_have_text("Bo")
    stale.get_by_text("Delete my account").click()
    stale.get_by_label("for good").check()
    press(stale, "Delete everything")
    expect(stale.get_by_text("for another account")).to_be_visible()
    assert (ada.profile.player.name, bo.profile.player.name) == ("Ada", "Bo")
    visitor.forgive("409")


def test_signing_the_other_devices_out_and_choosing_a_theme_alone(visit, club, ada):
    elsewhere = players.sign_in(club, ada.id).token
    page = visit(member=ada).page
    page.goto("/settings")
    press(page, "Apply")
    press(page, "Sign the others out")
    expect(page.locator(".who")).to_have_text("Ada")
    assert (players.with_token(club, elsewhere), ada.profile.player.language) == (None, None)


def test_a_link_outlives_a_reload_and_back_but_not_signing_the_others_out(visit, ada, clock):
    page = visit(member=ada).page
    page.goto("/settings")
    press(page, "Get a sign-in link")
    field = page.get_by_label("Open this link")
    link = field.input_value()
    assert link.rpartition("/")[2] not in page.url
    clock.advance(minutes=3)
    page.reload()
    expect(page.get_by_text("within 7 minutes")).to_be_visible()
    page.goto("/learn")
    page.go_back()
    expect(field).to_have_value(link)
    assert httpx.get(link, timeout=60).status_code == 200
    press(page, "Sign the others out")
    expect(page.get_by_role("status")).to_contain_text("signed out")
    expect(field).to_have_count(0)
    assert httpx.get(link, timeout=60).status_code == 404


def test_taps_alone_delete_no_account(visit, ada):
    visitor = visit(PHONE, member=ada)
    page = visitor.page
    page.goto("/settings")
    page.get_by_text("Delete my account").tap()
    page.get_by_role("button", name="Delete everything").dblclick()
    expect(page.get_by_label("for good")).to_be_focused()
    assert ada.profile.player.name == "Ada"
