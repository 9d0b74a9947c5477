"""Links to a deal."""

import json

from playwright.sync_api import expect

from decktop import patience

NO_CLIPBOARD = "() => { delete Navigator.prototype.clipboard }"


def test_a_link_opens_its_deal_and_loses_no_game(desktop):
    page = desktop.page
    address = page.url
    page.evaluate("sessionStorage.clear()")  # as in a new tab
    page.goto("about:blank")
    page.goto(f"{address}#game=klondike&deal=7")
    desktop.expect_deal(7)
    desktop.choose("Game", "Tap the Stock")
    desktop.expect_deal(7, moves=1)
    desktop.follow("game=Klondike&deal=8")
    desktop.expect_deal(8)
    page.keyboard.press("z")
    desktop.expect_deal(7, moves=1)
    page.reload()
    desktop.expect_deal(7, moves=1)
    desktop.deal(9)
    desktop.follow("game=klondike&deal=7")
    desktop.expect_deal(7, moves=1)


def test_a_copied_link_has_the_shuffle_and_says_what_others_need(visit, host):
    desktop = visit(host).enter()
    page = desktop.page
    address = page.url
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.follow("game=freecell&deal=1&shuffle=microsoft")
    expect(desktop.fact("Microsoft deal")).to_be_visible()
    desktop.choose("Game", "Copy Link")
    expect(page.get_by_role("alert")).to_contain_text("The link is copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{address}#game=freecell&deal=1&shuffle=microsoft"
    assert "token" not in link

    page.evaluate(NO_CLIPBOARD)
    golf = json.loads(patience.catalogue()["golf"].read_bytes())
    desktop.add_file("mine.cardz", json.dumps(golf | {"name": "Mine"}).encode())
    expect(desktop.window("Mine")).to_be_visible()
    desktop.deal(3)
    desktop.choose("Game", "Copy Link")
    expect(page.get_by_role("dialog")).to_contain_text("others must first add its file")
    link = page.get_by_label("Link", exact=True).input_value()
    page.keyboard.press("Escape")
    desktop.deal(4)
    page.goto(link)
    desktop.expect_deal(3)


def test_a_bad_link_says_what_is_wrong(desktop):
    dialog = desktop.page.get_by_role("dialog")
    for fragment, cause in {
        "game=<b>chess</b>&deal=1": "no game called “<b>chess</b>”",
        "deal=1": "which game",
        "game=golf&deal=4294967296": "from 0 to 4,294,967,295",
        "game=golf&deal=1&shuffle=riffle": "“riffle”",
        "game=klondike&set.draw=3&set.luck=1": "the game. There is no rule called “luck”.",
        "game=pairs&deal=1": "no deal numbers",
    }.items():
        desktop.follow(fragment)
        expect(dialog).to_contain_text(cause)
        desktop.button("OK").click()
    expect(desktop.front).to_have_count(0)
    desktop.follow("game=forty-thieves&deal=1&shuffle=microsoft")
    expect(desktop.message).to_contain_text("games of one pack")
    desktop.follow("game=pairs")
    expect(desktop.window("Pairs")).to_be_visible()
