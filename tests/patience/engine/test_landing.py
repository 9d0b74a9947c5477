"""Which groups a depot takes, and what a drop does. Cards go from `a` to `b`."""

import pytest

from tests.patience.designs import depot, design, moves, piles, play, start

UP, DOWN = {"buildUp": True}, {"buildDown": True}
JOKERS = {"wildJoker": True}
CLEAR = {**JOKERS, "wildDeclares": "transparent"}
CALLS = {"wildRank": 8, "wildDeclares": "suit", "follow": True}
TEN = {"build": {"sum": 10}}


def build(direction="Up", **keys):
    return {"build": {"direction": direction, **keys}}


def game_of(rule, pile, group, source=None, **keys):
    both = depot("a", **source or {}), depot("b", acceptRule=rule, **keys)
    return start(design(*both), a=group, b=pile)


def takes(rule, pile, group, source=None):
    count = len(group.split())
    move = f"a:{count}>b" if count > 1 else "a>b"
    return move in game_of(rule, pile, group, source).legal_moves()


# The rule, the pile, the groups that it takes and those that it refuses.
@pytest.mark.parametrize(
    ("rule", "pile", "taken", "refused"),
    [
        ("any", "5H", "XJ, 2c, 9S 2d", ""),
        ("NONE", "", "", "AS"),
        ("emptyonly", "", "AS, AS 9D", "as, XJ"),
        ("emptyOnly", "5H", "", "AS"),
        ({"single": False, "suit": "Any", "minCount": 0, "checks": []}, "5H", "XJ, 2c", ""),
        ({"allowFaceDown": True, "wildRank": 2, "reason": "No."}, "5H", "XJ, 2c", ""),
        ({"when": True}, "5h", "2C", "XJ, 2c, 2C XJ"),
        ({"acceptFrom": "Tableau"}, "", "2C", "2c, XJ"),
        ({"acceptFrom": {"ofType": "Cell"}}, "", "", "2C"),
        ({"acceptFrom": {"names": ["stock", "a"]}}, "", "2C", ""),
        ({"acceptFrom": []}, "", "", "2C"),
        ({"seedNone": True}, "", "", "2C"),
        ({"seed": "None"}, "", "", "2C"),
        ({"seed": "none"}, "5H", "2C", ""),
        ({"single": True}, "", "2C", "2C 3C"),
        ({"minCount": 2}, "", "2C 9H, 2C 3C 4C", "2C"),
        ({"seed": "t"}, "", "TC, TC 2H", "2H, 2H TC"),
        ({"seed": 10}, "5H", "2C", ""),
        ({"seedFrom": "King"}, "", "KC", "QC"),
        ({"seedFromDeal": True}, "", "", "AC"),
        ({"rankIs": "Q"}, "5H", "QC, QC QH", "KC, QC KC"),
        ({"rankIs": "Q", "wildRank": 2}, "", "QC 2H", "3H"),
        ({"build": {}}, "5H", "6C, 6C 7S", "4C, 5C, 7C, 6C 8S"),
        (UP, "KH", "", "AH"),
        (UP, "5h", "", "6H"),
        (UP, "XJ", "", "AH"),
        (DOWN, "5H", "4C", "6C"),
        (build("Down", wrap=True), "AH", "KC", "2C"),
        (build("Either"), "5H", "4C, 6C, 6C 5C", "5C"),
        (build("Either", step=2, wrap=True), "QH", "AC, TC", "KC"),
        (build(step=0), "5H", "5C", "6C"),
        (build(step=12), "AH", "KC", "2C"),
        (build(step=3), "JH", "", "AC"),
        ({"suit": "Same"}, "5H", "2H", "2D"),
        ({"suit": "SameColor"}, "5H", "2H, 2D", "2S"),
        ({"suit": "AlternateColor"}, "5H", "2C, 2S", "2D"),
        ({"suit": "AlternateColor"}, "XJ", "", "2C, 2D"),
        ({"follow": True}, "5H", "5C, 9H", "9D"),
        ({"follow": True, **UP}, "5H", "6H", "5C, 6C, 9H"),
        ({**UP, "allowFaceDown": True}, "5H", "2c, 9C 2c, 2c XJ", "2C"),
        ({"single": True, "allowFaceDown": True}, "5H", "2c", "2c 3c"),
        ({"when": "card.faceUp", "allowFaceDown": True}, "", "2C", "2c"),
        (TEN, "4H", "6C", "5C, 6C 4C"),
        (TEN, "4h", "KC", "6C 4C"),
        ({"build": {"sum": 10, "direction": "Down", "step": 2}}, "4H", "6C", "2C"),
        ({**TEN, "seed": 3}, "", "3C", "4C"),
        ({**UP, **JOKERS}, "5h", "XJ", "6C"),
        ({**UP, **JOKERS}, "XJ", "XJ", "AC"),
        ({**UP, **JOKERS, "seed": "A"}, "", "AC", "XJ"),
        ({**UP, "wildRank": 2}, "9H", "2C, 2C 3C", "XJ, 2C JC"),
        ({**UP, "wildRank": 2, "wildDeclares": False}, "9H 2C", "3C", "JC"),
        ({**UP, **JOKERS, "wildDeclares": "free"}, "9H XJ", "4C, 4C XJ KD", "4C 9C"),
        ({**UP, **CLEAR, "seed": "A"}, "", "XJ, XJ 2C", "XJ 3C"),
        ({**UP, **CLEAR, "seed": "A", "suit": "Same"}, "XJ XJ", "3C, 3H", "2C"),
        ({**UP, **CLEAR}, "XJ", "XJ", "2C"),
        ({**CLEAR, "suit": "Same", "seed": "A"}, "XJ", "9C", ""),
        ({**UP, **CLEAR}, "5h XJ", "", "7H"),
        ({**UP, **CLEAR}, "QH XJ", "XJ", "AH"),
        ({**build(wrap=True), **CLEAR}, "QH XJ", "AH", "KH"),
        ({**UP, **CLEAR, "suit": "AlternateColor"}, "5H XJ", "7D", "7C, 6C"),
        ({**UP, **CLEAR, "suit": "AlternateColor"}, "5H XJ XJ", "8C", "8D"),
        ({**UP, **CLEAR, "suit": "SameColor"}, "5H", "XJ 7D", "XJ 7C"),
        ({**build("Either"), **CLEAR}, "5H XJ", "3C, 5C, 7C", "4C, 6C"),
        ({**build("Either", step=7), **CLEAR}, "7H XJ", "", "7C"),
        ({**TEN, **CLEAR}, "4H XJ XJ", "6C", "4C"),
        ({"follow": True, **CLEAR}, "5H XJ", "5C, 9H", "9C"),
        ({"when": "top.rank == Five && card.rank == Two"}, "9C 5H", "2C 3C", "3C 2C"),
        ({"when": "count(pile) == 2 && count(source) == 2 && empty(depot)"}, "", "2C 3C", "2C"),
        (
            {"checks": [{"when": "card.color == Red"}, {"when": "card.value > 5"}]},
            "",
            "6H",
            "6C, 5H",
        ),
    ],
)
def test_accepting(rule, pile, taken, refused):
    groups = [group for group in f"{taken}, {refused}".split(", ") if group]
    assert ", ".join(group for group in groups if takes(rule, pile, group)) == taken


