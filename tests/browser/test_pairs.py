"""Playing Pairs. `decktop prove` tests its places and menus in a browser too."""

import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.desktop import box
from tests.pairs.packs.samples import HEIC, filled, picture


class Game:
    def __init__(self, desktop):
        self.desktop, self.page = desktop, desktop.page
        self.cards = self.page.locator(".pairs-grid button")
        self.field = self.page.get_by_label("Pack folder or address")
        desktop.button("Pairs").click()
        expect(self.cards).to_have_count(16)

    def turn(self, card, press="click"):
        getattr(self.cards.nth(card), press)()
        return self.face(card)

    def face(self, card):
        expect(self.cards.nth(card)).not_to_have_attribute("data-state", "down")
        return self.cards.nth(card).get_attribute("aria-label").split(",")[0]

    def win(self, turn):
        """With a perfect memory. Gives the number of moves."""
        seen, unseen, moves = {}, list(range(self.cards.count())), 0
        while unseen:
            first = unseen.pop(0)
            face, moves = turn(first), moves + 1
            if face in seen:
                turn(seen.pop(face))
                continue
            second = unseen.pop(0)
            if (other := turn(second)) == face:
                continue
            seen[face] = first
            if other in seen:
                turn(seen.pop(other))
                turn(second)
                moves += 1
            else:
                seen[other] = second
        return moves

    def open(self, folder):
        self.field.fill(str(folder))
        self.field.press("Enter")

    def take_time(self):
        """So that a slow machine can read a mismatch before it turns back."""
        self.desktop.choose("Pairs", "Flip-Back Delay")
        self.page.get_by_role("menuitemcheckbox", name="4 seconds").click()

    def mismatch(self):
        while self.turn(0) == self.turn(1):
            self.desktop.button("New Game").click()
            expect(self.desktop.fact("Moves")).to_have_text("0")


def pack(folder, count, **manifest):
    folder.mkdir()
    faces = [{"name": f"<i>Ink</i> {n}", "image": f"{n}.png"} for n in range(count)]
    for n in range(count):
        Image.new("RGB", (30, 20), (n * 7, 0, 99)).save(folder / f"{n}.png")
    (folder / "pack.json").write_text(json.dumps({"name": "Inks", "faces": faces, **manifest}))
    return folder


def test_a_win_shows_its_result_and_its_best_survives_a_kill_and_a_damaged_file(visit, server):
    desktop = visit(server.start()).enter()
    game = Game(desktop)
    game.take_time()
    moves = game.win(game.turn)
    expect(desktop.page.get_by_role("region", name="Result")).to_contain_text(f"Moves{moves}Time")
    assert desktop.serious_axe_findings() == []
    server.kill()
    scores = server.data / "Pairs/scores.json"
    scores.write_text('{"version": 1, "pa')
    server.start()
    desktop.page.reload()
    expect(desktop.fact("Best")).to_contain_text(f"{moves} moves")
    for _ in range(300):
        if scores.exists() and "shapes" in scores.read_text():
            break
        desktop.page.wait_for_timeout(50)
    assert [entry["moves"] for entry in json.loads(scores.read_text())["packs"]] == [moves]


def test_a_best_is_kept_over_a_reload(desktop):
    game = Game(desktop)
    moves = game.win(game.turn)
    expect(desktop.fact("Best")).to_contain_text(f"{moves} moves")
    desktop.page.reload()
    expect(desktop.fact("Best")).to_contain_text(f"{moves} moves")


@pytest.mark.server_only("the site reads no folders")
def test_a_folder_is_won_by_keyboard_and_every_card_is_spoken(desktop, tmp_path):
    game, keys = Game(desktop), desktop.page.keyboard
    game.open(pack(tmp_path / "inks", 2))
    expect(desktop.fact("Pack")).to_have_text("Inks")
    keys.press("ArrowDown")

    def turn(card):
        for key in ["ArrowLeft"] * 3 + ["ArrowRight"] * card + ["Enter"]:
            keys.press(key)
        face = game.face(card)
        expect(desktop.page.get_by_role("log").locator("p").last).to_contain_text(face)
        return face

    game.win(turn)
    expect(desktop.page.get_by_role("log")).to_contain_text(
        re.compile(r"<i>Ink</i> \d. A pair! You won")
    )
    expect(desktop.page.get_by_role("region", name="Result").get_by_role("button")).to_be_focused()


