"""The spellings of a sound design, and the faults of others."""

import json

import pytest

from decktop import patience
from tests.patience.designs import STOCK, depot, design, errors, load, step

A = depot("a")
GAME = design(
    depot("a", acceptRule={"build": {"direction": "Down"}, "seed": "King"}, ejectRule="FaceUp"),
    depot("b", repeat=4, acceptRule={"suit": "SameColor"}),
    name="Café",
    dealRules=[step("dealGroup", to=["a", "b"], faceDown=1, faceUp=2)],
)
TEXT = json.dumps(GAME, indent=1, ensure_ascii=False)


def shouted(value):
    if isinstance(value, dict):
        return {k.upper(): v if k in ("name", "to") else shouted(v) for k, v in value.items()}
    if isinstance(value, list):
        return list(map(shouted, value))
    return value.upper() if isinstance(value, str) else value


def with_named_rules():
    first = {**GAME["depots"][0], "acceptRule": "$in", "ejectRule": "$out"}
    rules = {"in": GAME["depots"][0]["acceptRule"], "out": "FaceUp", "unused": {"when": "?"}}
    return {**GAME, "depots": [first, *GAME["depots"][1:]], "rules": rules}


SPELLINGS = {
    "wrapped": {"schemaVersion": 10**30, "anything": [], "Setup": GAME},
    "capitals": shouted(GAME),
    "nulls": {**GAME, "decks": None, "scoring": None, "values": {"Ace": None}, "other": None},
    "ignored keys": {**GAME, "$schema": "x", "requires": [1], "seats": 1},
    "named rules": with_named_rules(),
    "whole fractions": TEXT.replace('"repeat": 4', '"repeat": 4.0'),
    "comments": "// A game\n" + TEXT.replace("[", "[ /* ] */"),
    "trailing commas": TEXT.replace("\n ]", ",\n ]").replace("\n}", ",\n}"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    **{name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be")},
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spellings_read_alike(spelling):
    plain, other = load(GAME), load(SPELLINGS[spelling])
    assert (other.name, other.warnings) == ("Café", ())
    assert other.deal(2).position() == plain.deal(2).position()
    assert other.deal(2).legal_moves() == plain.deal(2).legal_moves()


def test_presentation_does_not_alter_play():
    looks = {"label": "$k", "angle": 1.5, "fanWindow": 3, "fanAnchor": "top", "x": 5, "y": -2.5}
    dressed = {
        **GAME,
        "depots": [{**entry, **looks, "fanOffsetFaceUp": 9} for entry in GAME["depots"]],
        "description": "$k",
        "family": "Tests",
        "aliases": ["Trial"],
        "text": {"k": "Hello"},
        "translations": {"fr": {"k": "Salut"}},
        "properties": {"size": "count(it)"},
        "readouts": [{"show": "size", "at": "b", "side": "Below", "width": 0.5, "aid": True}],
        "aids": {"pairSum": 13, "available": True},
        "planner": False,
        "tools": "none",
        "anchor": "TopLeft",
        "fanOffsetFaceDown": 4,
    }
    loaded = load(dressed)
    assert (loaded.family, loaded.aliases, loaded.warnings) == ("Tests", ("Trial",), ())
    assert loaded.deal().legal_moves() == load(GAME).deal().legal_moves()


def having(**keys):
    return design(depot("a", **keys), depot("pile", repeat=2))


def accepting(**keys):
    return having(acceptRule=keys)


def dealing(kind, **keys):
    return {**having(), "dealRules": [step(kind, **keys)], "state": {"total": 0}}


NO_STOCK = {"name": "x", "depots": [A]}
RULE, STEP = "depots[0].acceptRule", "dealRules[0]"


@pytest.mark.parametrize(
    ("source", "path", "message"),
    [
        ([], "", "expected an object"),
        ({"depots": [STOCK]}, "", '"name" is missing'),
        ({"name": "x"}, "", '"depots" is missing'),
        ({"name": "x", "depots": []}, "depots", "at least one depot"),
        ({"setup": {"Name": 3, "depots": [STOCK]}}, "setup.Name", "expected text"),
        (design({"name": "a"}), "depots[0]", '"type" is missing'),
        (having(type="Tablaeu"), "depots[0].type", 'did you mean "Tableau"?'),
        (having(repeat=-1), "depots[0].repeat", "from 0 to 1,000"),
        (having(repeat=2, perRow=0), "depots[0].perRow", "at least 1"),
        (having(col="1"), "depots[0].col", "expected a number"),
        (having(offTable=1), "depots[0].offTable", "true or false"),
        (having(uncoveredBy=["pile", "piel-1"]), "depots[0].uncoveredBy[1]", 'mean "pile-1"?'),
        (having(uncoveredBy="Pile"), "depots[0].uncoveredBy", 'mean "pile"?'),
        (having(ejectRule="topOnyl"), "depots[0].ejectRule", 'mean "TopOnly"?'),
        (having(ejectRule={"unit": "Heap"}), "depots[0].ejectRule.unit", "not one of"),
        (having(draw={}), "depots[0].draw", '"to" is missing'),
        (having(draw={"to": "a"}), "depots[0].draw.to", "onto itself"),
        (having(draw={"to": "pile"}), "depots[0].draw.to", "is a family"),
        (having(draw={"to": "stock", "count": 0}), "depots[0].draw.count", "at least 1"),
        (having(autoSend="pile"), "depots[0].autoSend", "goes in a list"),
        (having(autoSend={"ofType": "Cell", "names": []}), "depots[0].autoSend", "either"),
        ({**having(acceptRule="$Up"), "rules": {"up": {}}}, RULE, 'mean "$up"?'),
        (design(depot("a", acceptRule="$r"), depot("b", acceptRule="$r"),
         rules={"r": {"when": "1"}}),
         "rules.r.when", "expected a condition"),
        (accepting(build={"step": 13}), f"{RULE}.build.step", "from 0 to 12"),
        (accepting(rankIs=11), f"{RULE}.rankIs", "not a rank"),
        (accepting(seed="Kign"), f"{RULE}.seed", 'mean "King"?'),
        (accepting(swap=True, wildJoker=True), f"{RULE}.swap", "transparent"),
        (accepting(swap=True, wildRank="Tow", wildDeclares="transparent"), f"{RULE}.wildRank",
         '"Two"?'),
        (design(A, A), "depots[1].name", "already called"),
        (design(depot("a", repeat=2), depot("a-2")), "depots[1].name", "already called"),
        *((design(depot(f"a{sign}b")), "depots[0].name", "cannot hold") for sign in ">:=@"),
        (NO_STOCK, "depots", "type Stock"),
        ({**NO_STOCK, "decks": [{"to": 1}]}, "decks[0].to", "expected text"),
        ({**NO_STOCK, "decks": [{"to": "a"}], "dealRules": [step("place", to="a", joker=True)]},
         STEP, "type Stock"),
        (design(decks=[{"suits": []}]), "decks", "hold 0 cards"),
        (design(decks=[{"suits": ["Haerts"]}]), "decks[0].suits[0]", 'mean "Hearts"?'),
        (design(decks=[{"count": 0}]), "decks[0].count", "at least 1"),
        (design(decks=[{"back": 3}]), "decks[0].back", "from 1 to 2"),
        (dealing("dealGruop", to="a"), f"{STEP}.kind", 'mean "dealGroup"?'),
        (dealing("move", to="a"), STEP, '"from" is missing'),
        (dealing("move", from_="a", to="a", count="totl"), f"{STEP}.count", 'mean "total"?'),
        (dealing("place", to="a"), STEP, "which card"),
        (dealing("flipTop", depot="@self"), f"{STEP}.depot", "only in a trigger"),
        (dealing("flipTop", depot="pile"), f"{STEP}.depot", "is a family"),
        (dealing("flipTop", depot="Tableau"), f"{STEP}.depot", "expected a depot"),
        (dealing("dealGroup", to=["a", "pile-3"]), f"{STEP}.to[1]", "unknown depot"),
        (dealing("compact", group="a"), f"{STEP}.group", "unknown family"),
        (dealing("set", name="totl", to=1), f"{STEP}.name", 'mean "total"?'),
        (dealing("set", name="total", to=True), f"{STEP}.to", "expected a number"),
        (design(winCondition=step("depotsEmpty")), "winCondition", '"depots" is missing'),
        (design(winCondition=step("noLegalMoves")), "winCondition.kind", "whole"),
        (design(lossCondition=step("anyOf", of=[step("noLegalMoves")])),
         "lossCondition.of[0].kind", "whole"),
        (design(winCondition=step("seatCleared")), "winCondition.kind", "one-player"),
        (design(seats=2), "seats", "one-player"),
        (design(seatRange=[1, 2]), "seatRange", "one-player"),
        (design(turnPolicy="x"), "turnPolicy", "one-player"),
        (design(values={"Jokr": 1}), "values.Jokr", 'mean "joker"?'),
        (design(values={"Ace": 1.5}), "values.Ace", "whole number"),
        (design(state={"n": {"type": "flag", "start": 1}}), "state.n.start", "true or false"),
        (design(state={"n": {"min": 2, "max": 1}}), "state.n.min", "more than"),
        *((design(state={name: 0}), f"state.{name}", "word of the expression language")
          for name in ("rank", "top", "if", "Red", "Cell", "redeals", "moves", "let", "in", "it")),
        (design(properties={"stock": 1}), "properties.stock", "name of a depot"),
        (design(state={"n": 1}, properties={"n": 1}), "properties.n", "name of a state entry"),
        (design(properties={"p": "q", "q": 1}), "properties.p", "only those above it"),
        (design(properties={"p": "it.p"}), "properties.p", "only those above it"),
        (design(properties={"p": {"value": 1, "type": "flag"}}), "properties.p.value",
         "a condition"),
        (design(properties={"p": "?"}, scoring={"value": "p + stock.p"}), "properties.p",
         "unexpected"),
        (design(scoring={"value": 1, "better": "Best"}), "scoring.better", "not one of"),
    ],
)  # fmt: skip
def test_one_mistake_gives_one_error(source, path, message):
    (fault,) = errors(source)
    assert fault.path == path
    assert message in fault.message


def test_every_fault_is_listed_in_file_order():
    text = """{"name": "x", "depots": [
        {"type": "Stok", "name": "stock", "colour": 1},
        {"type": "Cell", "repeat": -1}],
      "dealRules": [{"kind": "flipTpo", "depot": "stick"}],
      "scoring": {"value": "1 +"}}"""
    with pytest.raises(patience.DesignError) as error:
        load(text)
    assert [(fault.line, fault.path, fault.is_warning) for fault in error.value.faults] == [
        (2, "depots[0].type", False),
        (2, "depots[0].colour", True),
        (3, "depots[1].repeat", False),
        (4, "dealRules[0].kind", False),
        (4, "dealRules[0].depot", False),
        (5, "scoring.value", False),
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (having(autoFlipTpo=True), 'unknown key, ignored; did you mean "autoFlipTop"?'),
        (having(col=1, Col=2), "given twice"),
        (accepting(buildUp=True, buildDown=True), "only the first"),
        (design(readouts=[{"show": "nothing"}]), "left out"),
        ({"name": "x", "depots": [5], "Depots": [{**STOCK, "odd": 1}]}, "given twice"),
    ],
)
def test_a_doubt_is_a_warning(source, message):
    warnings = load(source).warnings
    assert all(fault.is_warning for fault in warnings)
    assert any(message in fault.message for fault in warnings)


def test_finding_a_design(tmp_path):
    assert patience.load("GAPS").name == "Gaps"
    for name, message in [("klondyke", 'mean "klondike"?'), (tmp_path, "cannot be read")]:
        with pytest.raises(patience.DesignError) as error:
            patience.load(name)
        assert message in str(error.value)
