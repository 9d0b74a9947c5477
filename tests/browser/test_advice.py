"""The solver at the player's side."""

import re

import pytest
from playwright.sync_api import expect

from decktop import patience
from tests.patience.designs import STOCK, depot, design, step

HOME = depot(
    "home", "Foundation", col=3, acceptRule={"seed": "Ace", "build": {}}, ejectRule="Locked"
)


@pytest.fixture(scope="module")
def kept_options():
    """Unlike other modules' desktops, this one asks the solver by itself."""
    return {"advised": True}


@pytest.fixture
def desktop(used_desktop):
    yield used_desktop
    used_desktop.reset()


def trap(**keys):
    """The Ace must go home first: on the Three, it buries what it frees."""
    return design(
        depot("a", acceptRule="none", ejectRule="TopOnly"),
        depot("pit", col=1, ejectRule="Locked"),
        depot("stock", "Stock", offTable=True),
        HOME,
        decks=[{"suits": ["Hearts"], "ranks": ["Ace", "Two", "Three"]}],
        dealRules=[step("place", to="a", rank=rank) for rank in ("Three", "Two", "Ace")],
        winCondition={"kind": "allCardsIn", "depots": "Foundation"},
        **keys,
    )


def press(desktop, key, says):
    desktop.page.keyboard.press(key)
    expect(desktop.message).to_contain_text(says)


def view(desktop, name):
    return desktop.api.get(f"tables/patience/{name}").json()["view"]


def test_a_hint_is_the_librarys_and_its_arrow_goes_with_the_position(desktop):
    desktop.patience("klondike", 2)
    press(desktop, "m", "can be tapped")
    movable = [lift for lift in view(desktop, "klondike")["lifts"] if lift["targets"]]
    expect(desktop.front.locator(".hinted")).to_have_count(len(movable) + 1)
    desktop.button("Hint").click()
    expect(desktop.front.locator(".arrow")).to_be_visible()
    assert desktop.serious_axe_findings() == []
    served = desktop.api.post("patience/klondike/hint", timeout=60).json()
    assert served["move"] == patience.hint(patience.load("klondike").deal(2))
    desktop.page.keyboard.press("d")
    expect(desktop.front.locator(".arrow")).to_be_hidden()
    expect(desktop.front.locator(".hinted")).to_have_count(0)


def test_a_lost_game_is_undone_to_where_it_could_be_won_and_shown_from_there(desktop):
    desktop.own_design(trap())
    desktop.card("Ace of Hearts").click()
    for name in ("Two of Hearts", "Three of Hearts"):
        desktop.settle()
        desktop.card(name).drag_to(desktop.front.locator(".slot").nth(1), force=True)
    expect(desktop.fact("Moves")).to_have_text("3")
    press(desktop, "w", "Seeing every card: this game cannot be won.")
    desktop.button("Undo 2 Moves").click()
    expect(desktop.message).to_contain_text(re.compile("can be won|as good as won"))
    press(desktop, "s", "1 of 2: Two of Hearts to the Ace of Hearts.")
    desktop.button("Next").click()
    expect(desktop.message).to_contain_text("2 of 2")
    desktop.button("Back").click()
    expect(desktop.message).to_contain_text("1 of 2")
    desktop.message.get_by_text("Play", exact=True).click()
    expect(desktop.message).to_contain_text("keeps no record")


def test_finish_is_offered_and_keeps_the_record(desktop):
    desktop.own_design(trap())
    desktop.card("Ace of Hearts").click()
    desktop.button("Finish").click()
    expect(desktop.message).to_contain_text("You won!")


def test_play_for_me_goes_on_until_it_is_stopped(desktop):
    desktop.patience("freecell")
    press(desktop, "p", "The computer is playing")
    expect(desktop.fact("Moves")).not_to_have_text(re.compile("^[01]$"))
    desktop.button("Stop").click()
    expect(desktop.button("Stop")).to_be_hidden()
    desktop.page.wait_for_timeout(400)
    stopped = view(desktop, "freecell")
    desktop.page.wait_for_timeout(700)
    assert (view(desktop, "freecell")["moves"], stopped["keepsRecord"]) == (stopped["moves"], False)


def test_hints_that_a_design_turns_off_wait_to_be_asked_for(desktop):
    desktop.own_design(trap(planner=False))
    desktop.button("Hint").click()
    desktop.button("Turn Them On").click()
    expect(desktop.message).to_contain_text("Ace of Hearts to")


