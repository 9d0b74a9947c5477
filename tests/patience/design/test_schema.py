"""The JSON Schema passes what Decktop loads, and catches the slips that an editor can."""

import json

import pytest
from jsonschema import Draft202012Validator

from decktop import patience
from decktop.patience.design.schema import json_schema
from tests.patience.designs import depot, design, load, step
from tests.patience.sampled import some_then_all
from tests.reference import needs_reference, sample_designs

SCHEMA = json.loads(json.dumps(json_schema()))
VALIDATOR = Draft202012Validator(SCHEMA)


def complaints(source):
    return [f"{e.json_path}: {e.message[:200]}" for e in VALIDATOR.iter_errors(source)]


def failing(paths):
    found = {path.name: complaints(json.loads(path.read_bytes())) for path in paths}
    assert found
    return {name: errors for name, errors in found.items() if errors}


def test_it_is_a_schema_that_describes_every_key():
    Draft202012Validator.check_schema(SCHEMA)
    keys = [key for part in SCHEMA["$defs"].values() for key in part["properties"].values()]
    assert len(keys) > 150
    assert all(key["description"].endswith(".") for key in keys)


@pytest.mark.parametrize("paths", some_then_all(40))
def test_the_catalogue_passes(paths):
    assert failing(paths.values()) == {}


@needs_reference
def test_the_sample_designs_pass():
    assert failing(sample_designs()) == {}


@pytest.mark.parametrize(
    "source",
    [
        {"schemaVersion": 3, "Setup": design()},
        {"$schema": "cardz.json", "NAME": "A", "Depots": [{"TYPE": "stock", "label": None}]},
        design(depot("a", acceptRule="$up", ejectRule="toponly"), rules={"up": {"buildUp": True}}),
        design(depot("a", acceptRule="EmptyOnly", ejectRule={"unit": "run"}, uncoveredBy="stock")),
        design(
            depot("a", autoSend="cell", autoRefill=["c"], uncoveredByAny=["c"]), depot("c", "Cell")
        ),
        design(
            depot("a", acceptRule={"seed": 7, "rankIs": "q", "wildDeclares": True, "when": True})
        ),
        design(depot("a", acceptRule={"seed": "top(a).rank", "swap": "top"})),
        design(options={"n": {"label": "N", "default": 1, "choices": [1, 2]}}, maxRedeals="{n}"),
        design(depot("a", perSeat=False), variantAxis="Draw", description=["Two", "lines"]),
        design(state={"n": 1, "on": False, "x": None}, properties={"two": 2}, values={"k": 10}),
        design(dealRules=[{"Kind": "MOVE", "From": "stock", "to": "stock", "count": 2}]),
        design(
            depot("a", repeat=2, acceptRule={"suitIs": ["clubs", "Hearts"], "capacity": 2}),
            depot("b", acceptRule={"suitIs": "Spades", "suit": "different"}),
            depot("c", draw={"to": "b", "count": "3 - recycles"}),
            dealRules=[step("dealGroup", to="a", faceDown="index(depot)", faceUp=1)],
            pokerValues={"fullHouse": 10},
        ),
        design(winCondition={"Kind": "allof", "OF": [{"kind": "expr", "when": True}]}, seats=1),
    ],
)
def test_shorthands_and_other_spellings_pass(source):
    assert (load(source).warnings, complaints(source)) == ((), [])


@pytest.mark.parametrize(
    ("source", "place", "words"),
    [
        ({"depots": design()["depots"]}, "$", "'name' is a required"),
        ({"name": "A", "depots": []}, "$.depots", "non-empty"),
        ({"setup": design(maxRedeals=-1)}, "$.setup.maxRedeals", "minimum"),
        (design(depot("a", "Tablau")), "$.depots[0].type", "Tablau"),
        (design(depot("a", autoFlipTpo=True)), "$.depots[0]", "autoFlipTpo"),
        (design(depot("a", offTable="yes")), "$.depots[0].offTable", "boolean"),
        (design(depot("a", Repeat=-1)), "$.depots[0].Repeat", "minimum"),
        (design(depot("a", acceptRule="all")), "$.depots[0].acceptRule", "all"),
        (design(depot("a", acceptRule={"rankIs": 1})), "$.depots[0].acceptRule.rankIs", "1"),
        (design(depot("a", autoSend="a")), "$.depots[0].autoSend", "'a'"),
        (design(depot("a", draw={"count": 3})), "$.depots[0].draw", "'to' is a required"),
        (design(decks=[{"suits": ["Cups"]}]), "$.decks[0].suits[0]", "Cups"),
        (design(dealRules=[{"to": "stock"}]), "$.dealRules[0]", "'kind' is a required"),
        (design(dealRules=[step("deal")]), "$.dealRules[0].kind", "deal"),
        (design(dealRules=[step("shuffle", depot="stock", to="a")]), "$.dealRules[0]", "'to'"),
        (design(dealRules=[step("move", to="stock")]), "$.dealRules[0]", "'from' is a required"),
        (design(winCondition={"kind": "allCardsIn"}), "$.winCondition", "'depots' is a required"),
        (design(values={"Knave": 10}), "$.values", "Knave"),
        (design(depot("a", acceptRule={"capacity": 0})), "$.depots[0].acceptRule.capacity", "0"),
        (design(depot("a", draw={"to": "stock", "count": 0})), "$.depots[0].draw.count", "0"),
        (
            design(dealRules=[step("dealGroup", to="stock", faceUp=True)]),
            "$.dealRules[0].faceUp",
            "True",
        ),
        (design(pokerValues={"fullHose": 1}), "$.pokerValues", "fullHose"),
        (design(options={"n": {"label": "N"}}), "$.options.n", "'default' is a required"),
        (design(seats=2), "$.seats", "2"),
    ],
)
def test_a_slip_gets_one_complaint_at_its_place_and_decktop_agrees(source, place, words):
    (complaint,) = complaints(source)
    assert complaint.startswith(f"{place}: ")
    assert words in complaint
    try:
        faults = load(source).warnings
    except patience.DesignError as error:
        faults = error.faults
    assert faults
