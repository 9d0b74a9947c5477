"""Play outside the rules: the rules off, the free-hand tools, and the Free Table."""

import json
import random

import pytest

from decktop.core.jobs import complete
from decktop.core.playable import Outcome, Refused
from decktop.patience import advice
from decktop.patience.table.playable import spelt_out
from tests.patience.table.seat import GAME, Seat
from tests.tables import LATER

FREE = {"name": "Free", "tools": "Free", "depots": [{"name": "stock", "type": "Stock"}]}
SPOT = {"x": 500, "y": 250}
COLUMN, HOME, SPARE, LOOSE = 0, 1, 2, 4


def buried_ace(**changes):
    """A lost cause: the Ace of Hearts lies under the Two, and nothing takes the Two."""
    home = {"seed": "Ace", "build": {"direction": "Up"}}
    depots = [
        {"name": "column", "type": "Tableau", "ejectRule": "TopOnly", "acceptRule": "none"},
        {"name": "home", "type": "Foundation", "col": 1, "acceptRule": home},
        {"name": "spare", "type": "Cell", "col": 2, "acceptRule": "none"},
        {"name": "stock", "type": "Stock", "offTable": True},
    ]
    depots[COLUMN] |= changes.pop("column", {})
    return {
        "name": "Buried",
        "decks": [{"suits": ["Hearts"], "ranks": ["A", 2]}],
        "depots": depots,
        "dealRules": [{"kind": "place", "to": "column", "rank": r, "suit": "Hearts"} for r in "A2"],
        "winCondition": {"kind": "depotsEmpty", "depots": ["column", "spare"]},
        "depotOnly": True,
        **changes,
    }


def faces(view):
    return [[face for _, face in pile] for pile in view["piles"]]


def carry(seat, pile, index, to, count=1):
    return seat.do("carry", pile=pile, index=index, count=count, to=to)


def asked(seat, question):
    return complete(question(advice.packed(seat.state.attempt)))


def test_a_buried_card_is_pulled_out_and_the_win_keeps_no_record():
    seat = Seat(buried_ace())
    assert faces(seat.do("pull", pile=COLUMN, index=0))[COLUMN] == ["2H", "AH"]
    seat.play("column>home")
    won = seat.play("column>home")
    assert (won["status"], won["keepsRecord"], seat.requests) == ("won", False, ())
    assert not seat.do("undo", count=3)["keepsRecord"]
    assert not seat.do("restart")["keepsRecord"]
    assert not any(isinstance(request, Outcome) for request in seat.requests)
    assert seat.do("new", deal=2)["keepsRecord"]


def test_going_on_by_hand_dodges_neither_the_loss_nor_the_cost_of_the_deal():
    seat = Seat("klondike")
    seat.do("new", deal=1, options={"scoring": "vegas"})
    seat.play("stock")
    assert not seat.do("rulesOff")["keepsRecord"]
    assert seat.do("undo")["keepsRecord"]
    seat.do("rulesOff")
    home = [depot["type"] for depot in seat.view["layout"]["depots"]].index("Foundation")
    assert (carry(seat, 1, 0, home)["score"], seat.view["balance"]) == (-47, -52)
    seat.state = GAME.load(json.loads(json.dumps(GAME.dump(seat.state))), LATER)
    assert not seat.do("undo", LATER, count=2)["keepsRecord"]
    assert seat.do("restart", LATER)["balance"] == -52
    assert [(each.result, each.score) for each in seat.requests] == [("lost", None)]
    seat.play("stock", LATER)
    assert (seat.do("restart", LATER)["balance"], seat.requests) == (-52, ())


def test_a_design_can_hide_the_tools_while_the_rules_are_on():
    seat = Seat(buried_ace(tools="None"))
    assert not seat.view["hand"]["hasTools"]
    with pytest.raises(Refused, match="no tools while the rules are on"):
        seat.do("pull", pile=COLUMN, index=0)
    assert seat.do("rulesOff")["hand"]["hasTools"]
    assert faces(seat.do("turnPile", pile=COLUMN))[COLUMN] == [None, None]


def test_the_reflexes_rest_until_the_rules_are_on_again():
    seat = Seat(buried_ace(column={"autoFlipTop": True, "autoSend": ["home"]}))
    seat.do("rulesOff")
    seat.do("turnCard", pile=COLUMN, index=0)
    assert faces(carry(seat, COLUMN, 1, SPARE))[:3] == [[None], [], ["2H"]]
    assert faces(seat.do("rulesOn"))[:3] == [[], ["AH"], ["2H"]]
    assert seat.do("undo")["hand"]["isOff"]