def test_the_outlook_can_be_always_on_and_the_days_deal_is_winnable(desktop):
    desktop.patience("tri-peaks")
    desktop.choose("Game", "Daily Deal")
    expect(desktop.message).to_contain_text("The deal for 20")
    desktop.choose("Options", "Always Say If I Can Win")
    expect(desktop.message).to_contain_text("Seeing every card: this game can be won.")


@pytest.mark.parametrize("is_possible", [True, False])
def test_winnable_deals_only(desktop, is_possible):
    dealing = [step("dealGroup", to="a", faceUp=3)]
    rules = trap() | {"dealRules": dealing if is_possible else trap()["dealRules"][::-1]}
    desktop.own_design(rules)
    desktop.choose("Options", "Winnable Deals Only")
    press(desktop, "n", "can be won" if is_possible else "No winnable deal could be found")
    if is_possible:
        press(desktop, "w", "this game can be won")


def test_a_difficulty_ranks_winnable_deals_by_the_search_they_took(desktop):
    found = [(11, 500), (12, 40), (13, 9000), (14, 70), (15, 800)]
    desktop.requests.hold("/deals", *({"deal": deal, "states": states} for deal, states in found))
    desktop.own_design(trap())
    for level, deal in {"Hard": 13, "Easy": 12, "Medium": 11}.items():
        desktop.choose("Options", "Their Difficulty")
        desktop.page.get_by_role("menuitemcheckbox", name=level).click()
        desktop.page.keyboard.press("n")
        expect(desktop.front.get_by_label("Deal number")).to_have_value(str(deal))


def test_the_outlook_is_asked_once_and_hides_neither_finish_nor_other_help(desktop):
    desktop.own_design(trap())
    desktop.card("Ace of Hearts").click()
    expect(desktop.button("Finish")).to_be_visible()
    for _ in range(7):
        desktop.page.keyboard.press("w")
    expect(desktop.message).to_contain_text("this game can be won")
    expect(desktop.button("Finish")).to_be_visible()
    assert desktop.requests.count("/outlook") == 1
    with desktop.requests.answered("/outlook"):
        desktop.choose("Options", "Always Say If I Can Win")
        desktop.page.keyboard.press("m")
    desktop.settle()
    expect(desktop.message).to_contain_text("can move")


@pytest.mark.parametrize(
    ("keys", "says"),
    [({}, "There is no useful move."), ({"winCondition": None}, "I found nothing")],
)
def test_a_hint_says_that_there_is_no_useful_move_only_if_it_is_sure(desktop, keys, says):
    rules = trap() | {"dealRules": [step("place", to="a-1", rank="Two")]} | keys
    rules["depots"][1]["acceptRule"] = "none"
    rules["depots"][0] = depot("a", repeat=2, row=1)
    desktop.own_design({key: value for key, value in rules.items() if value})
    press(desktop, "h", says)


def test_a_hint_names_the_piles_of_cards_that_have_twins(desktop):
    twins = design(
        depot("a", repeat=2, acceptRule="none"),
        {**HOME, "repeat": 2},
        decks=[{"suits": ["Spades"], "ranks": ["Ace"]}] * 2,
        dealRules=[step("dealGroup", to="a", faceUp=1)],
        winCondition={"kind": "allCardsIn", "depots": "Foundation"},
    )
    desktop.own_design(twins)
    press(desktop, "h", re.compile(r"Ace of Spades from column \d to foundation \d"))


def test_a_hint_says_why_on_the_table_and_aloud(desktop):
    desktop.patience("clock")
    desktop.page.keyboard.press("h")
    says = re.compile(r"Turns up a card\. \w+ of \w+ to (\d+ o’clock|Kings)\.")
    expect(desktop.message).to_have_text(says)
    expect(desktop.page.get_by_role("log")).to_contain_text(says)


def test_a_win_that_depends_on_a_reshuffle_says_so(desktop):
    """The Ace is dealt under the Two, and only a shuffle can bring it out."""
    again = [
        step("gather", from_="a", to="stock"),
        step("shuffle", depot="stock"),
        step("dealGroup", to="a", faceUp=3),
    ]
    rules = trap(redealRules=again, maxRedeals=20)
    rules["dealRules"].reverse()
    rules["depots"][1:3] = [{**STOCK, "col": 1}]
    desktop.own_design(rules)
    desktop.choose("Options", "Winnable Deals Only")
    press(desktop, "n", "the win may depend on foreseeing the reshuffles.")
    press(desktop, "w", "the win depends on a reshuffle.")
