"""Rules that can never work, and designs that have no move or cost too much."""

import json

import pytest

from tests.patience.commands import command_line  # noqa: F401
from tests.patience.designs import STOCK, depot, design, errors, load, step

A = depot("a")
TURN_UP = step("flipTop", depot="stock")
OPEN_STOCK = depot("stock", "Stock", acceptRule="none")


def warned(source):
    return [warning.path for warning in load(source).warnings]


def deal_if(condition):
    return step("dealGroup", to="a", faceUp=1, when=condition)


@pytest.mark.parametrize(
    "condition",
    [
        "top(stock).rank == Ace",
        "bottom(Stock).color == Red",
        "any(c in stock, c.suit == Hearts)",
        "let c = top(stock); value(c) > 3",
        "sum(stock) > 3",
        "stock.isRed",
        "poker(stock) > 0",
    ],
)
def test_reading_a_face_that_the_deal_has_not_turned_up(condition):
    keys = {"properties": {"isRed": "top(it).color == Red"}}
    assert warned(design(A, dealRules=[deal_if(condition), TURN_UP], **keys)) == [
        "dealRules[0].when"
    ]
    assert warned(design(A, dealRules=[TURN_UP, deal_if(condition)], **keys)) == []
    in_a_loop = step("each", depots="a", while_="count(a) < 3", do=[deal_if(condition), TURN_UP])
    assert warned(design(A, dealRules=[in_a_loop], **keys)) == []


def test_a_step_is_told_of_next_and_reads_the_card_with_it():
    def dealing(amount):
        return load(design(A, dealRules=[step("dealGroup", to="a", faceUp=amount)]))

    (warning,) = dealing("top(stock).value").warnings
    assert (warning.path, "next(...)" in warning.message) == ("dealRules[0].faceUp", True)
    assert dealing("next(stock).value").warnings == ()


def test_reading_a_face_that_play_never_turns_up():
    def drawing(**keys):
        draw = {"to": "a", "when": "top(depot).rank != King"}
        return design(A, {**STOCK, "draw": draw, **keys})

    assert warned(drawing()) == ["depots[1].draw.when"]
    assert warned(drawing(autoFlipTop=True)) == []
    assert warned(drawing(triggers=[{"do": [step("move", from_="a", to="@self")]}])) == []
    assert warned(design(A, scoring={"value": "sum(faceDown(a))"})) == ["scoring.value"]


@pytest.mark.parametrize(
    ("taker", "stock", "why"),
    [
        ({}, STOCK, '"stock" is "Locked"'),
        ({}, {**OPEN_STOCK, "ejectRule": "FaceUp"}, "never has one"),
        ({"acceptRule": "none"}, OPEN_STOCK, "takes no cards"),
        ({"acceptRule": {"acceptFrom": "Waste"}}, OPEN_STOCK, "leaves out"),
        ({"acceptRule": {"seedNone": True}}, OPEN_STOCK, "when it is empty"),
        ({"acceptRule": {"buildDown": True}}, OPEN_STOCK, '"allowFaceDown"'),
    ],
)
def test_a_refill_that_can_never_move_a_card(taker, stock, why):
    (warning,) = load(design(depot("a", autoRefill=["stock"], **taker), stock)).warnings
    assert (warning.path, why in warning.message) == ("depots[0].autoRefill[0]", True)


def test_a_send_that_can_never_move_a_card():
    assert warned(design(depot("a", autoSend="Stock"))) == ["depots[0].autoSend"]
    assert warned(design(depot("b", autoSend=["a"], ejectRule="Locked"), A)) != []


def test_a_send_of_single_cards_to_a_depot_that_needs_several():
    def sending(eject):
        home = depot("home", "Foundation", acceptRule={"minCount": 13})
        return warned(design(depot("a", autoSend="Foundation", ejectRule=eject), home))

    assert (sending("TopOnly"), sending("FaceUp")) == (["depots[0].autoSend"], [])


