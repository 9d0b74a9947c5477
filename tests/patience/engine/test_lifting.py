"""Which groups the player can pick up."""

import pytest

from tests.patience.designs import depot, design, moves, piles, start, step

SINK = depot("z", ejectRule="Locked")
RUN = {"kind": "Run", "buildDown": True, "suit": "Same"}


def rule(gate="Any", unit=None, **keys):
    return {"ejectRule": {"gate": gate, "unit": unit}, **keys}


@pytest.mark.parametrize(
    ("keys", "pile", "groups"),
    [
        ({}, "ks 5H 9C", "a:2 a:3 a"),
        ({"ejectRule": "any"}, "ks 5H", "a:2 a"),
        ({"ejectRule": "faceup"}, "ks 5H 9C", "a:2 a"),
        (rule("FaceUp"), "5H ks 9C", "a:3 a"),
        (rule("TopOnly"), "5H ks", "a"),
        (rule("Locked"), "5H", ""),
        (rule(unit={}), "ks 5H", "a:2 a"),
        (rule(unit="single"), "ks 5H 9C", "a a@1 a@2"),
        (rule("FaceUp", "Single"), "ks 5H 9C", "a a@2"),
        (rule(unit="Pile"), "ks 5H 9C", "a:3"),
        (rule(unit="Pile"), "9C", "a"),
        (rule("TopOnly", "Pile"), "ks 5H", "a:2"),
        (rule("FaceUp", "Pile"), "5H ks", "a:2"),
        (rule("FaceUp", "Pile"), "5h ks", ""),
        (rule(unit=RUN), "8C 7H 6H 5H", "a:2 a:3 a"),
        (rule(unit=RUN), "7h 6H 5H", "a:2 a"),
        (rule(unit=RUN), "7H 6h", "a"),
        (rule(unit="Run"), "2C XJ 9H 4S", "a:2 a"),
        (rule(unit="Run"), "2C XJ", "a"),
        (rule(unit={"kind": "Run", "build": {"wrap": True}}), "5C KH AS", "a:2 a"),
        (rule(unit={"kind": "Run", "build": {"sum": 10}}), "5C 4H 6S", "a:2 a"),
        ({"fanDirection": "None"}, "5H 9C", "a"),
        ({"type": "Reserve"}, "5H 9C", "a"),
        (rule(unit="Pile", type="Reserve"), "5H 9C", "a:2"),
        (rule("FaceUp", "Pile", type="Reserve"), "5H 9c", ""),
        ({"type": "Reserve", "fanDirection": "Left"}, "5H 9C", "a:2 a"),
        ({"type": "Hand"}, "5H 9C", "a a@1"),
        ({"type": "Hand", "looseOrder": False}, "5H 9C", "a a@1"),
        ({"looseOrder": True}, "5H 9C", "a a@1"),
        ({"ejectRule": {"loose": True}}, "5H 9C", "a a@1"),
        (rule(unit="Any", type="Hand"), "5H 9C", "a:2 a"),
        ({"offTable": True}, "5H", ""),
        ({"uncoveredBy": []}, "5H", "a"),
        ({"uncoveredBy": [], "uncoveredByAny": True}, "5H", "a"),
        ({"actions": [{"do": []}]}, "5H", ""),
        ({"actions": [{"when": False, "do": []}]}, "5H", "a"),
    ],
)
def test_groups(keys, pile, groups):
    game = start(design(depot("a", **keys), SINK), a=pile)
    assert moves(game).replace(">z", "") == groups


@pytest.mark.parametrize(
    ("keys", "covers", "is_free"),
    [
        ({"uncoveredBy": "c"}, "|", True),
        ({"uncoveredBy": "c"}, "|2C", False),
        ({"uncoveredBy": ["c-1"]}, "|2C", True),
        ({"uncoveredByAny": ["c-1", "c-2"]}, "|2C", True),
        ({"uncoveredByAny": "c"}, "3C|2C", False),
        ({"uncoveredBy": ["c"], "uncoveredByAny": True}, "|2C", True),
        ({"uncoveredBy": ["c"], "uncoveredByAny": True}, "3C|2C", False),
    ],
)
def test_covers_hinder_lifting_but_not_landing(keys, covers, is_free):
    source = design(depot("a", **keys), depot("b"), depot("c", repeat=2))
    legal = start(source, a="5H", b="9C", c=covers).legal_moves()
    assert ("a>b" in legal, "b>a" in legal) == (is_free, True)


def test_a_buried_card_leaves_alone():
    game = start(design(depot("a", "Hand"), SINK), a="2C 3C 4C")
    assert piles(game.play("a@2>z")) == {"a": "2C 4C", "z": "3C"}


def test_a_drawing_depot_gives_cards_and_takes_none():
    game = start(design(depot("a", draw={"to": "b"}), depot("b")), a="2C", b="3C")
    assert moves(game) == "a a>b"


def test_an_off_table_depot_is_out_of_reach():
    hidden = depot("a", offTable=True, actions=[{"do": [step("flipTop", depot="a")]}])
    assert moves(start(design(hidden, depot("b")), a="2c", b="3C")) == ""


@pytest.mark.parametrize(
    ("cells", "columns", "target", "most"),
    [
        ("2D|3D", "4D|5D", "t-1", 1),
        ("|3D", "4D|5D", "t-1", 2),
        ("|", "4D|5D", "t-1", 3),
        ("|", "4D|", "t-1", 6),
        ("|", "4D|", "t-2", 3),
        ("|3D", "|", "t-2", 4),
        ("|3D", "|", "cell-1", 4),
        ("|3D", "|", "cell-2", 8),
    ],
)
def test_staged_moves_need_room(cells, columns, target, most):
    source = design(
        depot("a"),
        depot("cell", "Cell", repeat=2),
        depot("t", repeat=2, acceptRule={"when": True}),
        depot("hidden", offTable=True),
        compoundMoves="staged",
    )
    legal = start(source, a="AC 2C 3C 4C 5C 6C 7C 8C 9C", cell=cells, t=columns).legal_moves()
    assert f"a{f':{most}' if most > 1 else ''}>{target}" in legal
    assert f"a:{most + 1}>{target}" not in legal
