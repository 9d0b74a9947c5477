"""Takes the README's pictures of the desktop and of a phone: `python -m tools.take_pictures`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from decktop import patience
from tests.browser.desktop import Desktop
from tests.chromium import launch
from tests.launch import ClockedServer

DOCS = Path(__file__).parents[1] / "docs"
PHONE_WIDTH, PHONE_HEIGHT, GAP = 390, 844, 30


def play_klondike(desktop: Desktop, moves: int) -> None:
    """Follows the hints for so many moves, and on until one is a drop, which it then shows."""
    desktop.patience("klondike", 2)
    game, table = patience.load("klondike").deal(2), "tables/patience/klondike"
    first = after = desktop.api.get(table).json()["moves"]
    while (move := patience.hint(game)) and (after < first + moves or ">" not in move):
        body = {"after": after, "move": {"do": "play", "move": move}}
        desktop.api.post(f"{table}/moves", json=body).raise_for_status()
        game, after = game.play(move), after + 1
    expect(desktop.fact("Moves")).to_have_text(str(after - first))
    desktop.button("Hint").click()
    expect(desktop.front.locator(".arrow")).to_be_visible(timeout=60_000)


def deal_hitotsu(desktop: Desktop) -> None:
    desktop.open("hitotsu")
    desktop.page.get_by_label("Seats").select_option("4")
    desktop.button("Deal").click()
    expect(desktop.front.get_by_text("Your turn").first).to_be_visible()


def place(desktop: Desktop, x: int, y: int, width: int, height: int) -> None:
    where = {"x": x, "y": y, "width": width, "height": height, "isZoomed": False}
    desktop.front.evaluate("(window, where) => window.moveTo(where)", where)


def picture(desktop: Desktop) -> Image.Image:
    desktop.page.mouse.move(0, 0)
    desktop.settle()
    return Image.open(io.BytesIO(desktop.page.screenshot())).convert("RGB")


def of_desktop(browser: Browser, link: str) -> Image.Image:
    page = browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
    desktop = Desktop(page, link).enter()
    play_klondike(desktop, 110)
    place(desktop, 18, 24, 790, 720)
    deal_hitotsu(desktop)
    place(desktop, 826, 100, 490, 750)
    return picture(desktop)


def of_phones(browser: Browser, link: str) -> Image.Image:
    page = browser.new_page(
        viewport={"width": PHONE_WIDTH, "height": PHONE_HEIGHT},
        has_touch=True,
        is_mobile=True,
        reduced_motion="reduce",
    )
    desktop = Desktop(page, link).enter()
    screens = [picture(desktop)]
    play_klondike(desktop, 110)
    screens.append(picture(desktop))
    deal_hitotsu(desktop)
    screens.append(picture(desktop))
    sheet = Image.new("RGB", ((PHONE_WIDTH + GAP) * len(screens) - GAP, PHONE_HEIGHT), "#222")
    for n, screen in enumerate(screens):
        sheet.paste(screen, (n * (PHONE_WIDTH + GAP), 0))
    return sheet


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name, take in {"desktop": of_desktop, "phone": of_phones}.items():
            with tempfile.TemporaryDirectory() as data, ClockedServer(Path(data)) as server:
                take(browser, server.link).quantize().save(DOCS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
