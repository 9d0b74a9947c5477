"""The studio's Playtest tab."""

import json
import re

from playwright.sync_api import expect

from decktop import patience
from tests.patience.designs import depot, design, step

HOME = depot("home", "Foundation", col=3, acceptRule={"seed": "Ace", "buildUp": True})


def three_cards(face_up):
    """Won only if they are dealt in order."""
    return design(
        depot("<b &amp;", col=1, acceptRule="none", ejectRule="TopOnly"),
        HOME,
        decks=[{"suits": ["Hearts"], "ranks": ["A", 2, 3]}],
        dealRules=[step("dealGroup", to="<b &amp;", faceDown=3 - face_up, faceUp=face_up)],
        winCondition={"kind": "allCardsIn", "depots": "Foundation"},
    )


def test_a_design_is_playtested_changed_and_stopped(desktop):
    front = desktop.front
    panel, text = front.locator(".playtest"), front.get_by_role("textbox", name="Design")
    stale = panel.get_by_text("has changed since")
    desktop.choose("File", "Make a Game")
    desktop.button("Begin").click()
    text.fill(json.dumps(three_cards(3)))
    expect(desktop.window("Making Test")).to_be_visible()
    front.get_by_role("tab", name="Playtest").click()
    desktop.button("Playtest").click()
    expect(panel).to_contain_text("Deals 1 to 200", timeout=60_000)
    won = panel.get_by_role("row", name="Won")
    count = re.search(r"(\d+) deals", won.inner_text())[1]
    expect(panel.get_by_role("img")).to_have_attribute("aria-label", f"3 moves: {count} deals")
    expect(panel.get_by_role("row", name="Lost")).to_contain_text(f"{200 - int(count)} deals")
    expect(desktop.page.get_by_role("log")).to_contain_text(f"Of 200 deals, {count} won")
    won.get_by_role("button").click()
    expect(front.get_by_label("Deal number")).to_have_value(won.inner_text().split()[-1])
    expect(stale).to_be_hidden()

    text.fill(json.dumps(three_cards(1)))
    expect(stale).to_be_visible()
    assert desktop.serious_axe_findings() == []
    desktop.button("Playtest").click()
    expect(panel.get_by_role("listitem")).to_contain_text(
        ["Never won.", 'Out of reach. 2 cards can never leave "<b &amp;"']
    )
    expect(panel).to_contain_text("0% to 2% winnable")
    expect(stale).to_be_hidden()

    text.fill(patience.catalogue()["spider-four-suits"].read_text("utf-8"))
    expect(stale).to_be_visible()
    desktop.button("Playtest").click()
    expect(panel.get_by_role("table")).to_be_visible(timeout=60_000)
    desktop.button("Stop").click()
    expect(panel).to_contain_text(re.compile(r"Stopped after \d+ of 200 deals"))
    expect(desktop.button("Playtest")).to_be_focused()
