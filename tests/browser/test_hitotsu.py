"""Hitotsu on the desktop."""

import re

import pytest
from playwright.sync_api import expect

from decktop import hitotsu
from decktop.hitotsu import HITOTSU_PARTY, hitotsu_words
from tests.browser.desktop import BOXES
from tests.browser.hitotsu import Table, game_where, play_until

NEVER = 60_000


@pytest.fixture
def desktop(used_desktop):
    return used_desktop


def set_pace(desktop, computer_ms):
    url = "tables/hitotsu/own"
    moves = desktop.api.put(url, json={"setup": {}}).json()["moves"]
    move = {"do": "pace", "computerMs": computer_ms}
    assert desktop.api.post(f"{url}/moves", json={"after": moves, "move": move}).is_success


def open_table(desktop, computer_ms):
    set_pace(desktop, computer_ms)
    desktop.open("hitotsu")
    expect(desktop.button("Deal")).to_be_visible()
    return Table(desktop.front.locator("hitotsu-table"))


def import_file(desktop, content):
    with desktop.page.expect_file_chooser() as picker:
        desktop.choose("Game", "Import…")
    picker.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})


def sit_at(desktop, game, computer_ms=NEVER):
    set_pace(desktop, computer_ms)
    assert desktop.api.post("hitotsu/saved", content=hitotsu.encode_hitotsu(game)).is_success
    desktop.open("hitotsu")
    table = Table(desktop.front.locator("hitotsu-table"))
    expect(table.status).to_be_visible()
    desktop.settle()
    return table


def exported(desktop):
    with desktop.page.expect_download() as download:
        desktop.choose("Game", "Export")
    return hitotsu.decode_hitotsu(download.value.path().read_text("utf-8"))


def my_moves(game):
    return hitotsu.moves_for(game, 0)


def first_with(game, key):
    return next((move for move in my_moves(game) if key in move), None)


def card_of(table, move):
    return table.button(hitotsu_words(hitotsu.card_of_move(move))).first


@pytest.mark.parametrize("rules", ["Classic", "Party"])
def test_a_game_is_set_up_and_played_to_its_end(own_desktop, rules):
    desktop = own_desktop
    table = open_table(desktop, 0)
    desktop.button(rules).click()
    desktop.page.get_by_label("Seat 1 name").fill("<b>Ann</b>")
    desktop.page.get_by_label("Seats").select_option("3")
    desktop.button("Deal").click()
    expect(desktop.fact("Rules")).to_have_text(rules)
    play_until(table.is_over, table)

    game = exported(desktop)
    assert game.options == {"Classic": hitotsu.HITOTSU_CLASSIC, "Party": HITOTSU_PARTY}[rules]
    assert (game.phase, game.players[0], len(game.players)) == ("over", "<b>Ann</b>", 3)
    expect(table.status).to_contain_text(game.players[hitotsu.hitotsu_winners(game)[0]])
    expect(table.sheet.get_by_role("img")).to_have_count(sum(map(len, game.hands)))
    assert desktop.serious_axe_findings() == []


def test_the_hands_and_the_score_stay_on_show_before_the_next_deal(desktop):
    def can_go_out(game):
        return len(game.hands[0]) == 1 and first_with(game, "play") and game.hands[0][0][0] != "W"

    table = sit_at(desktop, game_where(can_go_out, size=500))
    table.cards.click()
    expect(table.status).to_contain_text("You win the hand")
    expect(table.sheet.get_by_role("row")).to_have_count(4)
    table.button("Next Hand").click()
    expect(desktop.fact("Hand")).to_have_text("2")
    expect(table.cards).to_have_count(7)


def test_only_playable_cards_glow_and_another_is_refused_in_words(desktop):
    game = game_where(lambda g: g.to_play == 0 and 0 < len(hitotsu.playable_for(g, 0)) < 3)
    table = sit_at(desktop, game)
    playable = hitotsu.playable_for(game, 0)
    expect(table.element.locator(".card.playable")).to_have_count(len(playable))
    other = hitotsu_words(next(card for card in game.hands[0] if card not in playable))
    table.button(other).first.click(force=True)
    expect(table.status).to_have_text(f"The {other} cannot be played now.")
    assert desktop.serious_axe_findings() == []


