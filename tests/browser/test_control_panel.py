import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.desktop import box, centre

CHOICES = ["Large Index", "Night", "Claret", "Bricks", "Fast"]
SWITCHES = ["Four-Colour Deck", "High Contrast", "Left-Handed", "Hide Clock", "Hide Score"]


def store(desktop, **settings):
    for key, value in settings.items():
        desktop.api.put(f"settings/{key}", json={"value": value})
    desktop.page.reload()


def test_choices_reach_open_windows_at_once_are_kept_and_can_be_reset(desktop):
    page, game = desktop.page, desktop.window("Klondike")
    desktop.patience("klondike")
    three = game.get_by_label("Three of Diamonds")
    stock = game.get_by_role("button", name="Face-down card").first

    def looks():
        return {
            "face": three.locator("svg").inner_html(),
            "ink": three.locator("path").last.evaluate("(it) => getComputedStyle(it).fill"),
            "back": stock.locator("svg").inner_html(),
            "felt": game.locator(".felt").evaluate("(it) => getComputedStyle(it).background"),
            "desk": page.evaluate("getComputedStyle(document.body).backgroundImage"),
            "side": centre(three)[0] < centre(game)[0],
            "clock": game.locator("[data-fact=Time]").is_visible(),
            "score": game.locator("[data-fact=Score]").is_visible(),
        }

    usual = looks()
    panel = desktop.open_panel()
    for name in [*CHOICES, *SWITCHES]:
        panel.get_by_label(name, exact=True).check()
    with desktop.requests.answered("settings/sound"):
        panel.get_by_label("Sound").uncheck()
    chosen = looks()
    assert [name for name in usual if chosen[name] == usual[name]] == []
    assert desktop.serious_axe_findings() == []

    page.reload()
    expect(panel.get_by_label("Sound")).not_to_be_checked()
    desktop.settle()
    assert looks() == chosen
    desktop.button("Reset to Defaults").click()
    assert looks() == usual
    expect(panel.get_by_label("Sound")).to_be_checked()


@pytest.mark.server_only("the site draws from its own copy of the settings")
def test_no_default_is_painted_first_and_bad_values_count_as_defaults(desktop):
    page, held = desktop.page, []

    def hold(route):
        held.append(route)

    store(desktop, cardFace="toString", felt=["blue"], animation=0, sound=0, leftHanded="no")
    page.goto("about:blank")  # so that the request which is held is the new page's
    page.route("**/api/settings", hold, times=1)
    with page.expect_request("**/api/settings"):
        page.go_back()
    expect(page.locator("body")).to_have_css("background-image", "none")
    held[0].continue_()
    ticked = desktop.open_panel().locator("label:has(:checked)")
    expect(ticked).to_have_text(["Classic", "Lattice", "Green", "Checks", "Sound", "Normal"])


def test_one_bit_cards_are_black_and_white_at_any_size_and_red_suits_are_dotted(visit, host):
    desktop = visit(host, device_scale_factor=1.25).enter()
    store(desktop, cardFace="one-bit")
    desktop.open("patience", "gaps")
    # With each size of window, a stretch of a card's left edge on which no sign lies.
    for room, top, bottom in [(1440, 0.45, 0.8), (390, 0.8, 0.9)]:
        desktop.page.set_viewport_size({"width": room, "height": 844})
        expect(desktop.card("Two of Clubs")).to_be_visible()
        desktop.settle()
        screen = Image.open(io.BytesIO(desktop.page.screenshot())).convert("L")
        for suit in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            x, y, width, height = (1.25 * n for n in box(desktop.card(f"Two of {suit}")).values())
            face = screen.crop((x + 4, y + 4, x + width - 4, y + height - 4))
            assert set(face.tobytes()) == {0, 255}
            border = screen.crop((x + 3, y + height * top, x + width * 0.2, y + height * bottom))
            assert (0 in border.tobytes()) == (suit in ("Diamonds", "Hearts"))


def test_left_handed_klondike_is_played_by_hand_and_by_keys(phone):
    store(phone, leftHanded=True)
    phone.patience("klondike")
    assert centre(phone.button("New"))[0] > centre(phone.button("Rules"))[0]
    stock = centre(phone.front.locator(".count"))
    assert stock[0] > 340
    phone.page.touchscreen.tap(*stock)
    expect(phone.fact("Stock")).to_have_text("23")
    places = []
    for _ in range(5):
        phone.page.keyboard.press("ArrowRight")
        places.append(centre(phone.front.locator(".cursor"))[0])
    assert places == sorted(set(places))
    assert places[-1] == pytest.approx(stock[0], abs=2)


def test_the_speed_stretches_a_move_and_off_leaves_none(animated_desktop):
    desktop = animated_desktop
    panel = desktop.open_panel()
    panel.get_by_label("Slow").focus()
    longest = {}
    for speed in ["Slow", "Normal", "Fast", "Off"]:
        desktop.settle()
        longest[speed] = panel.get_by_label(speed).evaluate(
            """(radio) => {
              radio.click();
              const moving = document.querySelector(".preview").getAnimations({ subtree: true });
              return Math.max(0, ...moving.map(({ effect }) => effect.getTiming().duration));
            }"""
        )
    assert longest["Slow"] > longest["Normal"] > longest["Fast"] > longest["Off"] == 0


def test_the_other_games_follow(desktop):
    for kind, title in {"pairs": "Pairs", "make24": "Make 24", "hitotsu": "Hitotsu"}.items():
        desktop.open(kind)
        expect(desktop.front).to_have_attribute("aria-label", title)
    desktop.button("Deal").click()
    table = desktop.window("Hitotsu").locator("hitotsu-table")
    stock, pile = table.locator(".stock"), table.locator(".pile")
    own_back = stock.inner_html()
    assert centre(stock)[0] < centre(pile)[0]
    panel = desktop.open_panel()
    for name in ["One-Bit", "Waves", "Left-Handed", "Hide Clock", "Hide Score"]:
        panel.get_by_label(name).check()
    assert centre(stock)[0] > centre(pile)[0]
    assert stock.inner_html() != own_back
    for title, hidden in [("Pairs", "Time"), ("Make 24", "Score")]:
        game = desktop.window(title)
        expect(game.locator(".one-bit").first).to_be_attached()
        expect(game.locator(".art-card:not(.one-bit)")).to_have_count(0)
        expect(game.locator(f"[data-fact={hidden}]")).to_have_css("display", "none")
