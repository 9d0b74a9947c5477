"""Playing Patience outside the rules, by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.desktop import box, centre
from tests.patience.table.test_hand import FREE, buried_ace


@pytest.fixture
def desktop(used_desktop):
    return used_desktop


def tool(desktop, name):
    return desktop.page.get_by_role("menuitem", name=name, exact=True)


def test_with_the_rules_off_a_card_lies_where_it_is_put_and_play_then_goes_on(desktop):
    desktop.own_design(buried_ace(tools="None"))
    desktop.choose("Game", "Rules Off")
    expect(desktop.message).to_contain_text("The rules are off.")
    expect(desktop.button("Hint")).to_have_attribute("aria-disabled", "true")
    two, felt = desktop.card("Two of Hearts"), box(desktop.front.locator(".felt"))
    spot = felt["x"] + felt["width"] - box(two)["width"] * 0.6, centre(two)[1]
    desktop.drag(centre(two), spot)
    expect(desktop.page.get_by_role("log")).to_contain_text("Two of Hearts to loose pile 1.")
    desktop.settle()
    assert centre(two) == pytest.approx(spot, abs=2)
    desktop.drag(centre(desktop.card("Ace of Hearts")), centre(desktop.card("foundation, empty")))
    desktop.button("Rules On").click()
    expect(desktop.message).to_contain_text("This deal keeps no record.")
    desktop.settle()
    desktop.page.mouse.click(*centre(two))
    expect(desktop.message).to_contain_text("You won! This deal keeps no record.")


def test_a_tool_from_the_menu_is_used_by_keyboard(desktop):
    desktop.own_design(buried_ace(name="Merci"))
    desktop.choose("Game", "Tools")
    tool(desktop, "Pull to the Top").click()
    expect(desktop.message).to_contain_text("This deal will then keep no record.")
    for key in ("ArrowUp", "Enter", "Enter", "Enter"):
        desktop.page.keyboard.press(key)
    expect(desktop.message).to_contain_text("You won!")


def test_the_free_table_is_dealt_from_the_menu_beside_its_pack(desktop):
    desktop.own_design(FREE)
    desktop.front.locator(".felt").focus()
    desktop.page.keyboard.press("Enter")
    assert desktop.serious_axe_findings() == []
    tool(desktop, "Deal from the Pile…").click()
    desktop.button("Deal").click()
    expect(desktop.fact("Stock")).to_have_text("48")
    desktop.settle()
    card = desktop.front.locator(".card[aria-label*=' of ']").first
    desktop.page.mouse.dblclick(*centre(card))
    expect(desktop.front.locator(".card[aria-label*=' of ']")).to_have_count(3)
    expect(desktop.page.get_by_role("menu")).to_have_count(0)
