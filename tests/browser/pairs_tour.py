"""Tries the claims about the window and menus of Pairs, and each move from click to event."""

import json
import re
import socket
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Error, Locator, Page, WebSocketRoute, expect

from decktop.core.playable import Json
from decktop.pairs.claims.verdicts import BrowserFindings
from tests.browser.desktop import TIMEOUT_MS
from tests.launch import ClockedServer


def check_in_browser(browser: Browser, data: Path) -> BrowserFindings:
    """Takes the tour, up to its first failure, on a server whose data folder is new."""
    findings = {}
    with (
        ClockedServer(data) as server,
        socket.create_server(("127.0.0.1", 0)) as silent,
        browser.new_page() as page,
    ):
        never_answers = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        for claim, check in Tour(page, server.link, data, never_answers).checks():
            try:
                findings[claim] = ("tested", f"In Chromium, {check()}")
            except (AssertionError, Error) as error:
                findings[claim] = ("failed", f"In Chromium: {str(error)[:400]}")
                break
    return findings


class Tour:
    """A walk through Pairs. Each check says what it saw, or raises."""

    def __init__(self, page: Page, url: str, data: Path, never_answers: str) -> None:
        self._page, self._url, self._never_answers = page, url, never_answers
        self._packs = data / "Pairs" / "Packs"
        self._sent: list[Json] = []
        self._cards = page.get_by_role("group", name="Cards").get_by_role("button")
        self._field = page.get_by_label("Pack folder or address")
        page.set_default_timeout(TIMEOUT_MS)
        page.route_web_socket(re.compile("/tables/pairs/"), self._listen)

    def checks(self) -> list[tuple[int, Callable[[], str]]]:
        """Lists the checks by claim, in the order in which they build on each other."""
        return [
            (2, self._turn_a_card),
            (3, self._press_new_game),
            (4, self._type_a_pack),
            (5, self._press_cancel),
            (8, self._open_the_menu),
            (6, self._see_the_menu),
            (9, self._choose_new_game),
            (10, self._choose_a_bundled_pack),
            (11, self._choose_an_installed_pack),
            (7, self._see_the_packs),
            (1, self._see_the_window),
            (12, self._choose_the_folder),
        ]

    def _listen(self, route: WebSocketRoute) -> None:
        server = route.connect_to_server()

        def pass_on(message: str | bytes) -> None:
            move = json.loads(message).get("move")
            self._sent += [move] if move else []
            if move != {"do": "reveal"}:  # that would open a window on the user's screen
                server.send(message)

        route.on_message(pass_on)

    def _expect_sent(self, **move: Json) -> str:
        for _ in range(TIMEOUT_MS // 50):
            if move in self._sent:
                self._sent.clear()
                return f'the page sent the move "{move["do"]}"'
            self._page.wait_for_timeout(50)
        raise AssertionError(f"the page sent {self._sent}, not {move}")

    def _fact(self, name: str) -> Locator:
        return self._page.locator(f"[data-fact={name}] dd")

    def _button(self, name: str) -> Locator:
        return self._page.get_by_role("button", name=name, exact=True)

    def _menu(self, name: str) -> Locator:
        menu = self._page.get_by_role("menu", name=name, exact=True)
        if not menu.is_visible():
            parent = self._page if name == "Pairs" else self._menu("Pairs")
            parent.get_by_role("menuitem", name=name, exact=True).click()
        return menu

    def _turn(self, card: int) -> str:
        """Turns a card, and gives the name of its face."""
        self._cards.nth(card).click()
        self._expect_sent(do="flip", card=card)
        expect(self._cards.nth(card).locator("img")).to_be_visible()
        return (self._cards.nth(card).get_attribute("aria-label") or "").split(",")[0]

    def _turn_a_card(self) -> str:
        self._page.goto(self._url)
        self._button("Play").click()
        self._button("Pairs").click()
        expect(self._cards).to_have_count(16)
        self._turn(5)
        expect(self._cards.locator("img")).to_have_count(1)
        return 'a click on a card sent the move "flip" for that card, and it alone turned.'

    def _press_new_game(self) -> str:
        self._button("New Game").click()
        sent = self._expect_sent(do="new")
        expect(self._cards.locator("img")).to_have_count(0)
        return f"at a press of New Game {sent}, and the turned card went down."

    def _type_a_pack(self) -> str:
        self._turn(0)
        expect(self._button("Cancel")).to_be_hidden()
        self._field.fill(self._never_answers)
        assert self._sent == [], "typing alone sent a move"
        self._field.press("Enter")
        sent = self._expect_sent(do="open", text=self._never_answers)
        expect(self._page.locator(".message")).to_contain_text(f"Loading {self._never_answers}")
        return f"typing sent nothing; at Enter {sent} with the text, and a load began."

    def _press_cancel(self) -> str:
        self._button("Cancel").click()
        sent = self._expect_sent(do="cancel")
        expect(self._button("Cancel")).to_be_hidden()
        expect(self._cards.locator("img")).to_have_count(1)
        return f"Cancel showed only during the load; {sent}, and the turned card stayed."

    def _open_the_menu(self) -> str:
        (self._packs / "Inks").mkdir(parents=True)
        for colour in ("red", "blue"):
            Image.new("RGB", (8, 8), colour).save(self._packs / "Inks" / f"{colour}.png")
        self._menu("Pairs")
        return f"when the menu opened, {self._expect_sent(do='menu')}."

    def _see_the_menu(self) -> str:
        items = self._menu("Pairs").get_by_role("menuitem")
        expect(items).to_contain_text(["New Game", "Packs", "Open Packs Folder"])
        return (
            "the Pairs menu had New Game, the Packs submenu and Open Packs Folder, in that order."
        )

    def _choose_new_game(self) -> str:
        self._menu("Pairs").get_by_text("New Game").click()
        sent = self._expect_sent(do="new")
        expect(self._cards.locator("img")).to_have_count(0)
        return f"at the menu's New Game {sent}, and the turned card went down."

    def _choose_pack(self, name: str, source: str) -> str:
        self._menu("Packs").get_by_text(name).click()
        sent = self._expect_sent(do="pack", source=source)
        expect(self._fact("Pack")).to_have_text(name)
        return f"at {name} in the Packs submenu {sent} for it, and it was dealt."

    def _choose_a_bundled_pack(self) -> str:
        return self._choose_pack("Patterns", "bundled:patterns")

    def _choose_an_installed_pack(self) -> str:
        return self._choose_pack("Inks", str(self._packs / "Inks"))

    def _see_the_packs(self) -> str:
        packs = self._menu("Packs")
        expect(packs.get_by_role("menuitemcheckbox")).to_contain_text(
            ["Shapes", "Patterns", "Inks"]
        )
        expect(packs.get_by_role("menuitemcheckbox", checked=True)).to_contain_text(["Inks"])
        expect(packs.get_by_role("menuitemcheckbox", checked=True)).to_have_count(1)
        self._page.keyboard.press("Escape")
        return (
            "the submenu listed the bundled packs, then a new folder, and ticked the one in play."
        )

    def _see_the_window(self) -> str:
        expect(self._cards).to_have_count(4)
        for part in (*map(self._fact, ("Pack", "Moves", "Time", "Best")), self._field):
            expect(part).to_be_visible()
        names = [self._turn(card) for card in range(2)]
        if names[0] != names[1]:
            match = names.index(self._turn(2))
            self._turn(match)
            self._turn(1 - match)
        else:
            self._turn(2)
        self._cards.nth(3).click()
        result = self._page.get_by_role("region", name="Result")
        expect(result).to_contain_text(re.compile("2 pairs.*Inks.*Moves.*Time.*Best"))
        expect(result.get_by_role("button", name="New Game")).to_be_visible()
        expect(self._cards).to_have_count(0)
        return (
            "the window showed the pack's name, the counters, the grid and the pack field; after a"
            " game was won, the result and New Game stood in the grid's place."
        )

    def _choose_the_folder(self) -> str:
        self._menu("Pairs").get_by_text("Open Packs Folder").click()
        sent = self._expect_sent(do="reveal")
        return f"at Open Packs Folder {sent}. It was held back, so no file manager was opened."