def test_a_wild_asks_for_its_colour_by_keyboard(desktop):
    game = game_where(lambda game: first_with(game, "colour"))
    table = sit_at(desktop, game)
    wild = card_of(table, first_with(game, "colour"))
    for _ in game.hands[0]:
        if not wild.evaluate("(card) => card.matches(':focus')"):
            desktop.page.keyboard.press("ArrowRight")
    for key in ("Enter", "Escape", "Enter", "g"):
        desktop.page.keyboard.press(key)
    expect(table.element.get_by_role("img", name="The colour is green")).to_be_visible()


def test_a_seven_asks_for_a_hand(desktop):
    game = game_where(lambda game: game.to_play == 0 and first_with(game, "swap"), HITOTSU_PARTY)
    table = sit_at(desktop, game)
    card_of(table, first_with(game, "swap")).click()
    table.element.get_by_role("button", name="Swap with Bo").click()
    expect(table.news).to_contain_text("You swap hands with Bo.")
    assert sorted(table.hand()) == sorted(map(hitotsu_words, game.hands[2]))


@pytest.mark.parametrize(("calls", "news", "left"), [(True, "You call", 1), (False, "forgot", 3)])
def test_the_call_saves_two_cards(desktop, calls, news, left):
    game = game_where(lambda g: first_with(g, "call") and not first_with(g, "colour"))
    table = sit_at(desktop, game)
    if calls:
        table.button("Hitotsu!").click()
    card_of(table, first_with(game, "call")).click()
    expect(table.news).to_contain_text(news)
    expect(table.cards).to_have_count(left)


def test_a_wild_draw_four_can_be_challenged(desktop):
    table = sit_at(desktop, game_where(lambda game: first_with(game, "challenge")))
    expect(table.element.locator(".pending")).to_have_text("+4")
    table.button("Challenge").click()
    expect(table.news).to_contain_text("You challenge")


def test_a_draw_card_is_stacked(desktop):
    def can_stack(game):
        return game.pending and first_with(game, "play") and not first_with(game, "colour")

    game = game_where(can_stack, HITOTSU_PARTY)
    table = sit_at(desktop, game)
    card_of(table, first_with(game, "play")).click()
    expect(table.element.locator(".pending")).to_have_text(f"+{game.pending + 2}")


def test_a_person_jumps_in(desktop):
    game = game_where(lambda g: first_with(g, "jump") and len(my_moves(g)) == 1, HITOTSU_PARTY)
    table = sit_at(desktop, game)
    desktop.page.keyboard.press("j")
    expect(table.news).to_contain_text("You jump in!")


def test_a_computer_jumps_in(desktop):
    game = game_where(lambda g: g.to_play == 0 and hitotsu.hitotsu_computer_jump(g), HITOTSU_PARTY)
    table = sit_at(desktop, game, computer_ms=0)
    expect(table.news).not_to_have_text(re.compile(r"^[^.]*\.$"))
    assert exported(desktop).moves[len(game.moves)] == hitotsu.hitotsu_computer_jump(game)


def test_two_people_pass_the_device_behind_a_curtain(desktop):
    game = game_where(lambda game: game.to_play == 1, computers=(False, False))
    table = sit_at(desktop, game)
    expect(table.element.get_by_text("Pass the device to Aki.")).to_be_visible()
    expect(table.cards).to_have_count(0)
    table.button("Show Aki’s cards").click()
    assert sorted(table.hand()) == sorted(map(hitotsu_words, game.hands[1]))
    play_until(table.button("Show your cards").is_visible, table)
    expect(table.cards).to_have_count(0)


