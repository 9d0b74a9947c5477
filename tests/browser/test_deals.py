"""The Daily Deal and winnable deals, with a search that answers when the test says."""

import json

import pytest
from playwright.sync_api import expect

from decktop import patience


class Search:
    def __init__(self, desktop):
        self._requests = desktop.requests
        self._requests.hold("/deals")

    def finds(self, deal):
        self._requests.release({"deal": deal, "states": 1})


@pytest.fixture
def desktop(used_desktop):
    yield used_desktop
    used_desktop.reset()


@pytest.fixture
def golf(desktop):
    """A copy that has never been played."""
    return desktop.add_design(json.loads(patience.catalogue()["golf"].read_bytes()))


@pytest.fixture
def search(desktop):
    return Search(desktop)


def played(desktop, name):
    return sum(row["played"] for row in desktop.api.get("statistics").json() if row["name"] == name)


def test_the_daily_deal_carries_on_and_is_marked(desktop, golf, search):
    desktop.patience(golf)
    desktop.choose("Game", "Daily Deal")
    search.finds(77)
    expect(desktop.fact("Daily deal")).to_be_visible()
    desktop.page.keyboard.press("d")
    desktop.expect_deal(77, 1)
    desktop.choose("Game", "Daily Deal")
    expect(desktop.message).to_contain_text("The deal for 20")
    desktop.expect_deal(77, 1)
    desktop.deal(5)
    expect(desktop.fact("Daily deal")).to_be_hidden()
    desktop.choose("Game", "Daily Deal")
    desktop.expect_deal(77, 1)
    expect(desktop.fact("Daily deal")).to_be_visible()
    assert played(desktop, golf) == 0


@pytest.mark.parametrize("wanted", ["daily", "winnable"])
def test_a_move_during_the_search_keeps_the_game(desktop, golf, search, wanted):
    desktop.patience(golf, 5)
    if wanted == "winnable":
        desktop.choose("Options", "Winnable Deals Only")
    desktop.choose("Game", "Daily Deal" if wanted == "daily" else "New Game")
    expect(desktop.message).to_contain_text("Looking for")
    desktop.page.keyboard.press("d")
    search.finds(77)
    expect(desktop.message).to_contain_text("deal is ready")
    desktop.expect_deal(5, 1)
    assert played(desktop, golf) == 0
    desktop.button("Deal It").click()
    desktop.expect_deal(77, 0)


def test_the_first_deal_of_a_game_is_winnable_too(desktop, golf, search):
    desktop.choose("Options", "Winnable Deals Only")
    desktop.open("patience", golf)
    expect(desktop.message).to_contain_text("Looking for a winnable deal")
    expect(desktop.front.locator(".card-layer")).to_have_css("opacity", "0")
    search.finds(77)
    expect(desktop.message).to_contain_text("This deal can be won")
    desktop.expect_deal(77, 0)
    expect(desktop.front.locator(".card-layer")).to_have_css("opacity", "1")
    expect(desktop.front.get_by_role("application")).to_be_focused()
    expect(desktop.button("Undo")).to_be_disabled()


def test_the_wait_for_a_first_deal_can_be_given_up(desktop, golf, search):
    desktop.choose("Options", "Winnable Deals Only")
    desktop.open("patience", golf)
    desktop.button("Play Any Deal").click()
    expect(desktop.front.locator(".card-layer")).to_have_css("opacity", "1")
    desktop.page.keyboard.press("d")
    search.finds(77)
    expect(desktop.message).to_contain_text("A winnable deal is ready")
    expect(desktop.fact("Moves")).to_have_text("1")


def test_a_deal_that_is_found_during_a_pause_is_dealt_after_it(desktop, golf, search):
    desktop.choose("Options", "Winnable Deals Only")
    desktop.open("patience", golf)
    expect(desktop.message).to_contain_text("Looking for a winnable deal")
    desktop.page.keyboard.press("Escape")
    search.finds(77)
    desktop.requests.wait_for_held()  # the next search, so this one has been read
    desktop.button("Resume").click()
    desktop.expect_deal(77, 0)
