"""Setting up a deal, telling the table its unseen cards, and copying a position."""

import json

import pytest
from playwright.sync_api import expect

from decktop import patience
from tests.browser.desktop import centre


@pytest.fixture
def desktop(used_desktop):
    """Has a copy of Klondike open, and its dialog."""
    used_desktop.own_design(json.loads(patience.catalogue()["klondike"].read_bytes()))
    used_desktop.choose("Game", "Set Up a Deal…")
    yield used_desktop
    used_desktop.reset()


def test_a_deal_is_tapped_and_typed_and_then_asks_for_its_unseen_cards(desktop):
    dialog = desktop.page.get_by_role("dialog")
    dialog.get_by_role("button", name="King of Spades", exact=True).click()
    dialog.get_by_label("Type a card").press_sequentially("qh ks")
    expect(dialog.get_by_role("status")).to_have_text("King of Spades is already placed: column 1.")
    dialog.get_by_label("Type a card").press_sequentially("10d9d8d7d6d")
    expect(dialog.get_by_role("status")).to_have_text("The deal is complete.")
    assert desktop.serious_axe_findings() == []
    dialog.get_by_role("button", name="Play").click()
    expect(desktop.message).to_contain_text("keeps no record")

    desktop.card("Queen of Hearts").click()
    expect(dialog).to_contain_text("Which card turns up (column 2)?")
    desktop.page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(desktop.fact("Moves")).to_have_text("0")
    # A second click so soon would be taken for a double-click.
    desktop.drag(*(centre(desktop.card(name)) for name in ("Queen of Hearts", "King of Spades")))
    dialog.get_by_role("button", name="Five of Clubs").click()
    expect(desktop.card("Five of Clubs")).to_be_visible()
    desktop.choose("Game", "Can I Still Win?")
    expect(desktop.message).to_contain_text("I cannot know", timeout=30_000)


def test_pasted_text_is_checked_as_it_changes_and_is_copied_back(desktop):
    page, dialog = desktop.page, desktop.page.get_by_role("dialog")
    dialog.get_by_label("The board as text").fill("stock: ??x50\ncolumn-1: 7♥\ncolumn-2: 7h")
    expect(dialog.get_by_role("status")).to_contain_text("Line 3: 7H is there twice")
    dialog.get_by_label("The board as text").fill("stock: ??x50\ncolumn-1: 7♥\ncolumn-2: 8S")
    expect(dialog.get_by_role("status")).to_have_text("The deal is complete.")
    dialog.get_by_role("button", name="Play").click()
    expect(desktop.card("Eight of Spades")).to_be_visible()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.choose("Game", "Copy Position")
    expect(page.get_by_role("alert")).to_contain_text("The position is copied")
    assert "column-1: 7H\ncolumn-2: 8S" in page.evaluate("navigator.clipboard.readText()")
    desktop.button("OK").click()