def test_eight_seats_and_thirty_cards_fit_a_phone(phone):
    game = game_where(lambda g: len(g.hands[0]) >= 30, HITOTSU_PARTY, (False, *[True] * 7), 500)
    table = sit_at(phone, game)
    assert table.element.locator(".plate").count() == 8
    parts = table.element.locator(".plate, .hand button, .action, .stock")
    for part in parts.evaluate_all(BOXES):
        assert 0 <= part["left"] <= part["right"] <= 390
        assert 0 <= part["top"] <= part["bottom"] <= 844
    assert table.element.locator(".table").evaluate("(t) => t.scrollHeight <= t.clientHeight")
    assert min(card["width"] for card in table.cards.evaluate_all(BOXES)) >= 30


def test_eight_seats_can_be_told_apart_on_a_small_phone(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    game = game_where(
        lambda g: g.to_play == 0 and first_with(g, "swap"), HITOTSU_PARTY, (False, *[True] * 7), 500
    )
    table = sit_at(phone, game._replace(players=("You", *(f"Computer {n}" for n in range(1, 8)))))
    card_of(table, first_with(game, "swap")).click()
    names = table.element.locator(".name, .name *")
    expect(table.element.locator(".way")).to_have_count(7)
    assert names.evaluate_all("(all) => all.every((n) => n.scrollWidth <= n.clientWidth)")
    assert table.cut_off() == []


def test_a_new_deal_says_that_the_unfinished_game_is_kept(desktop):
    table = sit_at(desktop, game_where(lambda game: game.to_play == 0 and len(game.moves) > 3))
    desktop.button("Play Again").click()
    line = desktop.front.get_by_text("kept in File > Games Set Aside")
    expect(table.news).to_contain_text("is dealt")
    expect(line).to_be_visible()
    table.button("Draw").click()
    expect(line).to_be_hidden()


def test_a_finished_game_that_is_imported_only_says_who_won(desktop):
    game = hitotsu.start_hitotsu(1, ["You", "Aki"], 3, computers=[False, True])
    while game.phase != "over":
        game = hitotsu.play_hitotsu(game, hitotsu.hitotsu_computer(game))
    table = sit_at(desktop, game)
    expect(table.status).to_contain_text("the game!")
    expect(table.news).to_have_text("")


def test_a_game_waits_out_a_pause_and_a_restart(visit, server):
    desktop = visit(server.start()).enter()
    table = sit_at(desktop, game_where(lambda game: game.to_play == 0 and len(game.moves) > 9))
    hand = table.hand()
    desktop.page.keyboard.press("Escape")
    expect(table.cards.first).to_be_hidden()
    server.kill()
    server.start()
    desktop.page.reload()
    assert table.hand() == hand


def test_a_file_is_imported_and_one_that_does_not_read_changes_nothing(own_desktop):
    desktop, game = own_desktop, game_where(lambda game: game.to_play == 0)
    table = open_table(desktop, NEVER)
    import_file(desktop, hitotsu.encode_hitotsu(game).encode())
    hand = table.hand()
    assert sorted(hand) == sorted(map(hitotsu_words, game.hands[0]))
    import_file(desktop, hitotsu.encode_hitotsu(game).replace('"size":1', '"size":7').encode())
    expect(desktop.page.get_by_role("dialog")).to_contain_text("size")
    desktop.button("OK").click()
    assert table.hand() == hand


def test_a_played_card_flies_to_the_pile(animated_desktop):
    desktop = animated_desktop
    game = game_where(lambda g: first_with(g, "play") and not first_with(g, "colour"))
    table = sit_at(desktop, game)
    flies = """(table) => new Promise((seen) => {
      const look = () => table.shadowRoot.getAnimations().some(
        ({ effect }) => effect.target.matches(".card")) ? seen(true) : setTimeout(look);
      table.shadowRoot.querySelector(".hand button[aria-disabled=false]").click();
      look();
      setTimeout(() => seen(false), 10_000);
    })"""
    assert table.element.evaluate(flies)