def test_a_unit_answers_for_the_order_unless_the_target_has_a_least_count():
    unit = {"ejectRule": {"unit": "Any"}}
    assert takes(UP, "5H", "6C KD", unit)
    assert not takes({**UP, "minCount": 1}, "5H", "6C KD", unit)


def test_a_type_brings_no_rules():
    assert moves(game_of(None, "", "xj", type="Foundation")) == "a>b"


FLIPS, HAND = {"autoFlipTop": True}, {"type": "Hand"}


@pytest.mark.parametrize(
    ("rule", "source", "keys", "before", "move", "after"),
    [
        (None, {}, {}, ("2c 3C", ""), "a:2>b", ("", "2c 3C")),
        (None, {}, {"landFace": "Up"}, ("2c 3C", ""), "a:2>b", ("", "2C 3C")),
        (None, {}, {"landFace": "Down"}, ("2c 3C", ""), "a:2>b", ("", "2c 3c")),
        (None, {}, HAND, ("2c", ""), "a>b", ("", "2C")),
        (None, {}, {**HAND, "landFace": "Keep"}, ("2c", ""), "a>b", ("", "2c")),
        (None, {}, {}, ("2c 3C", ""), "a>b", ("2c", "3C")),
        (None, FLIPS, {}, ("2c 3C", ""), "a>b", ("2C", "3C")),
        (None, {}, {"landUnder": True}, ("2C 3C", "8h 9h"), "a:2>b", ("", "2C 3C 8h 9H")),
        (None, {}, {"landUnder": True}, ("2c", ""), "a>b", ("", "2c")),
        (None, {}, {"landUnder": True}, ("", "8h 9h 2C"), "b>b", ("", "2C 8h 9H")),
        (TEN, {}, {}, ("6C", "kh 4H"), "a>b", ("", "kh 4h 6c")),
        (TEN, {}, {}, ("TC", "kh"), "a>b", ("", "kh tc")),
        (TEN, {}, {}, ("9C", "kh"), "a>b", ("", "kh 9C")),
        (TEN, {}, {}, ("6C", "AH 4H"), "a>b", ("", "AH 4H 6C")),
        ({**UP, **CLEAR, "swap": True}, HAND, {}, ("6C 9D", "5H XJ 7H"), "a@1>b",
         ("XJ 9D", "5H 6C 7H")),
        ({**UP, **CLEAR, "swap": True}, {}, {}, ("6C", "5H XJ XJ"), "a>b", ("XJ", "5H 6C XJ")),
        ({**UP, **CLEAR, "swap": True}, {}, {}, ("7C", "5H XJ XJ"), "a>b", ("XJ", "5H XJ 7C")),
        ({**UP, **CLEAR, "swap": True}, {}, {}, ("7C", "5H XJ"), "a>b", ("", "5H XJ 7C")),
        ({**UP, **CLEAR, "swap": True}, {}, {}, ("XJ", "5H XJ"), "a>b", ("", "5H XJ XJ")),
        ({**UP, **CLEAR, "swap": True}, {}, {}, ("6C", "5H XJ kh"), "a>b", ("XJ", "5H 6C kh")),
        ({**UP, **CLEAR, "swap": True, "seed": "A"}, {}, {}, ("AC", "XJ"), "a>b", ("XJ", "AC")),
        ({"swap": "bottom(depot)", "emptyOnly": True, "when": False}, FLIPS, {"landFace": "Down"},
         ("9d 2C", "5h 6H"), "a>b", ("9d 5h", "2C 6H")),
        ({"swap": "bottom(source)"}, {}, {}, ("9D 2C", "5H"), "a>b", ("9D", "5H 2C")),
        ({"swap": "top"}, {}, {}, ("2c", "5H"), "a>b", ("", "5H 2c")),
        ({"swap": "top"}, {}, {}, ("9D 2C", "5H"), "a:2>b", ("", "5H 9D 2C")),
    ],
)  # fmt: skip
def test_what_a_drop_leaves(rule, source, keys, before, move, after):
    left = piles(game_of(rule, before[1], before[0], source, **keys).play(move))
    assert (left.get("a", ""), left.get("b", "")) == after


