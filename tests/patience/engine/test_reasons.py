"""What a refused move is told."""

import pytest

from tests.patience.designs import depot, design, reason, start, step

UP = {"buildUp": True}
WILD = {"wildRank": 2, **UP}


@pytest.mark.parametrize(
    ("rule", "pile", "move", "expected"),
    [
        (None, "", "a b", 'No depot is called "a b".'),
        (None, "", "a>stok", 'No depot is called "stok"; did you mean "stock"?'),
        (None, "", "a>b>a", "A move is written like"),
        (None, "", "b>a", "That pile is empty."),
        (None, "", "a:9>b", "That pile has 3 cards."),
        (None, "", "a>a", "A card must move to another pile."),
        (None, "", "a:1>b", "Write it as a>b."),
        (None, "", "a@3>b", "Write it as a>b."),
        (None, "", "a@2>b", "The cards on top of that one would have to move with it."),
        (None, "", "a", "Tapping this pile does nothing just now."),
        (None, "", "b", "Choose a card to move there."),
        ({"when": False}, "", "b", "No card can go there just now."),
        ({"swap": "top", **UP}, "KC", "a>b=H", "Write it as a>b."),
        ({"wildRank": 9, "wildDeclares": "suit"}, "", "a>b", "Write it as a>b=C or a>b=D"),
        ("none", "", "a>b", "No card can be placed there."),
        ("emptyOnly", "KC", "a>b", "That place is taken."),
        ({"acceptFrom": "Cell"}, "", "a>b", "That place takes no cards from this pile."),
        ({"single": True}, "", "a:2>b", "That place takes one card at a time."),
        ({"minCount": 2}, "", "a>b", "That place takes at least 2 cards together."),
        (UP, "", "a:3>b", "Face-down cards cannot go there."),
        (UP, "", "a:2>b", "These cards are not in the order that pile needs."),
        ({"seed": "A"}, "", "a>b", "Only an Ace can start this pile."),
        ({"rankIs": 8, "wildRank": 2}, "", "a>b", "Only an Eight or a wild card can go there."),
        ({**UP, "suit": "Same"}, "3C", "a>b", "That pile takes a Four of Clubs."),
        ({"suit": "AlternateColor"}, "3D", "a>b", "That pile takes a black card."),
        ({"build": {"direction": "Either"}}, "3C", "a>b", "That pile takes a Two or Four."),
        ({"follow": True}, "3C", "a>b", "That pile takes a card of Clubs or a Three."),
        ({"follow": True, **UP}, "3H", "a>b", "That pile takes a Four."),
        (UP, "KC", "a>b", "Nothing more can go on that pile."),
        (UP, "XJ", "a>b", "That card cannot go on a joker."),
        (UP, "8c", "a>b", "That card cannot go on a face-down card."),
        (WILD, "KC", "a>b", "Only a wild card can go on that pile."),
        (WILD, "2C", "a>b", "That pile takes a Three or a wild card."),
        ({"when": False, "reason": "First", "checks": [{"when": False, "reason": "No"}]}, "",
         "a>b", "First"),
        ({"checks": [{"when": True, "reason": "No"}, {"when": False, "reason": "$key"}]}, "",
         "a>b", "Text"),
        ({"when": False, "reason": "$other"}, "", "a>b", "$other"),
        ({"when": False, "reason": "$$key"}, "", "a>b", "$key"),
    ],
)  # fmt: skip
def test_a_refused_drop(rule, pile, move, expected):
    source = design(depot("a"), depot("b", acceptRule=rule), text={"key": "Text"})
    assert reason(start(source, a="kd 5H 9H", b=pile), move).startswith(expected)


@pytest.mark.parametrize(
    ("keys", "move", "expected"),
    [
        ({"ejectRule": "Locked"}, "a>b", "Cards cannot be taken from this pile."),
        ({"ejectRule": "FaceUp"}, "a:3>b", "Face-down cards cannot be moved."),
        ({"ejectRule": "TopOnly"}, "a:2>b", "Only the top card of this pile can move."),
        ({"ejectRule": {"unit": "Pile"}}, "a>b", "This pile moves only as a whole."),
        ({"ejectRule": {"unit": "Run"}}, "a:3>b", "Those cards are not a run"),
        ({"type": "Hand"}, "a:2>b", "Cards leave this pile one at a time."),
        ({"uncoveredBy": "a"}, "a>b", "That card is still covered."),
        ({"offTable": True}, "a>b", 'The depot "a" is off the table.'),
        ({"actions": [{"do": []}]}, "a>b", "This pile must be tapped first."),
        ({"actions": [{"do": []}]}, "a", "That would change nothing."),
        ({"draw": {"to": "b", "when": False}}, "a", "No card can be drawn just now."),
        ({}, "a:2>b", "There is room to move only 1 card."),
    ],
)
def test_a_refused_lift_or_tap(keys, move, expected):
    source = design(depot("a", **keys), depot("b"), compoundMoves="Staged")
    assert reason(start(source, a="kd 5H 9H"), move).startswith(expected)


def test_a_slide_under_its_own_pile_is_judged_by_the_card_that_it_uncovers():
    source = design(depot("a", landUnder=True, acceptRule=UP))
    assert reason(start(source, a="kd 5H"), "a>a") == "That card cannot go on a face-down card."


def failing(text, when=False):
    return step("expr", when=when, reason=text)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"maxRedeals": 0}, "No redeals are left."),
        ({"redealWhen": failing(None)}, "The cards cannot be dealt just now."),
        ({"redealWhen": failing("Wait.")}, "Wait."),
        ({"redealWhen": step("allOf", of=[failing("No.", True), failing("Wait.")])}, "Wait."),
        (
            {"redealWhen": step("anyOf", of=[failing("No.", True), failing("No.")])},
            "A redeal would",
        ),
        ({"winCondition": step("allCardsFaceUp")}, "The game is won."),
    ],
)
def test_a_refused_redeal(keys, expected):
    source = design(depot("a"), redealRules=[step("gather", from_="a", to="stock")], **keys)
    assert reason(start(source), "stock").startswith(expected)
