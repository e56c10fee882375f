"""The variants in the web's menus, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE


@pytest.mark.parametrize(("menu", "leads_to"), [("/practice", "/play/"), ("/duels", "/duels/")])
def test_a_variant_has_its_rule_and_three_difficulties(quick_variants, visit, ada, menu, leads_to):
    visitor = visit(PHONE, member=ada)
    page = visitor.page
    page.goto(menu)
    card = page.get_by_role("region", name="Jigsaw Sudoku")
    expect(card).to_contain_text("each region with a thick outline")
    expect(card.get_by_role("button")).to_have_count(3)
    assert visitor.flaws() == []
    card.get_by_role("button", name="Jigsaw Sudoku Hard").click()
    expect(page).to_have_url(re.compile(rf"{leads_to}\d+"))
    expect(page.locator("body")).to_contain_text("Hard Jigsaw")
