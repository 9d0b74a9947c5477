"""Positions that differ in one small fact are not taken for each other."""

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.solver.hints import hint
from tests.patience.designs import depot, design, load, play, step


def position(parts, win, **texts):
    win = {"kind": "expr", "when": win}
    cards = {name: [pile.split() for pile in text.split("|")] for name, text in texts.items()}
    return load(parts | {"winCondition": win}).start({"piles": cards})


def verdict(parts, win, **texts):
    return patience.solve(position(parts, win, **texts), effort=20_000, memory=16).verdict


def giver(name, **keys):
    return depot(name, acceptRule="none", **keys)


def taker(name, accept, **keys):
    return depot(name, acceptRule=accept, ejectRule="Locked", **keys)


def with_one_use_of_a_cell(*depots):
    once = [{"when": "!empty(depot)", "do": [step("set", name="used", to="true")]}]
    cell = depot("cell", acceptRule={"capacity": 1, "when": "!used"}, triggers=once)
    return design(*depots, cell, state={"used": False})


def test_a_called_suit_stays_with_its_pile():
    when = 'if(empty(depot), source == depot("cell"), source == depot("rest"))'
    rule = {"suit": "Same", "wildRank": "Two", "wildDeclares": "suit", "when": when}
    parts = with_one_use_of_a_cell(depot("a", repeat=3, acceptRule=rule), giver("rest"))
    for suit in ("Clubs", "Diamonds"):
        win = f"any(a, count(it) == 2 && bottom(it).suit == {suit})"
        assert verdict(parts, win, a="|2C|2D", rest="3H") == "won"


def test_it_counts_which_of_two_twins_at_the_bottom_is_face_up():
    down = {"build": {"direction": "Down"}}
    back = {"acceptFrom": ["cell"], **down}
    parts = with_one_use_of_a_cell(
        depot("a", repeat=2, acceptRule=back, ejectRule="FaceUp", autoFlipTop=True),
        taker("home", {"minCount": 2, **down}),
    )
    for suit in ("Hearts", "Diamonds"):
        assert verdict(parts, f"top(home).suit == {suit}", a="5c 4H|5c 4D") == "won"


def test_a_face_down_card_that_will_turn_up_counts_on_a_pile_that_none_leaves():
    turning = {"landFace": "Down", "uncoveredBy": ["cover"], "autoFlipUncovered": True}
    parts = design(
        giver("pair", repeat=2),
        giver("cover", uncoveredBy=["pair-1", "pair-2"]),
        taker("heap", {"acceptFrom": ["pair"]}, **turning),
        taker("home", {"acceptFrom": ["cover"]}),
    )
    for rank in ("Five", "Six"):
        assert verdict(parts, f"top(heap).rank == {rank}", pair="5C|6C", cover="KC") == "won"


def test_a_buried_face_down_card_counts_where_it_can_make_a_game_stuck():
    parts = design(
        giver("first", ejectRule="Any"),
        depot("cell", acceptRule={"acceptFrom": ["first"], "allowFaceDown": True}, landFace="Up"),
        taker("heap", {"acceptFrom": ["first", "cell"], "allowFaceDown": True}),
        giver("last", uncoveredBy=["first", "cell"]),
        taker("home", {"acceptFrom": ["last"]}, landUnder=True),
        depotOnly=True,
        lossCondition={"kind": "noLegalMoves"},
    )
    assert verdict(parts, "empty(last)", first="kc", last="AC") == "won"


def test_a_hint_promises_no_win_that_needed_a_card_to_come_another_way():
    parts = design(
        giver("first"),
        depot("detour", acceptRule={"acceptFrom": ["first"]}),
        taker("heap", {"acceptFrom": ["first", "detour"]}),
        giver("last", uncoveredBy=["first", "detour"]),
        taker("home", {"acceptFrom": ["last"]}),
    )
    game = position(parts, 'empty(last) && cameFrom(heap) == depot("first")', first="KC", last="AC")
    assert complete(hint(game._turn, game._past)).is_win
    game = play(game, "first>detour detour>heap")
    assert not complete(hint(game._turn, game._past)).is_win
