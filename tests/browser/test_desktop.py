"""The start screen, windows, menus, pausing, files, and losing the server."""

import json
import re

import pytest
from playwright.sync_api import expect

from decktop import patience
from tests.browser.desktop import box, centre
from tests.waiting import wait_until

GOLF = patience.catalogue()["golf"]
MINE = json.dumps({**json.loads(GOLF.read_bytes()), "name": "Café <i>Golf</i>"}, ensure_ascii=False)


def test_quit_on_the_start_screen_stops_the_server(visit, server):
    desktop = visit(server.start())
    expect(desktop.button("Play")).to_be_visible()
    expect(desktop.page.get_by_role("menubar")).to_be_hidden()
    desktop.button("Quit").click()
    expect(desktop.page.get_by_role("status")).to_contain_text("safe to close")
    assert server.process.wait(timeout=20) == 0


def test_a_window_drags_resizes_zooms_and_comes_back_where_it_was(desktop):
    desktop.button("Read Me").dblclick()
    window = desktop.window("Read Me")
    before, (x, y) = box(window), centre(window.get_by_role("heading", name="Read Me"))
    desktop.drag((x, y), (x - 200, y + 30))
    x, y = centre(window.locator(".grow-box"))
    desktop.drag((x, y), (x - 100, y - 50))
    wait_until(lambda: '"width":460' in desktop.api.get("settings").text)
    moved = {"x": before["x"] - 200, "y": before["y"] + 30, "width": 460, "height": 630}
    assert box(window) == moved
    desktop.page.reload()
    assert box(window) == moved
    desktop.button("Zoom").click()
    assert box(window)["width"] >= 1440
    desktop.button("Zoom").click()
    desktop.button("Close").click()
    expect(window).to_be_hidden()
    desktop.button("Read Me").click()
    assert box(window) == moved


def test_the_menus_follow_the_front_window(used_desktop):
    desktop = used_desktop
    desktop.patience("gaps")
    game_menu = desktop.page.get_by_role("menuitem", name="Game", exact=True)
    expect(game_menu).to_be_visible()
    desktop.button("Rules").click()
    expect(desktop.front).to_contain_text("Nothing follows a King")
    expect(game_menu).to_be_hidden()
    desktop.window("Gaps").locator(".title-bar").click(position={"x": 60, "y": 8})
    expect(desktop.front).to_have_attribute("aria-label", "Gaps")
    expect(game_menu).to_be_visible()


def test_the_menus_work_by_keyboard_and_hand_back_the_focus(used_desktop):
    desktop = used_desktop
    desktop.patience("golf")
    for key in ("F10", "ArrowRight", "ArrowRight", *["ArrowUp"] * 10, "Enter"):
        desktop.page.keyboard.press(key)
    expect(desktop.fact("Stock")).to_have_text("15")
    expect(desktop.front.get_by_role("application")).to_be_focused()


