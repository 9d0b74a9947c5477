"""Playing Patience with mouse, finger and keyboard."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from decktop import patience
from decktop.patience.cards import RANK_NAMES
from tests.browser.desktop import BOXES, box, centre
from tests.patience.test_catalogue import WINS

RANKS = dict(zip("A23456789TJQK", RANK_NAMES, strict=True))
SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
DESIGN_NUMBERS = itertools.count(1)


@pytest.fixture
def desktop(used_desktop):
    return used_desktop


def spoken(code):
    return f"{RANKS[code[0]]} of {SUITS[code[1]]}"


def gap(cell):
    row, column = divmod(int(cell.removeprefix("cell-")) - 1, 13)
    return f"row {row + 1}, column {column + 1}, empty"


def edge(locator):
    """A point on the part of a card that shows in a column."""
    rectangle = box(locator)
    return rectangle["x"] + rectangle["width"] / 2, rectangle["y"] + 8


def laid_out(*depots, **keys):
    """A design whose deal puts the cards listed under each depot's "cards" there."""
    steps = [
        {"kind": "place", "to": depot["name"], "rank": code[0], "suit": SUITS[code[1]]}
        for depot in depots
        for code in depot.pop("cards", "").split()
    ]
    stock = {"type": "Stock", "offTable": True}
    name = f"Own {next(DESIGN_NUMBERS)}"  # so that it has a table of its own
    return {"name": name, "depots": [*depots, stock], "dealRules": steps, **keys}


def top_card(game, pile):
    group, number = pile.rsplit("-", 1)
    return spoken(game.position()["piles"][group][int(number) - 1][-1])


def test_a_game_is_won_by_mouse_from_the_deal(desktop):
    deal, moves = WINS["fourteen-out"]
    desktop.patience("fourteen-out", deal)
    game = patience.load("fourteen-out").deal(deal)
    for count, move in enumerate(moves, 1):
        desktop.drag(*(centre(desktop.card(top_card(game, pile))) for pile in move.split(">")))
        game = game.play(move)
        expect(desktop.fact("Moves")).to_have_text(str(count))
    expect(desktop.message).to_contain_text("You won!")


def test_gaps_is_redealt_and_won_by_mouse(animated_desktop):
    desktop, (deal, moves) = animated_desktop, WINS["gaps"]
    last_redeal = len(moves) - moves[::-1].index("stock") - 1
    table, text = "tables/patience/gaps", patience.catalogue()["gaps"].read_text("utf-8")
    desktop.api.put(table, json={"setup": {"design": text}})
    head_start = [{"do": "play", "move": move} for move in moves[:last_redeal]]
    for after, move in enumerate([{"do": "new", "deal": deal}, *head_start]):
        desktop.api.post(f"{table}/moves", json={"after": after, "move": move}).raise_for_status()
    desktop.open("patience", "gaps")
    desktop.wait_for_clock("patience/gaps", is_running=True)
    desktop.settle()
    slots = desktop.front.locator(".slot:not([aria-label^=Redeal])").evaluate_all(BOXES)
    cells = {
        f"cell-{number}": (slot["x"] + slot["width"] / 2, slot["y"] + slot["height"] / 2)
        for number, slot in enumerate(slots, 1)
    }
    for count, move in enumerate(moves[last_redeal:], last_redeal + 1):
        if move == "stock":
            desktop.page.mouse.click(*centre(desktop.card("Redeal, empty")))
        else:
            desktop.drag(*map(cells.get, move.split(">")))
        expect(desktop.fact("Moves")).to_have_text(str(count))
    expect(desktop.message).to_contain_text(f"You won! Score 48, {len(moves)} moves")
    expect(desktop.fact("Redeals")).to_have_text(str(2 - moves.count("stock")))
    expect(desktop.front.locator(".celebration .card").first).to_be_attached()


