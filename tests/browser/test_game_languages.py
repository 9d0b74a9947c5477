"""Hitotsu, Make 24, Pairs and the guests' page in their readers' languages."""

import re
from unicodedata import normalize

import pytest
from playwright.sync_api import expect

from decktop import hitotsu
from tests.browser.hitotsu import Table, game_where, play_until
from tests.browser.unmarked import MADE_UP, unmarked

pytestmark = pytest.mark.server_only


def unmarked_with_menus(desktop, names=()):
    page, found = desktop.page, set()
    for title in page.get_by_role("menubar").get_by_role("menuitem").all():
        title.click()
        for parent in page.get_by_role("menu").first.locator("[aria-haspopup]").all():
            parent.hover()
            found.update(unmarked(page, names))
        found.update(unmarked(page, names))
        title.click()
    return sorted(found)


def test_every_word_of_hitotsu_is_marked(reader):
    names, front = ["Aki", "Bo", "Cleo"], reader.front
    reader.open("hitotsu")
    expect(front.locator(".seat-list")).to_be_visible()
    assert unmarked(front, names) == []
    front.locator(".hitotsu-new .default").click()
    table = Table(front.locator("hitotsu-table"))
    table.hand()
    assert reader.api.get("hitotsu/saved").json()["players"][0] == "You"
    assert unmarked_with_menus(reader, names) == []

    def can_go_out(game):
        return game.to_play == 0 and len(game.hands[0]) == 1 and hitotsu.hitotsu_playable(game)

    reader.api.post("hitotsu/saved", content=hitotsu.encode_hitotsu(game_where(can_go_out)))
    expect(table.cards).to_have_count(1)
    play_until(table.is_over, table)
    assert unmarked(front, names) == []


def test_every_word_of_make_24_is_marked(reader):
    page, field = reader.page, reader.front.locator(".make24-board input")
    reader.open("make24")
    field.fill("1 1")
    field.press("Enter")
    expect(reader.message).to_have_attribute("data-tone", "refusal")
    assert unmarked_with_menus(reader) == []
    reader.front.locator(".place").first.focus()
    for key in "hns":
        before = page.locator("body").inner_text()
        page.keyboard.press(key)
        expect(page.locator("body")).not_to_have_text(before, use_inner_text=True)
        assert unmarked(page) == []


def test_every_word_of_pairs_is_marked(reader, tmp_path):
    reader.open("pairs")
    cards = reader.front.locator(".pairs-grid button")
    for card in (cards.nth(0), cards.nth(1)):
        card.click()
        expect(card).not_to_have_attribute("data-state", "down")
    (folder := tmp_path / "1").mkdir()
    (folder / "1.png").touch()
    field = reader.front.locator(".mode-bar input")
    field.fill(str(folder))
    field.press("Enter")
    expect(reader.message).to_have_attribute("data-tone", "refusal")
    assert "(die Datei ist leer)" in normalize("NFKC", reader.message.inner_text())
    assert unmarked_with_menus(reader, [str(folder), "1.png"]) == []


def take_seat(guest, name):
    guest.page.locator("form input").fill(name)
    guest.page.locator("form button").click()


def test_every_word_of_a_shared_table_is_marked(reader, clocked, visit, share):
    party = share(clocked)
    guest = visit(party.link, phone=True, locale=MADE_UP)
    reader.open("hitotsu-shared", party.id)
    take_seat(guest, "you")
    expect(guest.page.locator("#notice")).not_to_be_empty()
    assert unmarked(guest.page) == []
    take_seat(guest, "A")
    expect(guest.page.locator("ol li")).to_have_count(2)
    expect(reader.front.locator(".roster bdi")).to_have_text("A")
    assert unmarked(guest.page) + unmarked_with_menus(reader) == []
    party.deal()
    Table(guest.page.locator("hitotsu-table")).hand()
    assert unmarked(guest.page) == []


def test_each_guest_has_their_own_language_and_keeps_their_seat_on_choosing_another(
    clocked, visit, share
):
    party = share(clocked)
    ann, ben = (visit(party.link, phone=True, locale=code) for code in ("de-AT", "ja"))
    take_seat(ann, "Ann")
    expect(ann.page.get_by_text("Warten aufs Geben")).to_be_visible()
    take_seat(ben, "Ann")
    expect(ben.page.get_by_role("alert")).to_have_text("「Ann」という名前はすでに使われています。")
    take_seat(ben, "Ben")
    expect(ann.page.get_by_text("Ben", exact=True)).to_be_visible()
    party.deal()
    tables = [Table(guest.page.locator("hitotsu-table")) for guest in (ann, ben)]
    expect(tables[0].news).to_contain_text("Runde 1 ist gegeben")
    expect(tables[1].news).to_contain_text("第1ラウンド")
    ben.page.get_by_label("言語").select_option(label="Français")
    expect(tables[1].element.locator(".near")).to_have_text(re.compile("Ben.*7 cartes"))
    assert [guest.page.locator("html").get_attribute("lang") for guest in (ann, ben)] == [
        "de",
        "fr",
    ]
