"""Each limit, from both sides."""

import pytest

from decktop.patience.engine import board, turn
from decktop.patience.limits import MAX_COST
from tests.patience import outsized
from tests.patience.designs import depot, design, errors, load, piles, step
from tests.patience.outsized import BUMP, COUNTER, FOUR_PACKS, TO_A, A, loops, many, scored


@pytest.mark.slow
@pytest.mark.parametrize("name", outsized.REFUSED)
def test_past_a_limit(name):
    message, source = outsized.REFUSED[name]
    assert any(message in fault.message for fault in errors(source()))


@pytest.mark.slow
@pytest.mark.parametrize("name", outsized.HEAVY)
def test_a_heavy_design_loads_and_comes_to_an_end_with_all_its_cards(name, request, monkeypatch):
    if not request.config.option.thorough:  # a loop that spends nothing outlasts any budget
        for module in (board, turn):
            monkeypatch.setattr(module, "MAX_COST", MAX_COST // 5)
    game = load(outsized.HEAVY[name]()).deal()
    cards, legal = cards_of(game), game.legal_moves()
    assert game.score is None or -(2**63) <= game.score < 2**63
    assert not legal or cards_of(game.play(legal[0])) == cards


def cards_of(game):
    return sorted(" ".join(piles(game).values()).replace("|", " ").upper().split())


@pytest.mark.parametrize(
    ("source", "score"),
    [
        (scored("1+" * 999 + "10"), 1009),
        (scored("-" * 98 + "1"), 1),
        (scored("count(stock)", decks=FOUR_PACKS), 208),
        (scored("count(stock)", decks=[{"ranks": [], "jokers": 1}]), 1),
        (scored("count(Tableau)", many(1000), many(999, "d")), 1999),
        (scored("1", depot("a" * 100), description="a" * 20_000, maxRedeals=2**31 - 1), 1),
        (scored("n", A, state=COUNTER, dealRules=[loops(1, True)]), 1000),
        (scored("n", A, state=COUNTER, dealRules=[loops(1, "n < 5000")] * 2), 2000),
        (scored("n", many(1000), state=COUNTER,
                dealRules=[step("each", depots="c", while_="n < 3 * index(depot)", do=[BUMP])]),
         3000),
    ],
)  # fmt: skip
def test_at_a_limit(source, score):
    assert load(source).deal().score == score


@pytest.mark.slow
@pytest.mark.parametrize("when", [None, "n < 5000"])
def test_a_move_fires_a_thousand_reflexes_on_the_largest_board(when):
    steps = [BUMP, step("move", from_="a", to="a", under=True), step("shuffle", depot="a")]
    source = outsized.with_trigger(
        steps, when, many(1000, offTable=True), many(997, "d", offTable=True), decks=FOUR_PACKS
    )
    game = load(source).deal().play("a>b")
    assert (game.position()["state"], game.position()["shuffles"]) == ({"n": 1000}, 1000)
    assert game.play("b>a").position()["state"] == {"n": 2000}


def test_sends_stop_after_a_thousand():
    source = design(depot("a", autoSend=["b"]), depot("b", autoSend=["a"]), dealRules=TO_A)
    assert list(piles(load(source).deal().play("a:52>b"))) == ["b"]


def test_triggers_without_conditions_on_every_depot_of_a_family_are_affordable():
    assert load(design(many(25, triggers=[{"do": [step("compact", group="c")]}])))