def test_a_mismatch_turns_back_after_the_chosen_delay_and_leaves_no_trace(host, animated_desktop):
    desktop = animated_desktop
    game = Game(desktop)
    game.take_time()
    game.mismatch()
    expect(game.cards.locator("img").first).not_to_have_js_property("naturalWidth", 0)
    for ms, pictures in [(3999, 2), (1, 0)]:
        host.now_ms += ms
        # Any move has the table look at its clock, and this one changes no card.
        moves = desktop.api.get("tables/pairs/own").json()["moves"]
        move = {"after": moves, "move": {"do": "menu"}}
        view = desktop.api.post("tables/pairs/own/moves", json=move).json()["view"]
        assert sum(card["state"] == "up" for card in view["cards"]) == pictures
        expect(game.cards.locator("img")).to_have_count(pictures)
    desktop.settle()
    assert len({card.inner_html() for card in game.cards.all()}) == 1
    desktop.choose("Pairs", "Flip-Back Delay")
    expect(desktop.page.get_by_role("menuitemcheckbox", checked=True)).to_contain_text("4 seconds")


@pytest.mark.server_only("the site reads no folders")
def test_a_failed_pack_names_the_face_and_leaves_the_board(desktop, tmp_path):
    game, folder = Game(desktop), pack(tmp_path / "inks", 3)
    (folder / "1.png").write_text("not a picture")
    face = game.turn(3)
    game.open(folder)
    expect(desktop.message).to_contain_text("<i>Ink</i> 1")
    assert (game.face(3), game.cards.count()) == (face, 16)


def test_n_deals_at_once_and_the_game_that_it_ends_is_set_aside(desktop):
    game = Game(desktop)
    expect(game.cards.first).to_be_focused()
    game.take_time()
    game.turn(0)
    game.turn(1)
    desktop.page.keyboard.press("n")
    expect(desktop.fact("Moves")).to_have_text("0")
    expect(desktop.message).to_contain_text("kept in File > Games Set Aside")
    game.turn(0)
    expect(desktop.message).to_contain_text("Turn two cards")


@pytest.mark.server_only("the site reads no folders")
def test_a_pasted_folder_of_photos_is_dealt_without_its_bad_file(desktop, tmp_path):
    files = {"100APPLE/a.HEIC": HEIC, "100APPLE/b.jpg": picture(kind="JPEG"), "c.jpg": b"?"}
    game = Game(desktop)
    game.open(filled(tmp_path / "My Photos", files).as_uri())
    expect(game.cards).to_have_count(4)
    expect(desktop.message).to_contain_text("Left out c.jpg (the file is not a")


@pytest.mark.server_only("the site reads no folders")
def test_a_long_error_is_shown_whole_on_a_small_phone(phone, tmp_path):
    game = Game(phone)
    phone.page.set_viewport_size({"width": 360, "height": 640})
    game.open(filled(tmp_path / ("Holiday " * 9 + "photos"), {"a.jpg": b"?", "b.dng": b"?"}))
    expect(phone.message).to_contain_text("does not read DNG")
    words = phone.front.locator(".message p")
    assert words.evaluate("p => p.scrollHeight <= p.clientHeight")
    text, line = box(words), box(phone.front.locator(".message"))
    assert line["y"] <= text["y"] < text["y"] + text["height"] <= line["y"] + line["height"] <= 640


def test_the_packs_submenu_works_by_keyboard(desktop):
    Game(desktop)
    for key in ("F10", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown"):
        desktop.page.keyboard.press(key)
    assert desktop.serious_axe_findings() == []
    desktop.page.keyboard.press("Enter")
    expect(desktop.fact("Pack")).to_have_text("Patterns")


@pytest.mark.server_only("the site reads no folders")
def test_any_pack_fits_a_phone_and_takes_taps(phone, tmp_path):
    game = Game(phone)
    for pairs, columns in [(8, 4), (18, 6), (32, 8)]:
        game.open(pack(tmp_path / f"{pairs}", pairs, pairs=pairs, name=f"Inks {pairs}"))
        expect(phone.fact("Pack")).to_have_text(f"Inks {pairs}")
        first, end, last = (box(game.cards.nth(n)) for n in (0, columns - 1, 2 * pairs - 1))
        felt = box(phone.front.locator(".felt"))
        assert (end["y"], end["x"], first["width"]) == (first["y"], last["x"], first["height"])
        assert last["x"] + last["width"] <= 390
        assert last["y"] + last["height"] <= felt["y"] + felt["height"]
        game.turn(1, "tap")
        expect(game.cards.locator("img")).to_have_js_property("naturalWidth", 30)


def test_the_claims_window_lists_every_claim(desktop):
    Game(desktop)
    desktop.choose("Pairs", "Claims")
    expect(desktop.front.locator(".claim")).to_have_count(25)
    expect(desktop.front.locator(".claim-totals > *")).to_have_text(["22 proved", "3 tested"])
    assert desktop.serious_axe_findings() == []
