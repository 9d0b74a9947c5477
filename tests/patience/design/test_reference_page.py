"""The reference lacks nothing, and each of its examples does what it shows."""

import json
import re
from pathlib import Path

import pytest

from decktop.patience.design.schema import json_schema
from decktop.patience.expr.functions import CARD_FIELDS, FUNCTION_NAMES
from decktop.patience.expr.places import DEPOT_TYPES
from decktop.patience.expr.scope import CONSTANTS, SCORE_COUNTERS
from decktop.patience.expr.tree import SITE_NAMES
from tests.patience.designs import load

PAGE = (Path(__file__).resolve().parents[3] / "docs/designing/format.md").read_text("utf-8")
OPTIONS = (Path(__file__).resolve().parents[3] / "docs/designing/options.md").read_text("utf-8")
BASE, POSITION = map(json.loads, re.findall("```json\n(.*?)```", PAGE, re.DOTALL))
SECTIONS = dict(re.findall(r"^#+ ([^\n]*)\n(.*?)(?=^#|\Z)", PAGE, re.DOTALL | re.MULTILINE))
HOMES = {
    "DesignFile": ["The design format", "The design", "Presentation"],
    "Pack": ["Packs"],
    "Depot Pattern": ["Depots", "Presentation"],
    "EjectRule": ["Lifting"],
    "Unit": ["Lifting", "Landing"],
    "AcceptRule Build Check": ["Landing"],
    "Draw Action": ["Taps"],
    "Trigger": ["Reflexes"],
    "Condition": ["Conditions", "The design"],
    "StateEntry Property": ["State and properties"],
    "PokerValues": ["Poker and cribbage"],
    "Scoring Bonus": ["The design"],
    "Readout Aids Planner": ["Presentation"],
}


def spans(text):
    return re.findall("`([^`\n]+)`", text)


def words(text):
    return set(re.findall(r"[\w$]+", " ".join(spans(text))))