def test_every_game_has_its_statistics_and_rules_in_one_place(used_desktop):
    desktop = used_desktop
    for kind, title in {"hitotsu": "Hitotsu", "make24": "Make 24", "pairs": "Pairs"}.items():
        desktop.open(kind)
        expect(desktop.front).to_have_attribute("aria-label", title)
        for shown in (f"Rules of {title}", title):
            desktop.page.keyboard.press("F1")
            expect(desktop.front).to_have_attribute("aria-label", shown)
        for key in ("F10", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Enter"):
            desktop.page.keyboard.press(key)
        expect(desktop.front.locator("h3")).to_have_text(title)


def hide_tab(desktop, is_hidden):
    desktop.page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


@pytest.mark.parametrize("by_escape", [True, False])
def test_pausing_hides_the_cards_and_stops_the_clock(host, desktop, by_escape):
    desktop.patience("golf")
    desktop.page.keyboard.press("d")
    expect(desktop.fact("Moves")).to_have_text("1")
    host.now_ms += 61_000
    desktop.page.keyboard.press("Escape") if by_escape else hide_tab(desktop, True)
    expect(desktop.front.locator(".game-frame")).to_be_hidden()
    desktop.wait_for_clock("patience/golf", is_running=False)
    host.now_ms += 600_000
    desktop.button("Resume").click() if by_escape else hide_tab(desktop, False)
    expect(desktop.front.locator(".game-frame")).to_be_visible()
    desktop.wait_for_clock("patience/golf", is_running=True)
    assert desktop.api.get("tables/patience/golf").json()["now"] == 61_000
    expect(desktop.fact("Time")).to_contain_text("1:0")


@pytest.mark.server_only("the site has no Quit")
def test_quitting_from_the_pause_menu_returns_to_the_start_screen(used_desktop):
    desktop = used_desktop
    desktop.patience("golf")
    desktop.page.keyboard.press("d")
    desktop.page.keyboard.press("Escape")
    desktop.button("Quit").click()
    expect(desktop.page.get_by_role("menubar")).to_be_hidden()
    expect(desktop.enter().fact("Stock")).to_have_text("15")


def test_a_page_that_loses_its_server_says_so_and_carries_on(visit, server):
    desktop = visit(server.start()).enter()
    desktop.patience("klondike")
    desktop.page.keyboard.type("ddd")
    expect(desktop.fact("Stock")).to_have_text("21")
    server.kill()
    expect(desktop.page.get_by_role("alert")).to_contain_text("not answering")
    desktop.page.evaluate("hook.load('desktop/notice.js').then((it) => it.showNotice('A note'))")
    notice, banner = map(box, desktop.page.get_by_role("alert").all())
    assert notice["y"] + notice["height"] < banner["y"]
    desktop.button("OK").dispatch_event("click")
    desktop.page.keyboard.type("h")
    expect(desktop.message).to_contain_text("not answering")
    desktop.choose("File", "Games Set Aside")
    expect(desktop.page.get_by_role("dialog")).to_contain_text("not answering")
    server.start()
    expect(desktop.page.get_by_role("dialog")).to_contain_text("Decktop is back")
    desktop.button("OK").click()
    expect(desktop.page.get_by_role("alert")).to_be_hidden()
    expect(desktop.window("Klondike")).not_to_contain_text("not answering")
    desktop.page.keyboard.type("z")
    expect(desktop.fact("Stock")).to_have_text("22")
    expect(visit(server).enter().fact("Stock")).to_have_text("22")


def test_a_picked_file_is_played_read_downloaded_and_removed(used_desktop):
    desktop = used_desktop
    desktop.add_file("mine.cardz", MINE.encode("utf-16"))
    expect(desktop.window("Café <i>Golf</i>").locator(".card")).to_have_count(52)
    desktop.button("Your games").click()
    with desktop.page.expect_download() as download:
        desktop.front.get_by_role("button", name="Download", exact=True).click()
    assert download.value.suggested_filename == "mine.cardz"
    assert (
        re.sub(r'"decktop_id": "yours.+?",\s*', "", download.value.path().read_text("utf-8"))
        == MINE
    )
    desktop.button("Read Design").click()
    expect(desktop.front.locator("pre")).to_have_text(MINE)
    desktop.button("Close").click()
    desktop.button("Remove…").click()
    desktop.button("Remove").click()
    expect(desktop.front).to_contain_text("No designs of your own yet")


def test_a_file_dropped_on_the_start_screen_goes_straight_to_its_game(visit, host):
    desktop = visit(host)
    expect(desktop.button("Play")).to_be_visible()
    desktop.drop({"mine.cardz": MINE.encode()})
    expect(desktop.window("Café <i>Golf</i>").locator(".card")).to_have_count(52)


def test_a_second_launch_opens_its_file_in_the_page(visit, server):
    desktop = visit(server.start())
    expect(desktop.button("Play")).to_be_visible()
    server.launch_again(GOLF)
    expect(desktop.window("Golf").locator(".card")).to_have_count(52)


def test_a_faulty_file_shows_its_faults(used_desktop):
    desktop = used_desktop
    desktop.add_file("bad.cardz", b'{"name": "Bad",\n "depots": [{"type": "Stok"}]}')
    expect(desktop.page.get_by_role("dialog")).to_contain_text(
        "bad.cardz:2:22: error: depots[0].type"
    )


@pytest.mark.parametrize("is_phone", [False, True])
def test_axe_finds_nothing_serious(visit, host, is_phone):
    desktop = visit(host, phone=is_phone)
    expect(desktop.button("Play")).to_be_visible()

    def browse():
        desktop.choose("File", "Choose a Patience…")
        expect(desktop.front.locator(".game-tile .card").first).to_be_attached()

    def play():
        desktop.window("Patience").get_by_role("button", name="Close").click()
        desktop.patience("klondike")

    scenes = {
        "start screen": lambda: None,
        "desktop": desktop.enter,
        "read me": desktop.button("Read Me").click,
        "browser": browse,
        "table": play,
        "menu": lambda: desktop.page.keyboard.press("F10"),
        "pause": desktop.button("Pause").click,
    }
    for name, set_up in scenes.items():
        set_up()
        assert desktop.serious_axe_findings() == [], name