@pytest.mark.parametrize(
    ("keys", "path", "why"),
    [
        ({"acceptRule": {"emptyOnly": True, "seedNone": True}}, "acceptRule", "only while"),
        ({"acceptRule": {"minCount": 4, "capacity": 3}}, "acceptRule.minCount", "no more than 3"),
        ({"acceptRule": {"minCount": 2, "single": True}}, "acceptRule.minCount", "no more than 1"),
        ({"acceptRule": {"seed": "King"}}, "acceptRule.seed", "no King"),
        ({"acceptRule": {"rankIs": 9}}, "acceptRule.rankIs", "no Nine"),
        ({"acceptRule": {"suitIs": "Hearts"}}, "acceptRule.suitIs", "no card of Hearts"),
        ({"acceptRule": {"buildUp": True}, "draw": {"to": "stock"}}, "acceptRule", "no drops"),
        ({"draw": {"to": "stock", "maxRecycles": 2}}, "draw.maxRecycles", '"recycle"'),
        ({"draw": {"to": "stock"}, "offTable": True}, "draw", "cannot be tapped"),
        ({"actions": [{"do": [TURN_UP]}] * 2}, "actions[1]", "always comes first"),
        ({"autoFlipUncovered": True}, "autoFlipUncovered", '"uncoveredBy"'),
        ({"triggers": [{"do": [step("place", to="a", joker=True)]}]}, "triggers[0].do[0]", "joker"),
    ],
)
def test_a_key_of_a_depot_that_can_never_act(keys, path, why):
    pack = {"ranks": ["A", 2], "suits": ["Clubs"]}
    (warning,) = load(design(depot("a", **keys), decks=[pack])).warnings
    assert (warning.path, why in warning.message) == (f"depots[0].{path}", True)


def test_a_redeal_that_no_tap_starts_and_a_loss_that_never_comes():
    assert warned(design(A, redealRules=[step("shuffle", depot="a")])) == ["redealRules"]
    assert warned(design(A, redealRules=[step("gather", from_="a", to="stock")])) == []
    stuck = {"kind": "noLegalMoves"}
    assert warned(design(A, lossCondition=stuck)) == ["lossCondition"]
    assert warned(design(A, lossCondition=stuck, depotOnly=True)) == []


def test_a_pattern_with_one_depot_that_works_is_sound():
    locked, other = depot("r", "Reserve", ejectRule="Locked"), depot("q", "Reserve")
    assert warned(design(depot("a", autoRefill="Reserve"), locked, other)) == []


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({}, "depots: the game has no move"),
        ({"winCondition": {"kind": "depotsEmpty", "depots": ["a"]}}, "won as soon as it is dealt"),
    ],
)
def test_a_design_with_no_move(decktop, tmp_path, keys, told):
    (tmp_path / "x.cardz").write_text(json.dumps(design(A, **keys)))
    code, out, err = decktop("check", "x.cardz")
    assert (code, out, told in err) == (0, "x.cardz: ok, 1 warning\n", True)


DEAR = {
    "slow": "any(x in it, any(y in it, x.rank == y.rank && x.suit != y.suit))",
    "outer": "it.slow || empty(it)",
}


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        ({"acceptRule": {"when": "depot.outer"}}, "depots[0].acceptRule"),
        ({"acceptRule": "$dear"}, "depots[0].acceptRule"),
        ({"triggers": [{"do": [step("gather", from_="a", to="stock", when="depot.slow")]}]},
         "depots[0].triggers"),
        ({"actions": [{"when": "all(x in stock, all(y in stock, depot.outer))", "do": [TURN_UP]}]},
         "depots[0].actions[0].when"),
    ],
)  # fmt: skip
def test_a_cost_error_names_the_property_that_causes_it(keys, path):
    rules = {"dear": {"when": "depot.slow"}}
    (error,) = errors(design(depot("a", repeat=4, **keys), properties=DEAR, rules=rules))
    assert (error.path, 'the property "slow"' in error.message) == (path, True)


def test_a_cost_error_names_the_costliest_expression_of_its_key():
    dear = step("gather", from_="a", to="stock", when=DEAR["slow"].replace(" it,", " depot,"))
    (error,) = errors(design(depot("a", repeat=20, actions=[{"do": [TURN_UP, dear]}])))
    assert "costliest expression is depots[0].actions[0].do[1].when" in error.message
