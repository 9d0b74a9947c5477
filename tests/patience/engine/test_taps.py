"""Draws, recycles, actions and redeals."""

import pytest

from tests.patience.designs import depot, design, moves, piles, play, start, step

WASTE = depot("w", "Waste", acceptRule="none", ejectRule="Locked")
GATHER, DEAL = step("gather", from_="w", to="s"), step("dealGroup", to="w", faceUp=1)
BUMP = step("set", name="n", to="n + 1")


def stock(**keys):
    return depot("s", **{"type": "Stock", "ejectRule": "Locked", **keys})


def drawing(**keys):
    return design(stock(draw={"to": "w", **keys}), WASTE)


def test_drawing_and_recycling():
    game = start(drawing(count=2, recycle=True, maxRecycles=1), s="ac 2c 3c")
    assert piles(play(game, "s")) == {"s": "ac", "w": "3C 2C"}
    assert piles(play(game, "s s")) == {"w": "3C 2C AC"}
    assert play(game, "s s s").position() == {**game.position(), "recycles": {"s": 1}}
    assert moves(play(game, "s s s s s")) == ""


@pytest.mark.parametrize(
    ("keys", "cards", "legal"),
    [
        ({}, {"w": "AC"}, ""),
        ({"recycle": True}, {}, ""),
        ({"recycle": True, "maxRecycles": 0}, {"w": "AC"}, ""),
        ({"recycle": True, "when": "!empty(depot)"}, {"w": "AC"}, ""),
        ({"when": "empty(w)"}, {"s": "2c", "w": "AC"}, ""),
        ({"when": "empty(w)"}, {"s": "2c"}, "s"),
    ],
)
def test_when_a_draw_is_legal(keys, cards, legal):
    assert moves(start(drawing(**keys), **cards)) == legal


def test_recycles_are_counted_for_each_depot():
    draw = {"to": "w", "recycle": True, "maxRecycles": 1}
    source = design(stock(draw=draw, repeat=2), WASTE, scoring={"value": "recycles"})
    game = play(start(source, w="AC"), "s-1 s-1")
    assert (moves(game), game.play("s-2").score) == ("s-2", 2)


def test_a_draw_turns_up_the_next_card_and_a_recycle_does_not():
    source = design(stock(draw={"to": "w", "recycle": True}, autoFlipTop=True), WASTE)
    game = start(source, s="ac 2c")
    assert piles(play(game, "s")) == {"s": "AC", "w": "2C"}
    assert piles(play(game, "s s s")) == {"s": "ac 2c"}


def test_a_tap_draws_or_else_acts_or_else_redeals():
    actions = [
        {"when": "n == 0", "do": [BUMP]},
        {"name": "Second", "when": "n < 2", "do": [step("set", name="n", to=5)]},
    ]
    source = design(
        stock(draw={"to": "w"}, actions=actions), WASTE, redealRules=[GATHER], state={"n": 0}
    )
    game, seen = start(source, s="ac"), []
    for _ in range(4):
        game = game.play("s")
        seen.append((*piles(game), game.position()["state"]["n"], game.position().get("redeals")))
    assert seen == [("w", 0, None), ("w", 1, None), ("w", 5, None), ("s", 5, 1)]


@pytest.mark.parametrize(
    ("steps", "has_effect"),
    [
        ([], False),
        ([step("set", name="n", to=0)], False),
        ([step("set", name="n", to=-1)], False),
        ([BUMP, step("set", name="n", to=0)], True),
        ([step("move", from_="w", to="w")], True),
        ([step("move", from_="w", to="w", count=0)], False),
        ([step("flipTop", depot="w")], False),
        ([step("shuffle", depot="w")], False),
        ([step("gather", from_="w", to="w")], False),
    ],
)
def test_an_action_needs_an_effect_and_nothing_stands_in_for_it(steps, has_effect):
    actions = [{"do": steps}, {"do": [BUMP]}]
    source = design(stock(actions=actions), WASTE, redealRules=[GATHER], state={"n": {"min": 0}})
    assert moves(start(source, w="AC")) == "s" * has_effect


@pytest.mark.parametrize(
    ("steps", "when_empty", "when_stocked"),
    [
        ([GATHER], True, False),
        ([DEAL], False, True),
        ([GATHER, DEAL], True, False),
        ([{**GATHER, "when": True}, DEAL], True, True),
        ([step("each", depots="w", do=[GATHER])], True, False),
        ([step("move", from_="s", to="w")], False, True),
        ([step("place", to="w", when=True)], False, True),
        ([step("compact", group="t", from_="s")], False, True),
        ([step("compact", group="t")], False, False),
        ([step("gather", from_="w", to='depot("s")')], False, False),
        ([step("each", depots="s", do=[{**DEAL, "from": "@self"}])], False, False),
    ],
)
def test_where_a_redeal_is_tapped(steps, when_empty, when_stocked):
    spare = depot("t", repeat=2, offTable=True)
    source = design(stock(), WASTE, spare, redealRules=[*steps, BUMP], state={"n": 0})
    legal = [moves(start(source, s=cards, w="AC")) == "s" for cards in ("", "2c")]
    assert legal == [when_empty, when_stocked]


def test_only_a_stock_redeals_and_only_to_some_effect():
    reserve = design(stock(type="Reserve"), WASTE, redealRules=[GATHER])
    assert moves(start(reserve, w="AC")) == ""
    assert moves(start(design(stock(), WASTE, redealRules=[GATHER]))) == ""


@pytest.mark.parametrize(
    ("keys", "taps"),
    [
        ({}, 3),
        ({"maxRedeals": 0}, 0),
        ({"maxRedeals": 2}, 2),
        ({"redealWhen": step("expr", when="redeals < 2")}, 2),
        ({"redealWhen": step("depotsEmpty", depots="Waste")}, 1),
    ],
)
def test_how_many_redeals(keys, taps):
    game = start(design(stock(), WASTE, redealRules=[DEAL], **keys), s="ac 2c 3c")
    assert moves(play(game, "s " * taps)) == ""


def test_the_counter_rises_before_the_steps_which_turn_nothing_up():
    steps = [step("move", from_="s", to="w", count="redeals")]
    game = start(design(stock(autoFlipTop=True), WASTE, redealRules=steps), s="ac 2c 3c 4c")
    assert piles(play(game, "s s")) == {"s": "ac", "w": "4c 2c 3c"}