def test_a_touch_on_a_gap_fetches_its_card_or_offers_a_choice(phone):
    design, touch = patience.load("gaps"), phone.page.touchscreen.tap
    game = next(g for g in map(design.deal, range(1, 99)) if not g.position()["piles"]["cell"][0])
    phone.patience("gaps", int(re.search(r"deal (\d+)", str(game))[1]))
    first = centre(phone.card(gap("cell-1")))
    touch(*first)
    expect(phone.message).to_contain_text("4 cards can go there")
    expect(phone.front.locator(".card.target")).to_have_count(4)
    touch(*centre(phone.card("Two of Hearts")))
    expect(phone.fact("Moves")).to_have_text("1")
    phone.settle()
    assert centre(phone.card("Two of Hearts")) == pytest.approx(first)

    source, target = next(
        m.split(">") for m in game.legal_moves() if m[0] == "c" and int(m.split("-")[-1]) % 13 > 2
    )
    (card,) = game.position()["piles"]["cell"][int(source[5:]) - 1]
    place = centre(phone.card(gap(target)))
    touch(*place)
    expect(phone.page.get_by_role("log")).to_contain_text(f"{spoken(card)} to row")
    phone.settle()
    assert centre(phone.card(spoken(card))) == pytest.approx(place)


def test_a_finger_drags_a_card(phone):
    phone.patience("klondike")
    start, end = centre(phone.card("Two of Clubs")), centre(phone.card("Three of Diamonds"))
    screen = phone.page.context.new_cdp_session(phone.page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(phone.page.get_by_role("log")).to_contain_text("Two of Clubs to column 3. Turned up")


def under_cursor(desktop):
    return desktop.page.evaluate(
        "document.getElementById(document.activeElement.getAttribute('aria-activedescendant'))"
        ".ariaLabel"
    )


def test_golf_is_won_by_keyboard_alone(visit, host):
    deal, moves = WINS["golf"]
    desktop = visit(host)
    keys, game = desktop.page.keyboard, patience.load("golf").deal(deal)
    expect(desktop.button("Play")).to_be_focused()
    keys.press("Enter")
    expect(desktop.button("Patience")).to_be_visible()
    keys.press("o")
    expect(desktop.page.get_by_label("Search games")).to_be_focused()
    keys.type("golf\n")
    expect(desktop.front.get_by_role("application")).to_be_focused()
    desktop.settle()
    keys.type(f"#{deal}\n")
    expect(desktop.page.get_by_role("log")).to_contain_text(f"deal {deal}.")
    last_pile = ""
    for count, move in enumerate(moves, 1):
        if move == "stock":
            keys.press("d")
        else:
            pile = move.partition(">")[0]
            way = "ArrowLeft" if pile < last_pile else "ArrowRight"
            for _ in range(10):
                if under_cursor(desktop) == top_card(game, pile):
                    break
                keys.press(way)
            keys.press("Enter")
            last_pile = pile
        game = game.play(move)
        expect(desktop.fact("Moves")).to_have_text(str(count))
    expect(desktop.page.get_by_role("log")).to_contain_text("You won!")


def test_the_keyboard_carries_a_buried_card_to_a_chosen_target(desktop):
    desktop.own_design(
        laid_out(
            {"type": "Tableau", "name": "left", "cards": "9S 8H 7C"},
            {"type": "Tableau", "name": "middle", "col": 1},
            {"type": "Tableau", "name": "right", "col": 2},
        )
    )
    for key in ("ArrowUp", "Space"):
        desktop.page.keyboard.press(key)
    expect(desktop.front.locator(".chosen")).to_have_count(2)
    desktop.page.keyboard.press("ArrowRight")
    assert under_cursor(desktop) == "column 3, empty"
    desktop.page.keyboard.press("Space")
    expect(desktop.page.get_by_role("log")).to_contain_text(
        "Eight of Hearts, Seven of Clubs to column 3"
    )


def test_a_drag_lights_its_targets_and_lands_on_the_legal_one_it_overlaps(desktop):
    desktop.patience("klondike")
    (x, y), pitch = (
        centre(desktop.card("Three of Diamonds")),
        box(desktop.card("Two of Clubs"))["width"],
    )
    desktop.drag(centre(desktop.card("Two of Clubs")), (x + 0.85 * pitch, y), drop=False)
    expect(desktop.front.locator(".target")).to_have_attribute("aria-label", "Three of Diamonds")
    desktop.page.mouse.up()
    expect(desktop.page.get_by_role("log")).to_contain_text("Two of Clubs to column 3")


def test_a_refused_drop_goes_back_with_the_reason_in_the_players_language(visit, host):
    desktop = visit(host, locale="it-CH").enter()
    rule = {"when": "card.rank == Ace", "reason": "$why"}
    desktop.own_design(
        laid_out(
            {"type": "Reserve", "name": "mine", "cards": "5H"},
            {"type": "Foundation", "name": "home", "col": 2, "label": "$home", "acceptRule": rule},
            text={"why": "Aces only", "home": "Home"},
            translations={"it": {"why": "<b>Assi</b> soltanto", "home": "Casa"}},
        )
    )
    start = centre(desktop.card("Five of Hearts"))
    desktop.drag(start, centre(desktop.card("Casa, empty")))
    expect(desktop.message).to_contain_text("<b>Assi</b> soltanto")
    desktop.settle()
    assert centre(desktop.card("Five of Hearts")) == pytest.approx(start)


def test_a_tap_prefers_a_foundation_then_a_build_and_a_double_click_moves_one_card(desktop):
    down = {"build": {"direction": "Down"}}
    desktop.own_design(
        laid_out(
            {"type": "Waste", "name": "waste", "cards": "KC 5H AS", "acceptRule": "none"},
            {"type": "Tableau", "name": "space", "col": 1, "acceptRule": down},
            {"type": "Tableau", "name": "six", "col": 2, "cards": "6C", "acceptRule": down},
            {"type": "Foundation", "name": "home", "col": 3, "acceptRule": {"rankIs": "Ace"}},
        )
    )
    waste, log = centre(desktop.card("Ace of Spades")), desktop.page.get_by_role("log")
    desktop.page.mouse.dblclick(*waste)
    expect(log).to_contain_text("Ace of Spades to foundation")
    desktop.settle()
    expect(desktop.fact("Moves")).to_have_text("1")
    desktop.page.mouse.click(*waste)
    expect(log).to_contain_text("Five of Hearts to column 2")
    desktop.page.mouse.click(waste[0], waste[1] + 30)
    expect(log).to_contain_text("King of Clubs to column 1")


def test_a_double_click_spends_one_redeal(desktop):
    desktop.patience("gaps")
    desktop.page.mouse.dblclick(*centre(desktop.card("Redeal, empty")))
    expect(desktop.fact("Moves")).to_have_text("1")
    desktop.settle()
    expect(desktop.fact("Redeals")).to_have_text("1")


def test_holding_a_covered_card_shows_it_whole_and_moves_nothing(desktop):
    desktop.patience("yukon")
    king, on_top = (
        desktop.card("King of Spades"),
        "([x, y]) => document.elementFromPoint(x, y).closest('.card').ariaLabel",
    )
    assert desktop.page.evaluate(on_top, centre(king)) != "King of Spades"
    desktop.page.mouse.move(*edge(king))
    desktop.page.mouse.down()
    expect(king).to_have_class(re.compile("shown-whole"))
    assert desktop.page.evaluate(on_top, centre(king)) == "King of Spades"
    desktop.page.mouse.up()
    expect(king).not_to_have_class(re.compile("shown-whole"))
    expect(desktop.fact("Moves")).to_have_text("0")


def test_undo_takes_back_an_accidental_new_game(desktop):
    desktop.patience("klondike", 77)
    desktop.page.keyboard.type("ddn")
    expect(desktop.front.get_by_label("Deal number")).not_to_have_value("77")
    desktop.button("Undo").click()
    expect(desktop.front.get_by_label("Deal number")).to_have_value("77")
    expect(desktop.fact("Stock")).to_have_text("22")


def test_a_deal_number_that_is_no_number_is_refused(desktop):
    desktop.patience("golf")
    desktop.page.keyboard.type("#12x\n")
    expect(desktop.message).to_contain_text("A deal number is a whole number")


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ({}, "No moves left."),
        ({"depotOnly": True, "lossCondition": {"kind": "noLegalMoves"}}, "This game is lost."),
    ],
)
def test_the_end_is_said_plainly(desktop, ending, words):
    source = {"type": "Reserve", "name": "last", "cards": "5H", "acceptRule": "none"}
    sink = {"type": "Waste", "name": "waste", "col": 1, "ejectRule": "Locked"}
    desktop.own_design(laid_out(source, sink, **ending))
    desktop.card("Five of Hearts").click()
    expect(desktop.message).to_contain_text(words)
    expect(desktop.page.get_by_role("log")).to_contain_text(words)


