"""Plays the static site in Firefox and WebKit. pytest runs this file only when it is named."""

import re
import time

import pytest

from tests import webdriver
from tests.browser.hitotsu import OFFERS
from tests.static_site import FileHost, built_site

ENTER = "\ue007"
WITHIN_S = 90
# What is in sight, on the page and at Hitotsu's table.
LOOK = """(selector) => {
  const tables = [...document.querySelectorAll("hitotsu-table")].map((it) => it.shadowRoot);
  return [document, ...tables].flatMap((root) => [...root.querySelectorAll(selector)])
    .map((part) => [part.ariaLabel ?? part.textContent, part.getBoundingClientRect().toJSON()])
    .filter(([, box]) => box.width);
}"""
IS_STILL = """() => {
  const tables = [...document.querySelectorAll("hitotsu-table")].map((it) => it.shadowRoot);
  return [document, ...tables].every((root) => !root.getAnimations().length);
}"""
WATCH_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}"""


class Player:
    def __init__(self, tab):
        self.tab = tab

    def visit(self, link):
        self.tab.go("about:blank")
        self.tab.go(link)
        self.tab.call(WATCH_ERRORS)

    def go_away_and_back(self):
        self.tab.go("about:blank")
        self.tab.back()

    def until(self, get, wanted):
        deadline = time.monotonic() + WITHIN_S
        while not (found := get()):
            if time.monotonic() > deadline:
                page = self.tab.call("() => [document.body.innerText, window.errors]")
                pytest.fail(f"waited in vain for {wanted}; the page has {page}")
            time.sleep(0.2)
        return found

    def names(self, selector):
        return [name for name, _ in self.tab.call(LOOK, selector)]

    def see(self, selector, name=".*"):
        """Waits for a part whose name matches, and gives its box."""

        def find():
            parts = self.tab.call(LOOK, selector)
            return next((box for text, box in parts if re.fullmatch(name, text, re.S)), None)

        return self.until(find, f"{selector} {name}")

    def click(self, selector, name=".*"):
        self.see(selector, name)
        self.until(lambda: self.tab.call(IS_STILL), "the cards to come to rest")
        box = self.see(selector, name)
        # Near its corner, which shows even in a fan.
        place = {"x": int(box["x"] + 8), "y": int(box["y"] + 8)}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointerMove", **place}, *presses]
        self.tab.act({"type": "pointer", "id": "mouse", "actions": actions})

    def type(self, text):
        actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.tab.act({"type": "key", "id": "keyboard", "actions": actions})

    def fact(self, name, value):
        self.see(f".front [data-fact={name}] dd", value)

    def open(self, title):
        self.click(".icons button", title)
        self.see("decktop-window.front", title)

    def close(self):
        self.click(".front button", "Close")

    def faults(self):
        return [*self.tab.call("() => window.errors ?? []"), *self.names("[role=alert], dialog")]


def play_klondike(player):
    player.open("Patience")
    player.click(".front input[type=search]")
    player.type(f"klondike{ENTER}")
    player.fact("Stock", "24")
    player.click(".front input[aria-label='Deal number']")
    player.tab.call("() => document.activeElement.select()")
    player.type(f"1{ENTER}")
    player.see("#announcer", r".*deal 1\..*")
    player.click(".front .card", "Two of Clubs")
    player.see("#announcer", ".*Two of Clubs to column 3.*")
    player.type("dd")
    player.fact("Moves", "3")
    ask_for_a_hint(player)


def play_on(player, moves):
    player.fact("Moves", str(moves))
    player.type("d")
    player.see("body:not(.starting)")
    player.fact("Moves", str(moves + 1))
    assert player.faults() == []


def ask_for_a_hint(player):
    player.click(".front button", "Hint")
    player.see(".front .arrow")


def play_make_24(player):
    player.open("Make 24")
    player.click(".front .places button")
    player.click(".front .signs button", "plus")
    player.click(".front .places button:nth-child(2)")
    player.see(".front .working li", r".*\+.*=.*")
    return player.names(".front .places button")


def play_pairs(player):
    player.open("Pairs")
    player.click(".pairs-grid [data-state=down]")
    is_drawn = "() => document.querySelector('.pairs-grid img')?.naturalWidth"
    player.until(lambda: player.tab.call(is_drawn), "a picture")
    player.click(".pairs-grid [data-state=down]")
    player.fact("Moves", "1")


def play_hitotsu(player):
    player.open("Hitotsu")
    player.click(".front button", "Deal")
    return play_turns(player)


def play_turns(player):
    """Plays a few turns of Hitotsu among computers, and gives the hand as it is at the next."""

    def next_offer():
        return (
            None if player.names("[aria-busy=true]") else next(filter(player.names, OFFERS), None)
        )

    for _ in range(3):
        offer = player.until(next_offer, "a turn")
        before = player.names(".hand button, .way, .bar .action")
        player.click(offer)
        player.until(
            lambda b=before: player.names(".hand button, .way, .bar .action") != b, "a move"
        )
    player.until(next_offer, "a turn")
    return player.names(".hand button")


@pytest.mark.parametrize("browser", [webdriver.firefox, webdriver.webkit])
def test_four_games_are_played_kept_and_played_on_offline(browser, tmp_path):
    with FileHost(built_site()) as site, browser(tmp_path) as tab:
        player = Player(tab)
        player.visit(site.link)
        player.see("button", "Play")
        assert player.faults() == []
        player.click("button", "Play")
        cards = play_make_24(player)
        player.close()
        play_pairs(player)
        player.close()
        hand = play_hitotsu(player)
        player.close()
        play_klondike(player)
        is_installed = "() => Boolean(navigator.serviceWorker.controller)"
        player.until(lambda: tab.call(is_installed), "the service worker")
        assert player.faults() == []

        player.go_away_and_back()
        play_on(player, 3)
        site.is_down = True
        player.visit(site.link)
        play_on(player, 4)
        ask_for_a_hint(player)
        player.close()
        player.close()

        player.open("Make 24")
        player.until(lambda: player.names(".front .places button") == cards, cards)
        player.close()
        player.open("Pairs")
        player.fact("Moves", "1")
        player.close()
        player.open("Hitotsu")
        player.until(lambda: player.names(".hand button") == hand, hand)
        assert player.faults() == []


@pytest.mark.parametrize("browser", [webdriver.firefox, webdriver.webkit])
def test_hitotsu_is_played_in_a_page_of_another_origin(browser, tmp_path):
    with (
        FileHost(built_site()) as site,
        FileHost({"index.html": b"<!doctype html><title>Host</title><div id=here></div>"}) as other,
        browser(tmp_path) as tab,
    ):
        site.headers["Access-Control-Allow-Origin"] = "*"
        player = Player(tab)
        player.visit(other.link)
        mount = "async (url) => { (await import(url)).mountHitotsu(here, { seed: 1 }) }"
        tab.call(mount, f"{site.link}embed/hitotsu.js")
        play_turns(player)
        assert player.faults() == []
