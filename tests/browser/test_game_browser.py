"""Finding a game, and asking a pile for its rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.desktop import box, centre


@pytest.fixture
def desktop(used_desktop):
    yield used_desktop
    used_desktop.reset()


def test_games_are_found_grouped_filtered_and_remembered(desktop):
    page, titles = desktop.page, desktop.front.locator(".game-tile b")
    desktop.button("Patience").click()
    search, chosen = page.get_by_label("Search games"), desktop.front.locator(".detail-head h3")
    for query, first in {"GOLF": "Golf", "free cell": "FreeCell", "spider two": "Spider"}.items():
        search.fill(query)
        expect(titles.first).to_have_text(first)
        expect(chosen).to_have_text(first)
    expect(desktop.button("Two suits")).to_have_attribute("aria-pressed", "true")
    expect(desktop.front.locator(".game-tile .card").first).to_be_visible()
    expect(desktop.front.locator(".game-tile .card-layer").first).to_have_css("opacity", "1")
    expect(desktop.front.locator(".game-detail")).to_contain_text(
        re.compile(r"Good play wins\d+% to \d+%.*Winnable, seeing all\d+% to \d+%")
    )
    desktop.button("Favourite").click()
    desktop.button("One suit").click()
    assert desktop.serious_axe_findings() == []
    desktop.button("Play").click()
    expect(desktop.window("Spider (one suit)")).to_be_visible()
    desktop.button("Close").last.click()
    search.fill("qqq")
    expect(titles).to_have_count(0)

    page.reload()
    for shown in ("Favourites", "Recent"):
        page.get_by_label("Show", exact=True).select_option(shown)
        expect(titles).to_have_text(["Spider"])
    expect(desktop.button("One suit")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Packs").select_option("One pack")
    expect(desktop.front.get_by_text("No game passes these filters.")).to_be_visible()
    page.get_by_label("Show", exact=True).select_option("All games")
    page.get_by_label("Packs").select_option("Any")
    page.get_by_label("Family", exact=True).select_option("Golf")
    golfs = [each for each in desktop.api.get("designs").json() if each["family"] == "Golf"]
    labels = {each["title"]: each["odds"]["label"] or "not known" for each in golfs}
    page.get_by_label("Good play wins").select_option(labels["Golf"].capitalize())
    alike = {title.partition(" (")[0] for title in labels if labels[title] == labels["Golf"]}
    expect(titles).to_have_count(len(alike))
    assert set(titles.all_text_contents()) == alike


def test_it_opens_on_a_few_games_and_leads_to_their_relatives(desktop):
    page, titles = desktop.page, desktop.front.locator(".game-tile b")
    desktop.button("Patience").click()
    expect(titles).to_have_count(12)
    expect(titles.first).to_have_text("Klondike")
    desktop.front.locator(".game-tile", has_text="Yukon").click()
    relative = desktop.front.locator(".relatives li", has_text="Alaska")
    expect(relative).to_contain_text("Tableau takes: Cards built up or down in suit.")
    assert desktop.serious_axe_findings() == []
    relative.get_by_role("button").click()
    desktop.button("Play").click()
    expect(desktop.window("Alaska")).to_be_visible()
    desktop.button("Close").last.click()
    expect(titles.first).to_have_text("Alaska")
    expect(desktop.front.locator(".game-tiles h3")).to_have_text(["Recent", "Well known"])
    page.get_by_role("button", name=re.compile(r"Show All \d+ Games")).click()
    expect(titles.get_by_text("Accordion", exact=True)).to_have_count(1)


def test_a_pile_explains_itself_and_plays_nothing_meanwhile(desktop):
    desktop.patience("klondike")
    page, balloon = desktop.page, desktop.front.get_by_role("tooltip")
    page.mouse.click(*centre(desktop.card("foundation 1, empty")), button="right")
    expect(balloon).to_contain_text("Cards built up in suit. It starts with an Ace.")
    page.keyboard.press("Escape")
    expect(balloon).to_have_count(0)

    desktop.choose("Game", "Explain the Piles")
    page.mouse.click(*centre(desktop.card("Two of Clubs")))
    expect(balloon).to_contain_text("down in alternating colours")
    inner, felt = box(balloon), box(desktop.front.locator(".felt"))
    assert felt["x"] < inner["x"] < felt["x"] + felt["width"] - inner["width"]
    page.keyboard.press("ArrowRight")
    expect(balloon).to_contain_text("waste")
    desktop.button("Done").click()
    expect(balloon).to_have_count(0)
    expect(desktop.fact("Moves")).to_have_text("0")