def test_a_wild_asks_for_a_suit_and_the_call_shows(desktop):
    eights = {"follow": True, "wildRank": 8, "wildDeclares": "suit"}
    desktop.own_design(
        laid_out(
            {"type": "Hand", "name": "hand", "cards": "2C 8S", "acceptRule": "none"},
            {"type": "Waste", "name": "pile", "col": 3, "cards": "5D", "acceptRule": eights},
        )
    )
    desktop.card("Eight of Spades").click()
    desktop.button("Hearts").click()
    expect(desktop.front.get_by_role("img", name="Hearts called")).to_be_visible()


def test_a_loose_fan_is_sorted_without_a_move(desktop):
    desktop.own_design(
        laid_out({"type": "Hand", "name": "hand", "cards": "2C 3C 4C", "fanDirection": "Right"})
    )
    two, four = desktop.card("Two of Clubs"), desktop.card("Four of Clubs")
    desktop.drag((box(two)["x"] + 8, centre(two)[1]), centre(four))
    desktop.settle()
    assert centre(two)[0] > centre(four)[0]
    expect(desktop.fact("Moves")).to_have_text("0")


def test_readouts_follow_the_game_and_aids_can_be_hidden(own_desktop):
    desktop = own_desktop
    desktop.own_design(
        laid_out(
            {"type": "Reserve", "name": "mine", "cards": "5H 8D", "acceptRule": "none"},
            {"type": "Foundation", "name": "home", "col": 1},
            properties={"held": "count(it)", "begun": "!empty(home)"},
            readouts=[
                {"show": "held", "at": "mine", "label": "Left"},
                {"show": "begun", "at": "home", "label": "Begun", "aid": True},
            ],
            aids={"pairSum": 13},
        )
    )
    readouts = desktop.front.locator(".readout")
    desktop.card("Eight of Diamonds").click()
    expect(readouts).to_have_text(["Left1", "Begun"])
    expect(readouts.get_by_role("img", name="yes")).to_be_visible()
    expect(desktop.front.locator(".partner")).to_have_count(2)
    desktop.choose("Options", "Design's Aids")
    expect(readouts).to_have_text(["Left1"])
    expect(desktop.front.locator(".partner")).to_have_count(0)