@pytest.mark.parametrize(
    ("rule", "pile"),
    [
        ({**UP, **CLEAR, "swap": True}, "XJ"),
        ({**UP, **CLEAR, "swap": True}, "5H XJ 9H"),
        ({"swap": "top", "rejectsAll": True}, "5H"),
        ({"swap": "top", "acceptFrom": "Cell"}, "5H"),
    ],
)
def test_swaps_that_are_refused(rule, pile):
    assert not takes(rule, pile, "6C")


@pytest.mark.parametrize(
    ("rule", "pile", "is_legal"),
    [
        (None, "9H 2C", False),
        (None, "2C", False),
        ({"rankIs": 2}, "9h 2C", True),
        ({"when": "top == card"}, "9h 2C", True),
        (TEN, "9h 2C", True),
        (UP, "ah 2C", False),
    ],
)
def test_sliding_under_its_own_pile(rule, pile, is_legal):
    assert ("b>b" in game_of(rule, pile, "", landUnder=True).legal_moves()) == is_legal


def test_a_wild_calls_a_suit_until_the_pile_changes():
    game = game_of(CALLS, "5H", "3C 4S 8C", {"ejectRule": "TopOnly", "acceptRule": "none"})
    assert moves(game) == "a>b=C a>b=D a>b=H a>b=S"
    assert game.play("a>b=S").position()["called"] == {"b": "S"}
    assert [moves(game.play(f"a>b={suit}")) for suit in "CS"] == ["", "a>b"]
    assert "called" not in play(game, "a>b=S a>b").position()


def test_a_call_ends_when_its_card_leaves():
    assert "called" not in play(game_of(CALLS, "5H", "8C"), "a>b=S b>a").position()


def test_a_called_joker_has_a_suit_and_no_rank():
    rule = {**JOKERS, "wildDeclares": True, "suit": "SameColor"}
    assert "a>b" in game_of(rule, "", "2D XJ").play("a>b=H").legal_moves()
    assert "a>b" not in game_of({**rule, **UP}, "", "AH XJ").play("a>b=H").legal_moves()


def test_only_the_last_card_of_a_drop_on_top_calls():
    assert takes(CALLS, "5H", "8C 4C")
    assert "a:2>b=D" in game_of(CALLS, "5H", "4H 8C").legal_moves()
    assert "a>b" in game_of(CALLS, "5H", "8C", landUnder=True).legal_moves()
    assert takes({**CALLS, "swap": "top"}, "5H", "8C")
