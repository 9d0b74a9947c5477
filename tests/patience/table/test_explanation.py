"""A pile words its own rules."""

import json

import pytest

from decktop import patience
from decktop.patience.table.playable import Patience
from tests.patience.designs import depot, design, step


def explained(text, number=0):
    game = Patience()
    layout = game.view(game.start({"design": text}, 1).state, 0)["layout"]
    (found,) = (each for each in layout["explanations"] if number in each["depots"])
    return found


def of_pile(**keys):
    others = depot("home", "Foundation", repeat=2), depot("wastePile", "Waste")
    return explained(json.dumps(design(depot("a", **keys), *others)))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("none", "No card from you."),
        ("any", "Any card."),
        (
            {"emptyOnly": True, "single": True},
            "Any card, only while it is empty. One card at a time.",
        ),
        (
            {"seed": "Eight", "build": {"direction": "Down"}, "suit": "AlternateColor"},
            "Cards built down in alternating colours. It starts with an Eight.",
        ),
        (
            {"seed": "none", "build": {"direction": "Either", "step": 2, "wrap": True}},
            "Cards built up or down by 2 in any suit, going round between King and Ace."
            " Once empty, it stays empty.",
        ),
        (
            {"follow": True, "wildRank": "Eight", "wildDeclares": "suit"},
            "A card of the same rank or suit as its top. Any card may start it."
            " An Eight is wild here, and you call a suit.",
        ),
        (
            {"buildDown": True, "suit": "Different", "capacity": 3},
            "Cards built down in any suit but the same. Any card may start it."
            " It holds at most 3 cards.",
        ),
        ({"capacity": 1}, "Any card, only while it is empty. One card at a time."),
        (
            {"acceptFrom": ["home", "wastePile"], "minCount": 3},
            "Any card. At least 3 cards together. Cards come only from a home or the waste pile.",
        ),
    ],
)
def test_what_a_pile_takes(rule, words):
    assert of_pile(acceptRule=rule)["takes"] == words


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"ejectRule": "Locked"}, "No card to you."),
        ({"fanDirection": "None"}, "Its top card."),
        ({"ejectRule": {"unit": "Single"}}, "Any one card, even from the middle."),
        (
            {"ejectRule": {"unit": {"kind": "Run", "buildDown": True, "suit": "Same"}}},
            "Its top card, or a run built down in suit.",
        ),
        (
            {"ejectRule": "TopOnly", "uncoveredBy": "home"},
            "Its top card. It is free once all that covers it has gone.",
        ),
    ],
)
def test_what_leaves_a_pile(keys, words):
    assert of_pile(**keys)["gives"] == words


def test_each_copy_names_its_own_suit():
    text = json.dumps(design(depot("a", repeat=2, acceptRule={"suitIs": ["Clubs", "Hearts"]})))
    assert [explained(text, number)["takes"] for number in (0, 1)] == [
        "Only certain cards. Every card must be of Clubs.",
        "Only certain cards. Every card must be of Hearts.",
    ]


def test_a_draw_whose_count_is_an_expression():
    found = of_pile(draw={"to": "wastePile", "count": "3 - recycles"})
    assert found["tap"] == "Turns a varying number of cards onto the waste pile."


def test_taps_and_reflexes():
    found = of_pile(
        draw={"to": "wastePile", "count": 3, "recycle": True, "maxRecycles": 2},
        autoSend="Foundation",
        triggers=[{"when": "count(depot) > 4", "do": [step("move", from_="@self", to="home-1")]}],
    )
    assert found["tap"] == (
        "Turns 3 cards onto the waste pile. When empty, takes them back, twice at most."
    )
    assert found["reflexes"] == "Sends what fits to a home. At times, moves cards to a home."


def test_a_rule_written_as_an_expression_is_told_by_its_reason():
    found = explained(patience.catalogue()["gaps"].read_text("utf-8"), 20)
    assert {"en": "A row starts with a Two."} in found["refusals"]
    assert len(found["depots"]) == 52