def test_loose_cards_win_nothing_and_go_back_when_the_rules_come_on():
    seat = Seat(buried_ace())
    with pytest.raises(Refused, match="Cards stay on their piles"):
        carry(seat, COLUMN, 1, SPOT)
    seat.do("rulesOff")
    assert carry(seat, COLUMN, 0, SPOT, count=2)["status"] == "playing"
    with pytest.raises(Refused, match="needs the rules on"):
        asked(seat, advice.outlook)
    assert faces(seat.do("rulesOn")) == [["AH", "2H"], [], [], []]


def test_where_cards_may_lie_loose_they_come_back_by_the_rules():
    seat = Seat(buried_ace(depotOnly=False))
    with pytest.raises(Refused, match="do not let those cards move"):
        carry(seat, COLUMN, 0, SPOT)
    carry(seat, COLUMN, 1, SPOT)
    with pytest.raises(Refused, match="do not let those cards go there"):
        carry(seat, LOOSE, 0, HOME)
    assert seat.play("column>home")["status"] == "playing"
    assert carry(seat, LOOSE, 0, HOME)["status"] == "won"


@pytest.mark.slow
def test_the_solver_goes_on_from_where_the_hand_left_off():
    seat = Seat(buried_ace())
    assert asked(seat, advice.outlook)["verdict"] == "lost"
    seat.do("pull", pile=COLUMN, index=0)
    assert asked(seat, advice.outlook)["line"] == ["column>home"] * 2
    seat.do("pull", pile=COLUMN, index=0)
    assert asked(seat, advice.retreat) == {"undos": None, "isSure": False}


def test_the_free_table_deals_shuffles_and_gathers():
    seat = Seat(FREE)
    dealt = seat.do("dealOut", pile=0, count=3, faceUp=True, to=[SPOT, {"x": 0, "y": 1000}])
    assert [len(pile) for pile in dealt["piles"]] == [46, 3, 3]
    assert dealt["layout"]["depots"][1]["onFelt"] == {"x": 0.5, "y": 0.25, "layer": 0}
    assert faces(seat.do("gather", pile=2)) == [[], [], [None] * 52]
    before = seat.do("turnPile", pile=2)["piles"][2]
    after = seat.do("shufflePile", pile=2)["piles"][2]
    assert [id for id, _ in after] == [id for id, _ in before]
    assert after != before
    assert {face for _, face in after} == {face for _, face in before}


def any_move(view, chance):
    pile = chance.choice([n for n, cards in enumerate(view["piles"]) if cards])
    index, to = chance.randrange(len(view["piles"][pile])), chance.randrange(len(view["piles"]))
    tools = ["carry"] * 6 + ["dealOut", "turnCard", "turnPile", "pull", "shufflePile", "fan"]
    do = chance.choice([*tools, "undo", "rulesOff", "rulesOff", "rulesOn"])
    to = chance.choice([to, SPOT])
    to = [to, SPOT] if do == "dealOut" else to
    count = 1 if do == "undo" else chance.randint(1, 2)
    return do, {"pile": pile, "index": index, "count": count, "to": to, "faceUp": True}


@pytest.mark.parametrize("design", ["klondike", FREE], ids=["klondike", "free"])
def test_a_saved_game_undoes_through_every_scene_to_the_deal(design):
    seat, chance = Seat(design), random.Random(1)
    scenes = [seat.view]
    while len(scenes) < 60:
        do, details = any_move(seat.view, chance)
        if do != "undo" or len(scenes) > 1:
            try:
                view = seat.do(do, fan="Right", **details)
            except Refused:
                continue
            scenes = scenes[:-1] if do == "undo" else [*scenes, view]
    seat.state = GAME.load(json.loads(json.dumps(spelt_out(seat.state))), LATER)
    for scene in reversed(scenes):
        view = seat.view
        assert sum(map(len, view["piles"])) == 52
        assert (view["piles"], view["layout"]) == (scene["piles"], scene["layout"])
        assert view["hand"] == scene["hand"] | {"isUsed": True}
        seat.do("undo")


@pytest.mark.parametrize(("part", "value"), [(0, -1), (1, 1001), (3, "Radial"), (4, "")])
def test_a_damaged_loose_pile_is_refused(part, value):
    seat = Seat(FREE)
    carry(seat, 0, 51, SPOT)
    saved = GAME.dump(seat.state)
    saved["attempt"]["board"]["hand"][2][0][part] = value
    with pytest.raises(Refused, match="state: a position"):
        GAME.load(saved, LATER)
