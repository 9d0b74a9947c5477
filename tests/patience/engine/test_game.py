"""Status, score, and positions as data."""

import pytest

from decktop import patience
from tests.patience.designs import depot, design, load, moves, play, start, step

A, F = depot("a"), depot("f", "Foundation", repeat=2)
YES, NO = step("expr", when=True), step("expr", when=False)
STUCK = {"lossCondition": step("noLegalMoves"), "depotOnly": True}


@pytest.mark.parametrize(
    ("condition", "met", "unmet"),
    [
        (step("allCardsIn", depots="Foundation"), {"f": "AC|"}, {"stock": "ac"}),
        (step("depotsEmpty", depots=["a", "f-1"]), {"f": "|AC"}, {"f": "AC|"}),
        (step("depotsNonEmpty", depots={"names": ["f"]}), {"f": "AC|2c"}, {"f": "AC|"}),
        (step("allCardsFaceUp"), {"a": "AC"}, {"a": "ac 2C"}),
        (step("allOf", of=[YES, step("expr", when="empty(a)")]), {}, {"a": "AC"}),
        (step("anyOf", of=[NO, step("allOf", of=[step("allCardsFaceUp")])]), {}, {"a": "ac"}),
    ],
)
@pytest.mark.parametrize(("key", "status"), [("winCondition", "won"), ("lossCondition", "lost")])
def test_conditions(condition, met, unmet, key, status):
    source = design(A, F, **{key: condition})
    assert (start(source, **met).status, start(source, **met).legal_moves()) == (status, [])
    assert start(source, **unmet).status == "playing"


def test_a_win_beats_a_loss_even_at_the_deal():
    assert load(design(winCondition=YES, lossCondition=YES)).deal().status == "won"


def test_having_no_move_loses_only_where_cards_must_stay_on_depots():
    assert start(design(A, **STUCK), a="AC").status == "lost"
    assert start(design(A, F, **STUCK), a="AC").status == "playing"
    assert start(design(A, lossCondition=step("noLegalMoves")), a="AC").status == "playing"
    assert start(design(A, depotOnly=True), a="AC").status == "playing"


@pytest.mark.parametrize(
    ("rule", "cards", "status"),
    [
        (None, {"u": "2C", "stock": "kd"}, "lost"),
        (None, {"stock": "kd"}, "lost"),
        (None, {"u": "2c"}, "playing"),
        (None, {"u": "2C"}, "playing"),
        ({"swap": "top"}, {"u": "2C", "stock": "kd"}, "playing"),
    ],
)
def test_a_slide_that_turns_nothing_up_saves_nobody_while_cards_are_hidden(rule, cards, status):
    under = depot("u", landUnder=True, ejectRule="Locked", acceptRule=rule)
    assert start(design(A, under, **STUCK), a="AC", **cards).status == status


def test_the_score_counts_moves_and_not_reflexes():
    source = design(depot("a"), depot("b", autoSend=["a"]), scoring={"value": "moves * 10 + undos"})
    game = play(start(source, {"moves": 3}, a="AC"), "a>b a>b")
    assert (game.score, game.position()["moves"]) == (50, 5)
    assert start(design()).score is None


def test_a_position_has_every_entry_and_nothing_needless():
    depots = {"type": "Cell"}, {"type": "Cell", "repeat": 2}, depot("t-1", offTable=True)
    unused = {"r": {"when": "empty(cameFrom(depot))", "seed": "nonsense"}}
    game = start(design(*depots, rules=unused, scoring={"value": 1}), _1="XJ").play("_1>_2-2")
    assert game.position() == {
        "piles": {"_1": [[]], "_2": [[], ["XJ"]], "t-1": [[]], "stock": [[]]}
    }


def test_a_card_remembers_the_depot_it_left():
    mix = depot("b", actions=[{"when": "count(b) == 2", "do": [step("shuffle", depot="b")]}])
    source = design(A, mix, scoring={"value": "count(cameFrom(b))"})
    game = start(source, a="AC 2C 3C", b="9H").play("a>b")
    assert game.position()["origins"] == {"a": [[None, None]], "b": [[None, "a"]], "stock": [[]]}
    assert game.score == 2
    for seed in range(4):
        mixed = load(source).start(game.position(), seed).play("b").position()
        origins = dict(zip(mixed["piles"]["b"][0], mixed["origins"]["b"][0], strict=True))
        assert origins == {"9H": None, "3C": "a"}


