"""The colours, motion and sound of a Patience table, and play while its cards move."""

import pytest
from playwright.sync_api import expect

from tests.browser.desktop import centre


def test_fast_clicks_and_keys_during_animation_all_count(animated_desktop):
    desktop = animated_desktop
    desktop.patience("klondike")
    stock = centre(desktop.front.locator(".count"))
    for _ in range(12):
        desktop.page.mouse.click(*stock)
    expect(desktop.fact("Stock")).to_have_text("12")
    desktop.page.keyboard.type("z" * 9 + "yy")
    expect(desktop.fact("Stock")).to_have_text("19")


def test_the_four_colour_deck_is_kept(desktop):
    desktop.patience("klondike")
    ink = desktop.card("Three of Diamonds").locator("path").last
    expect(ink).to_have_css("fill", "rgb(192, 24, 43)")
    with desktop.requests.answered("settings/fourColour"):
        desktop.choose("Options", "Four-Colour Deck")
    desktop.page.reload()
    expect(ink).to_have_css("fill", "rgb(21, 88, 192)")


@pytest.mark.parametrize(
    ("screen", "used"),
    [("animated_desktop", {"transform"}), ("own_desktop", {"opacity"})],
    indirect=["screen"],
)
def test_cards_travel_or_with_reduced_motion_only_fade(screen, used):
    screen.patience("klondike")
    screen.page.evaluate("window.animated = hook.spy(Element.prototype, 'animate')")
    screen.page.keyboard.press("d")
    expect(screen.fact("Moves")).to_have_text("1")
    assert set(screen.page.evaluate("animated.flatMap(([frames]) => Object.keys(frames))")) == used


def test_a_move_makes_a_sound_unless_muted(desktop):
    desktop.patience("klondike")
    desktop.page.evaluate("window.heard = hook.spy(AudioBufferSourceNode.prototype, 'start')")
    for count, is_heard in ((1, True), (2, False)):
        desktop.page.keyboard.press("d")
        expect(desktop.fact("Moves")).to_have_text(str(count))
        desktop.settle()
        assert desktop.page.evaluate("heard.splice(0).length > 0") is is_heard
        desktop.choose("Options", "Sound")


def test_a_right_click_while_cards_are_on_their_way_explains_the_pile(animated_desktop):
    desktop = animated_desktop
    desktop.patience("klondike")
    desktop.page.evaluate(
        """() => {
          const board = document.querySelector(".patience-board");
          const { left, top, width, height } = board.querySelector(".slot").getBoundingClientRect();
          const at = { button: 2, clientX: left + width / 2, clientY: top + height / 2 };
          const click = () => board.dispatchEvent(new PointerEvent("pointerdown", at));
          const log = document.getElementById("announcer");
          const observer = new MutationObserver(() => (observer.disconnect(), click()));
          observer.observe(log, { childList: true, subtree: true });
        }"""
    )
    desktop.page.keyboard.press("n")
    expect(desktop.front.get_by_role("tooltip")).to_be_visible()
