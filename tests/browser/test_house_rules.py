"""Game > House Rules."""

from playwright.sync_api import expect

VEGAS = "Klondike (draw three, Vegas scoring)"


def choose(desktop, **choices):
    desktop.choose("Game", "House Rules…")
    for label, choice in choices.items():
        desktop.page.get_by_role("combobox", name=label, exact=True).select_option(label=choice)
    desktop.page.get_by_role("dialog", name="House Rules").get_by_role("button", name="OK").click()


def test_they_apply_from_the_next_deal_and_go_into_links_and_records(desktop):
    page = desktop.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.patience("klondike", 7)
    desktop.choose("Game", "Tap the Stock")
    choose(desktop, Stock="Draw three", Scoring="Vegas scoring")
    expect(desktop.message).to_contain_text(f"The next deal will be {VEGAS}.")
    desktop.expect_deal(7, moves=1)
    desktop.choose("Game", "New Game")
    expect(desktop.window(VEGAS)).to_be_visible()
    expect(desktop.fact("Balance")).to_have_text("-52")
    desktop.deal(9)
    desktop.choose("Game", "Copy Link")
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    assert link == "game=klondike-draw-three&deal=9&set.scoring=vegas"
    desktop.choose("Game", "House Rules…")
    expect(page.get_by_role("dialog", name="House Rules")).to_be_visible()
    assert desktop.serious_axe_findings() == []
    desktop.button("Usual Rules").click()
    expect(desktop.window("Klondike (draw three)")).to_be_visible()
    expect(desktop.fact("Balance")).to_be_hidden()
    desktop.follow("game=klondike&deal=5&set.draw=3&set.scoring=vegas")
    desktop.expect_deal(5)
    expect(desktop.fact("Balance")).to_have_text("-104")
    desktop.follow("game=klondike&deal=7")
    desktop.expect_deal(7, moves=1)
    choose(desktop, Scoring="Windows scoring")
    expect(desktop.message).to_contain_text("The next deal will be Klondike (Windows scoring).")
    desktop.choose("Game", "New Game")
    desktop.choose("Game", "Statistics")
    expect(page.get_by_role("option", selected=True)).to_contain_text("Klondike (Windows scoring)")
    desktop.follow("game=klondike")
    desktop.choose("Game", "Tap the Stock")
    choose(desktop, Stock="Draw three")
    expect(desktop.message).to_contain_text("The next deal will be Klondike (draw three, ")
    desktop.choose("Game", "Set Up a Deal…")
    page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    expect(desktop.window("Klondike (Windows scoring)")).to_have_count(0)
    desktop.follow("game=klondike&set.draw=4")
    expect(page.get_by_role("dialog", name="That link")).to_contain_text(
        "do not fit the game. The rule “draw” can be 1 or 3, not “4”."
    )


def test_the_studio_tries_other_choices_and_downloads_for_cardz(desktop):
    desktop.open("patience-studio", "copy:klondike")
    expect(desktop.fact("Score")).to_have_text("0")
    with desktop.page.expect_download() as download:
        desktop.choose("Design", "Download for Cardz")
    assert '"options"' not in download.value.path().read_text("utf-8")
    choose(desktop, Scoring="Vegas scoring")
    expect(desktop.fact("Score")).to_have_text("-52")
    desktop.choose("Design", "Download for Cardz")
    expect(desktop.page.get_by_role("dialog", name="Cardz")).to_contain_text('the key "carry"')