def test_dealing_gives_origins():
    source = design(A, dealRules=[step("dealGroup", to="a", faceUp=1)])
    source["planner"] = {"value": "count(cameFrom(a))"}
    assert load(source).deal().position()["origins"]["a"] == [["stock"]]


FULL = design(
    depot("a", acceptRule={"wildRank": 8, "wildDeclares": "suit", "seed": "top(a).rank"}),
    depot("stock", "Stock", draw={"to": "a", "recycle": True}),
    state={"n": 2, "flag": False},
    scoring={"value": "moves + count(cameFrom(a))"},
)


def test_a_position_reads_back():
    position = {
        "piles": {"a": [["xj", "8C"]], "stock": [["td"]]},
        "redeals": 1,
        "recycles": {"stock": 2},
        "shuffles": 3,
        "moves": 4,
        "state": {"n": -5, "flag": True},
        "seeds": {"a": "T"},
        "called": {"a": "H"},
        "origins": {"a": [[None, "stock"]], "stock": [["a"]]},
    }
    assert load(FULL).start(position).position() == position


def test_missing_keys_take_their_starting_values():
    assert load(FULL).start({"piles": {}, "state": {"n": 7}}).position() == {
        "piles": {"a": [[]], "stock": [[]]},
        "state": {"n": 7, "flag": False},
        "origins": {"a": [[]], "stock": [[]]},
    }


def test_starting_runs_no_reflex():
    assert moves(start(design(depot("a", autoSend="Foundation"), F), a="AC")) == "a>f-1 a>f-2"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"piles": None}, 'position: expected an object with "piles"'),
        ({"piles": []}, "position.piles: expected an object"),
        ({"piles": {"stok": [[]]}}, 'did you mean "stock"?'),
        ({"piles": {"a": ["AC"]}}, "expected a list of piles"),
        ({"piles": {"a": [[], []]}}, "expected 1 pile, but found 2"),
        ({"piles": {"a": [["AC", "10H"]]}}, 'position.piles.a[0][1]: "10H" is not a card'),
        ({"piles": {"a": [["Ac"]]}}, "is not a card"),
        ({"piles": {"a": [["AC"] * 53]}}, "more cards than the 52"),
        ({"redeals": -1}, "a whole number from 0 to"),
        ({"redeals": ""}, "a whole number from 0 to"),
        ({"moves": False}, "a whole number from 0 to"),
        ({"state": {"n": True}}, "a whole number"),
        ({"state": {"n": 2**63}}, "a whole number"),
        ({"state": {"flag": 1}}, "true or false"),
        ({"seeds": {"a": "X"}}, "one of A 2"),
        ({"called": {"a": "CD"}}, "one of C D H S"),
        ({"origins": {"a": [["a"]]}}, "an origin for each"),
    ],
)
def test_a_faulty_position(keys, message):
    with pytest.raises(patience.PositionError) as error:
        load(FULL).start({"piles": {}, **keys})
    assert message in str(error.value)


def test_a_position_leaves_room_for_its_bonus_to_grow():
    scored = patience.load("klondike", options={"scoring": "standard"})
    with pytest.raises(patience.PositionError, match="bonus"):
        scored.start({**scored.deal(1).position(), "bonus": 2**63 - 1})


def test_a_game_never_changes():
    game = patience.load("klondike").deal(3)
    before = game.position()
    for move in game.legal_moves():
        game.play(move)
    assert game.position() == before


def test_printing_hides_face_down_cards():
    game = start(design(A, F, scoring={"value": 4}), a="kd 5H", f="AC|")
    assert str(game).split("\n") == [
        "Test: deal 1, playing, score 4",
        "a       ## 5H",
        "f-1..2  AC --",
        "stock   --",
    ]
