"""The Statistics window, and Microsoft's deal numbers in the Patience window."""

from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.desktop import box
from tests.runtime.test_statistics import ON, WIN, choice, served


def test_a_microsoft_deal_is_given_up_counted_and_brought_back(desktop):
    page = desktop.page
    served(SimpleNamespace(client=desktop.api), "patience", choice("<b>Choice</b>"))(ON, WIN)
    desktop.patience("freecell")
    desktop.choose("Game", "Microsoft’s Deal Numbers")
    expect(desktop.fact("Microsoft deal").get_by_label("Deal number")).to_have_value("1")
    expect(desktop.fact("Deal")).to_be_hidden()
    desktop.settle()
    jack, two = (box(desktop.card(name)) for name in ("Jack of Diamonds", "Two of Diamonds"))
    assert (jack["y"] == two["y"], jack["x"] < two["x"]) == (True, True)

    desktop.choose("Game", "Statistics")
    expect(desktop.front).to_contain_text("Not played yet")
    desktop.open("patience", "freecell")
    desktop.card("Six of Spades").click()
    expect(desktop.fact("Moves")).to_have_text("1")
    page.keyboard.press("r")
    expect(desktop.fact("Moves")).to_have_text("0")
    desktop.choose("Game", "Statistics")
    expect(desktop.fact("Played")).to_have_text("1")
    expect(desktop.fact("Won")).to_have_text("0")
    expect(desktop.front.get_by_role("listitem")).to_have_count(1)
    page.keyboard.press("ArrowUp")
    expect(desktop.front.locator("h3")).to_have_text("<b>Choice</b>")
    expect(desktop.fact("Fewest moves")).to_have_text("2")
    assert desktop.serious_axe_findings() == []
    with page.expect_download() as download:
        desktop.front.get_by_role("button", name="Export CSV").click()
    assert '"FreeCell",1,0,0' in Path(download.value.path()).read_text("utf-8-sig")

    desktop.open("patience", "freecell")
    desktop.button("Undo").click()
    expect(desktop.fact("Moves")).to_have_text("1")
    expect(desktop.window("Statistics")).to_contain_text("In all, 1 played and 1 won.")
