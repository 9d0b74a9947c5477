"""Options and named variants, which are settled when a design is loaded."""

import json
import pickle

import pytest

from decktop import patience
from tests.patience.designs import depot, design, errors, load, piles, step

OPTIONS = {
    "rows": {"label": "Rows", "default": 1, "choices": {"1": "one row", "2": "two rows"}},
    "open": {"label": "Face-up", "default": True},
}
DEAL = {
    "by": "open",
    "true": step("dealGroup", to="a", faceUp="{rows}"),
    "false": [step("dealGroup", to="a", faceDown="{rows}"), step("flipTop", depot="a")],
}


def with_options(*depots, **keys):
    usual = {"options": OPTIONS, "dealRules": [DEAL], "decks": [{"ranks": ["A"]}]}
    return design(*depots or [depot("a")], **usual | keys)


def facing(loaded):
    return [card.isupper() for card in piles(loaded.deal())["a"].split()]


def test_a_choice_gives_a_value_an_item_or_several():
    source = with_options()
    assert facing(patience.load(source)) == [True]
    assert facing(patience.load(source, options={"rows": 2})) == [True, True]
    chosen = patience.load(source, {"rows": "2", "open": False})
    assert (facing(chosen), chosen.warnings) == ([False, True], ())
    assert chosen.options == {"rows": 2, "open": False}
    assert chosen.name == "Test (two rows, face-up: off)"
    assert facing(pickle.loads(pickle.dumps(chosen))) == [False, True]


@pytest.mark.parametrize(
    ("value", "scores"),
    [
        ("{rows} * 10", [10, 20]),
        ("{rows? 1: 5 | else: if(false || {open}, {rows}, 0)}", [5, 2]),
        ("7 {rows? 2: + 1}", [7, 8]),
        ({"by": "rows", "1, 2": 3}, [3, 3]),
        ({"by": "rows", "2": {"by": "open", "true": 4}, "else": 9}, [9, 4]),
    ],
)
def test_an_expression_follows_an_option(value, scores):
    source = with_options(scoring={"value": value})
    assert [patience.load(source, {"rows": rows}).deal().score for rows in (1, 2)] == scores


def test_a_variant_has_its_own_title_and_aliases_however_it_is_reached():
    variants = {
        "deep": {"title": "Deep", "aliases": ["Abyss"], "set": {"rows": 2}},
        "shut": {"set": {"open": False}},
    }
    source = {"setup": with_options(variants=variants, aliases=["Trial"])}
    found = [patience.load(source, options) for options in ({}, {"rows": 2}, {"open": False})]
    assert [(each.name, each.aliases) for each in found] == [
        ("Test", ("Trial",)),
        ("Deep", ("Abyss",)),
        ("Test (face-up: off)", ("Trial",)),
    ]
    source["setup"]["chosen"] = {"variant": "deep"}
    assert patience.load(source).name == "Deep"
    assert patience.load(source, {"open": False}).name == "Deep (face-up: off)"
    assert patience.load(source, {"rows": 1}).name == "Test"


@pytest.mark.parametrize(
    ("keys", "at", "words"),
    [
        ({"maxRedeals": "{row}"}, "row}", 'no option "row"; did you mean "rows"?'),
        ({"maxRedeals": "{open}"}, '"{open}"', "expected a whole number, but found true"),
        ({"maxRedeals": {"by": "rows", "3": 77}}, "77", 'is one of 1, 2, not "3"'),
        ({"maxRedeals": {"by": "rows", "2": "{oops}"}}, "oops", "it has rows, open"),
        ({"maxRedeals": {"by": "rows", "1": -5}}, "-5", "at least 0"),
        ({"description": "{rows? 1: a | 4: b}"}, "4: b", 'not "4"'),
        ({"description": "{rows? 1: a | 1: b}"}, "1: b", "given twice"),
        ({"description": "So {rows? a or b}"}, "{rows?", "write this as"),
        ({"description": "So {rows? 1: a"}, "{rows?", "write this as"),
        ({"scoring": {"value": "{rows} + nonsense"}}, "nonsense", "nonsense"),
        ({"dealRules": [{"by": "rows", "2": []}, DEAL, step("shuffle", depot="b")]}, '"b"', "b"),
        ({"variants": {"v": {"set": {"rows": 88}}}}, "88", "one of 1, 2"),
        ({"variants": {"Big V": {"set": {}}}}, '{"set"', "small letters"),
        ({"variants": {"v": {"set": {"rows": 1}}, "w": {"set": {}}}}, "{}", 'the same as "v"'),
        ({"chosen": {"variant": "none"}}, '"none"', "no variant"),
        ({"options": {**OPTIONS, "n": {"label": "N", "default": 3}}}, '{"label": "N', "choices"),
        ({"options": {"n": {"label": "N", "default": 33, "choices": [1, 2]}}}, "33", "1, 2"),
        ({"options": {"n": {"label": "N", "default": 1, "choices": [1]}}}, "[1]", "2 to 20"),
        ({"options": {"n": {"label": "N", "default": 1, "choices": [1, "a b"]}}}, "[1,", "a word"),
    ],
)
def test_an_error_names_its_cause_and_its_place_in_the_file(keys, at, words):
    text = json.dumps(with_options(**keys))
    assert any(
        words in error.message and text[error.column - 1 :].startswith(at) for error in errors(text)
    )


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("klondike", {"drew": 3}, 'did you mean "draw"'),
        ("klondike", {"draw": 2}, '"draw" is one of 1, 3, not "2"'),
        ("klondike", {"draw": True}, "one of 1, 3"),
        ("clock", {"draw": 3}, "the design has none"),
        ({"name": {1, 2}}, {}, "not JSON data"),
    ],
)
def test_load_refuses_what_the_design_lacks(name, options, words):
    with pytest.raises(patience.DesignError, match=words):
        patience.load(name, options)


def test_an_option_that_nothing_uses_is_warned_of():
    (warning,) = load(with_options(dealRules=[step("dealGroup", to="a", faceUp="{rows}")])).warnings
    assert (warning.path, warning.message) == ("options.open", "nothing uses this option")


def test_a_design_without_options_keeps_its_braces_and_another_programs_keys():
    loaded = load(design(options={"sound": True}, variants=["x"], description="{draw}"))
    assert [warning.path for warning in loaded.warnings] == ["options", "variants"]


def test_the_keys_of_cardz_draw_no_warning():
    keys = {"variantAxis": "Draw", "variantLabel": "3", "variantSelections": {"Draw": "3"}}
    mine = depot("a", visibility="Everyone", perSeat=False)
    assert load(design(mine, **keys, draft=True, noTemplate=True)).warnings == ()


def test_a_step_may_name_an_empty_family_that_has_a_hyphen():
    none = depot("free-cell", "Cell", repeat=0)
    deal = [step("dealGroup", to=["free-cell", "a"], faceUp=1)]
    assert facing(load(design(none, depot("a"), dealRules=deal))) == [True]


def test_a_family_may_have_no_depots():
    none = depot("cell", "Cell", repeat=0)
    deal = [step("dealGroup", to=["cell", "a"], faceUp=1), step("compact", group="cell")]
    loaded = load(design(none, depot("a"), dealRules=deal, scoring={"value": "count(cell) + 1"}))
    assert (loaded.deal().score, list(loaded.deal().position()["piles"])) == (1, ["a", "stock"])
    (error,) = errors(design(none, dealRules=[step("shuffle", depot="cell")]))
    assert '"repeat" is 0' in error.message
    assert "at least one depot" in errors(design(depot("s", "Stock", repeat=0)))[0].message
