"""Presses meant for something else play no card, and the keyboard never goes dead."""

import pytest
from playwright.sync_api import expect

from tests.browser.desktop import box, centre
from tests.playing import move, play

# As on an iPhone, which numbers every tap as the first.
DOUBLE_TAP = """(button) => {
  for (const type of ["pointerdown", "click", "pointerdown", "click"]) {
    const touch = { bubbles: true, pointerType: "touch", detail: 1 };
    button.dispatchEvent(new PointerEvent(type, touch));
  }
}"""


@pytest.fixture
def desktop(used_desktop):
    return used_desktop


def assert_next_move_is_the_first(desktop):
    """Moves are answered in order, so any stray one would be counted before this."""
    desktop.page.keyboard.press("d")
    expect(desktop.fact("Stock")).to_have_text("23")
    expect(desktop.fact("Moves")).to_have_text("1")


@pytest.mark.parametrize("cover", ["menu", "window"])
def test_a_click_that_closes_a_menu_or_raises_the_window_plays_nothing(desktop, cover):
    desktop.patience("klondike")
    card = centre(desktop.card("Two of Clubs"))
    desktop.page.keyboard.press("F10" if cover == "menu" else "?")
    expect(
        desktop.page.get_by_role("menu") if cover == "menu" else desktop.window("Rules of Klondike")
    ).to_be_visible()
    desktop.page.mouse.click(*card)
    assert_next_move_is_the_first(desktop)


def test_a_double_click_on_a_dialog_does_not_reach_the_table(desktop):
    desktop.patience("gaps")
    desktop.page.keyboard.press("Escape")
    desktop.button("Resume").dblclick()
    desktop.page.keyboard.press("d")
    expect(desktop.fact("Redeals")).to_have_text("1")
    expect(desktop.fact("Moves")).to_have_text("1")


def test_a_double_click_on_new_deals_once(desktop):
    desktop.patience("golf", 77)
    desktop.button("New").dblclick()
    desktop.page.keyboard.type("zd")
    expect(desktop.fact("Moves")).to_have_text("1")
    expect(desktop.front.get_by_label("Deal number")).to_have_value("77")


@pytest.mark.parametrize(
    ("screen", "press"), [("own_desktop", "mouse"), ("phone", "finger")], indirect=["screen"]
)
def test_a_double_click_on_a_button_that_waits_for_the_host_asks_once(screen, press):
    desktop, api = screen, screen.api
    table = play(api, "make24", 0)
    move(api, table, {"do": "daily", "day": "2027-01-01"})
    move(api, table, {"do": "redraw"})
    desktop.open("set-aside")
    desktop.requests.hold("set-aside/")
    if press == "mouse":
        desktop.button("Resume").dblclick()
    else:
        desktop.button("Resume").evaluate(DOUBLE_TAP)
    desktop.button("Discard…").press("Enter")
    desktop.button("Cancel").click()
    assert desktop.requests.count("set-aside/") == 1
    desktop.requests.release()
    expect(desktop.fact("Hand")).to_contain_text("Daily")


def test_a_double_click_zooms_once_and_undoes_twice(desktop):
    desktop.patience("klondike")
    desktop.page.keyboard.type("ddd")
    expect(desktop.fact("Stock")).to_have_text("21")
    desktop.button("Undo").dblclick()
    expect(desktop.fact("Stock")).to_have_text("23")
    width = box(desktop.front)["width"]
    desktop.button("Zoom").dblclick()
    assert box(desktop.front)["width"] > width
    desktop.button("Zoom").press("Enter")


def test_hurrying_through_the_stock_stops_short_of_a_redeal(desktop):
    desktop.own_design(
        {
            "name": "Short",
            "decks": [{"suits": ["Hearts"], "ranks": [2, 3]}],
            "depots": [
                {"type": "Stock", "draw": {"to": "waste", "recycle": True, "maxRecycles": 2}},
                {"type": "Waste", "name": "waste", "col": 1},
            ],
        }
    )
    desktop.page.mouse.click(*centre(desktop.front.locator(".count")), click_count=5)
    desktop.page.keyboard.press("z")
    expect(desktop.fact("Stock")).to_have_text("1")
    expect(desktop.fact("Moves")).to_have_text("2")


def test_escape_during_a_drag_puts_the_card_back(desktop):
    desktop.patience("klondike")
    x, y = centre(desktop.card("Two of Clubs"))
    desktop.drag((x, y), (x, y + 200), drop=False)
    desktop.page.keyboard.press("Escape")
    desktop.settle()
    assert centre(desktop.card("Two of Clubs")) == pytest.approx((x, y))


@pytest.mark.parametrize("elsewhere", [".front .title-bar h2", "#desk"])
def test_the_keys_reach_the_table_after_a_click_elsewhere(desktop, elsewhere):
    desktop.patience("klondike")
    desktop.page.locator(elsewhere).click(position={"x": 4, "y": 4})
    desktop.page.keyboard.press("Enter")
    expect(desktop.fact("Stock")).to_have_text("23")


def test_a_menu_command_leaves_the_front_window_in_front(own_desktop):
    desktop = own_desktop
    desktop.patience("freecell")
    desktop.choose("Game", "Restart")
    desktop.open("patience", "golf")
    expect(desktop.fact("Stock")).to_have_text("16")
    desktop.page.mouse.click(4, 890)
    desktop.choose("Game", "Tap the Stock")
    expect(desktop.fact("Stock")).to_have_text("15")


def test_windows_come_back_even_if_play_is_pressed_while_the_server_is_away(visit, server):
    desktop = visit(server.start())
    windows = [["hitotsu", ""], ["patience", "golf"]]
    desktop.api.put("settings/windows", json={"value": windows})
    desktop.page.reload()
    expect(desktop.button("Play")).to_be_visible()
    server.kill()
    desktop.enter()
    server.start()
    expect(desktop.page.locator("decktop-window .title-bar h2")).to_have_text(["Hitotsu", "Golf"])


def test_two_quick_taps_on_different_things_both_count(phone):
    """A phone numbers the second as a double tap, though it is on another control."""
    phone.patience("klondike")
    phone.page.keyboard.type("dd")
    expect(phone.fact("Stock")).to_have_text("22")
    for count, name in enumerate(("Undo", "Restart"), 1):
        phone.button(name).evaluate(
            """(button, detail) => {
              const touch = { bubbles: true, pointerType: "touch", detail };
              for (const type of ["pointerdown", "click"]) {
                button.dispatchEvent(new PointerEvent(type, touch));
              }
            }""",
            count,
        )
    expect(phone.fact("Moves")).to_have_text("0")