def examples(heading):
    """The rows of the table whose heading begins so, each cell as its pieces of code."""
    table = re.search(rf"^\| {heading} \|.*\n\|-.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)[1]
    return [row[1:-1].split("|") for row in table.splitlines()]


def each_example(heading):
    return pytest.mark.parametrize("row", examples(heading), ids=lambda row: row[0].strip(" `"))


def code(cell):
    return json.loads(spans(cell)[0])


def cards_of(cell):
    return {name: cards.split() for name, cards in (span.split(": ") for span in spans(cell))}


def start(cards, changed=None, **keys):
    """`changed` gives more keys, by depot."""
    depots = [{**entry, **(changed or {}).get(entry["name"], {})} for entry in BASE["depots"]]
    design = load({**BASE, "depots": depots, **keys})
    assert design.warnings == ()
    piles = {name: [cards.get(name, [])] for name in ("stock", "a", "b")}
    return design.start({"piles": {**piles, "row": [cards.get(f"row-{n}", []) for n in (1, 2, 3)]}})


def board(game):
    """As `cards_of` gives it."""
    position = game.position()
    named = {f"row-{n}": pile for n, pile in enumerate(position["piles"].pop("row"), 1)}
    named |= {name: pile for name, (pile,) in position["piles"].items()}
    named |= {name: [str(value)] for name, value in position["state"].items() if value}
    return {name: pile for name, pile in named.items() if pile}


def fixed_words(schema):
    if isinstance(schema, dict):
        yield from (word for word in schema.get("enum", ()) if isinstance(word, str))
        schema = list(schema.values())
    for each in schema if isinstance(schema, list) else ():
        yield from fixed_words(each)


def test_every_key_and_word_is_in_its_own_section():
    parts = json_schema()["$defs"]
    general = words(SECTIONS["The design format"].partition("```")[0])
    for name in ("Option", "Variant", "Chosen", "ByOption"):
        assert set(parts.pop(name)["properties"]) - words(OPTIONS) == set(), name
    for names, titles in HOMES.items():
        written = words("\n".join(SECTIONS[title] for title in titles))
        for name in names.split():
            part = parts.pop(name)
            assert set(part["properties"]) - written == set(), name
            assert set(fixed_words(part)) - written - general - set(DEPOT_TYPES) == set(), name
    rows = {spans(row[0])[0]: row[1] for row in examples(r"`kind` \| Keys \| Effect")}
    shown = {code(row[0])["kind"] for row in examples(r"Step \| Before")}
    assert set(rows) == shown == set(fixed_words(parts.pop("Step")))
    for kind, keys in rows.items():
        assert {"kind", *words(keys)} == set(parts.pop(kind[0].upper() + kind[1:])["properties"])
    assert (parts, set(DEPOT_TYPES) - words(SECTIONS["Depots"])) == ({}, set())


def test_every_function_and_name_of_the_expressions_is_there():
    meanings = SECTIONS["Expressions"].partition("| Expression |")[0]
    names = {*FUNCTION_NAMES, *CARD_FIELDS, *SITE_NAMES, *SCORE_COUNTERS, "redeals"}
    assert names - words(meanings) == set()
    assert set(CONSTANTS) - words(PAGE) == set()


@each_example("`decks`")
def test_packs(row):
    piles = load({**BASE, "decks": code(row[0])}).deal().position()["piles"]
    assert len(piles["stock"][0]) == int(row[1])


@each_example("`ejectRule` of `a`")
def test_lifting(row):
    game = start(cards_of(row[1]), {"a": {"ejectRule": code(row[0])}})
    lifted = [board(game.play(move))["b"] for move in game.legal_moves() if move.endswith(">b")]
    assert sorted(map(" ".join, lifted)) == sorted(spans(row[2]))


@each_example("`acceptRule` of `a`")
def test_landing(row):
    def lands(group):
        game = start({**cards_of(row[1]), "b": group}, {"a": {"acceptRule": code(row[0])}})
        return (f"b:{len(group)}>a" if group[1:] else "b>a") in game.legal_moves()

    offered = spans(row[2]) + spans(row[3])
    assert [group for group in offered if lands(group.split())] == spans(row[2])


@pytest.mark.parametrize(
    ("depot", "row"), [(d, row) for d in ("stock", "a") for row in examples(f"Keys of `{d}`")]
)
def test_taps_and_reflexes(depot, row):
    game = start(cards_of(row[1]), {depot: json.loads(f"{{{spans(row[0])[0]}}}")})
    assert board(game.play(*spans(row[2]))) == cards_of(row[3])


@each_example(r"Step \| Before")
def test_steps(row):
    game = start(cards_of(row[1]), {"stock": {"actions": [{"do": [code(row[0])]}]}})
    assert board(game.play("stock")) == cards_of(row[2])


@each_example("Condition")
def test_conditions(row):
    statuses = [start(cards_of(cell), winCondition=code(row[0])).status for cell in row[1:]]
    assert statuses == ["won", "playing"]


@each_example("Expression")
def test_expressions(row):
    (expression,), (value,) = map(spans, row)
    cards = cards_of(re.search("^With (`.*`):$", PAGE, re.MULTILINE)[1])
    assert start(cards, scoring={"value": f"if(({expression}) == {value}, 1, 0)"}).score == 1


def test_the_example_of_options():
    source = json.loads(re.search("```json\n(.*?)```", OPTIONS, re.DOTALL)[1])
    design = load({**source, **json.loads(f"""{{{re.search('`("chosen".*?)`', OPTIONS)[1]}}}""")})
    assert (design.name, design.warnings) == ("Big Wheel (draw three)", ())
    assert len(design.deal().play("stock").position()["piles"]["waste"][0]) == 3


def test_the_position():
    written = load(BASE).start(POSITION).position()
    assert written["redeals"] == POSITION["redeals"]
    assert POSITION["piles"].items() <= written["piles"].items()


def test_the_moves():
    changed = {
        "stock": {"draw": {"to": "a"}},
        "b": {"ejectRule": {"unit": "Single"}, "acceptRule": {"wildRank": 8, "wildDeclares": True}},
    }
    game = start({"stock": ["2c"], "a": ["4C", "5C", "8C"], "b": ["2H", "3H", "4H"]}, changed)
    assert {spans(row[0])[0] for row in examples(r"Text \| Move")} <= set(game.legal_moves())