def test_escape_puts_a_lifted_card_back_and_only_then_pauses(desktop):
    desktop.own_design(
        laid_out(
            {"name": "a", "type": "Tableau", "cards": "5H"}, {"name": "b", "type": "Cell", "col": 1}
        )
    )
    body, lifted = desktop.page.locator("body"), desktop.front.locator(".card.chosen")
    desktop.page.keyboard.press("Space")
    expect(lifted).to_have_count(1)
    desktop.page.keyboard.press("Escape")
    expect(lifted).to_have_count(0)
    expect(body).not_to_have_class(re.compile("away"))
    desktop.page.keyboard.press("Escape")
    expect(body).to_have_class(re.compile("away"))
    desktop.button("Resume").click()


def test_a_move_that_is_cut_short_says_so(desktop):
    bump = {"kind": "set", "name": "n", "to": "n + 1"}
    loop = {"kind": "each", "depots": "a", "while": "n < 1500", "do": [bump]}
    pile = {"name": "a", "type": "Tableau", "cards": "5H", "actions": [{"do": [loop]}]}
    desktop.own_design(laid_out(pile, state={"n": 0}))
    desktop.card("Five of Hearts").click()
    expect(desktop.message).to_contain_text('Move cut short: a "while" was stopped')


def test_an_empty_pile_shows_the_rank_and_the_suit_that_it_wants(desktop):
    wants = {"a": {"seed": "Ace"}, "b": {"suitIs": "Hearts"}, "c": {"seed": 2, "suitIs": "Clubs"}}
    piles = [
        {"name": name, "type": "Foundation", "col": col, "acceptRule": rule}
        for col, (name, rule) in enumerate(wants.items(), 1)
    ]
    desktop.own_design({"name": "Marks", "depots": [{"type": "Stock"}, *piles]})
    slots = desktop.front.locator(".slot").all()
    assert [slot.locator("svg").count() for slot in slots] == [0, 1, 1, 2]
