"""A draft's table: replaying moves on it, and naming the key that refuses one."""

import json

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.studio import STARTER
from decktop.patience.studio.console import Question, evaluate
from decktop.patience.studio.formatting import strict_json
from decktop.patience.studio.trial import Trial, try_out
from tests.patience.designs import depot, design, step
from tests.patience.sampled import catalogue_sample

SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}


def written(a=None, b=None, /, on_a="5S 4H", on_b="9H", **keys):
    """Two columns, dealt the same cards in every deal."""
    cards = [(to, card) for to, pile in (("a", on_a), ("b", on_b)) for card in pile.split()]
    deal = [step("place", to=to, rank=card[0], suit=SUITS[card[1]]) for to, card in cards]
    depots = depot("a", **a or {}), depot("b", col=1, **b or {})
    return json.dumps(design(*depots, dealRules=deal, **keys), indent=1)


def table(text, *moves):
    verdict = complete(try_out(Trial(text, 1, moves)))
    assert all("has no move" in fault["message"] for fault in verdict["faults"])
    return verdict["table"]


def blamed(text, *moves):
    """The path of the key, which must be what stands at the line and column given."""
    cause = table(text, *moves)["refusal"]["cause"]
    at = text.split("\n")[cause["line"] - 1][cause["column"] - 1 :]
    assert at.startswith(f'"{cause["path"].rpartition(".")[2]}"')
    return cause["path"]


@pytest.mark.parametrize(
    ("rule", "move", "on_b", "key"),
    [
        ("none", "a>b", "9H", ""),
        ({"acceptFrom": "Waste"}, "a>b", "9H", ".acceptFrom"),
        ({"emptyOnly": True}, "a>b", "9H", ".emptyOnly"),
        ({"seed": "none"}, "a>b", "", ".seed"),
        ({"seedNone": True}, "a>b", "", ".seedNone"),
        ({"seed": "King", "buildDown": True}, "a>b", "", ".seed"),
        ({"single": True}, "a:2>b", "9H", ".single"),
        ({"minCount": 2}, "a>b", "9H", ".minCount"),
        ({"rankIs": 7}, "a>b", "9H", ".rankIs"),
        ({"BUILDDOWN": True, "suit": "Same"}, "a>b", "9H", ".BUILDDOWN"),
        ({"buildDown": True, "suit": "Same"}, "a>b", "5C", ".suit"),
        ({"buildDown": True, "suit": "Same"}, "a:2>b", "6S", ".suit"),
        ({"follow": True}, "a>b", "9C", ".follow"),
        ({"when": "false"}, "a>b", "9H", ".when"),
        (
            {"when": "true", "checks": [{"when": "true"}, {"when": "false"}]},
            "a>b",
            "",
            ".checks[1].when",
        ),
    ],
)
def test_a_refused_drop_names_its_key(rule, move, on_b, key):
    text = written({}, {"acceptRule": rule}, on_b=on_b)
    assert blamed(text, move) == f"depots[1].acceptRule{key}"


@pytest.mark.parametrize(
    ("keys", "move", "key"),
    [
        ({"ejectRule": "Locked"}, "a>b", "ejectRule"),
        ({"ejectRule": {"gate": "TopOnly", "unit": "Run"}}, "a:2>b", "ejectRule.gate"),
        ({"ejectRule": {"unit": {"kind": "Run", "suit": "Same"}}}, "a:2>b", "ejectRule.unit"),
        ({"uncoveredBy": "b"}, "a>b", "uncoveredBy"),
        ({"fanDirection": "None"}, "a:2>b", "fanDirection"),
        ({"draw": {"to": "b", "when": "false"}}, "a", "draw.when"),
    ],
)
def test_a_refused_lift_or_tap_names_its_key(keys, move, key):
    assert blamed(written(keys), move) == f"depots[0].{key}"


@pytest.mark.parametrize(
    ("a", "b", "move", "words", "key"),
    [
        ({"fanDirection": "None", "ejectRule": {"unit": {"kind": "Run", "suit": "Same"}}}, {},
         "a:2>b", "Only the top card", "fanDirection"),
        ({"ejectRule": {"gate": "TopOnly", "unit": "Pile"}}, {}, "a@1>b", "as a whole", "unit"),
        ({}, {"acceptRule": {"follow": True, "buildUp": True}}, "a>b", "of Clubs or a", "follow"),
    ],
)  # fmt: skip
def test_of_two_rules_that_refuse_the_message_and_the_key_tell_of_one(a, b, move, words, key):
    text = written(a, b, on_b="9C")
    assert words in table(text, move)["refusal"]["reason"]
    assert blamed(text, move).endswith(key)


def test_keys_outside_the_depot_are_found_too():
    named = written({}, {"acceptRule": "$up"}, rules={"up": {"buildUp": True}})
    assert blamed(named, "a>b") == "rules.up.buildUp"
    assert blamed(written(compoundMoves="Staged"), "a:2>b") == "compoundMoves"
    assert table(written(on_a=""), "a>b")["refusal"] == {
        "reason": "That pile is empty.",
        "cause": None,
    }


def test_moves_are_replayed_as_far_as_the_rules_allow():
    text = written(scoring={"value": "10 * undos + count(b)"})
    assert table(text, "a>b", "a>b")["view"]["score"] == 3
    undone = table(text, "a>b", None)["view"]
    assert (undone["score"], undone["canUndo"]) == (11, False)
    assert table(text, "a>b", None, None)["played"] == 2
    stricter = table(written({}, {"acceptRule": {"suit": "Same"}}), "a>b", "a>b", "b>a")
    assert (stricter["played"], [len(p) for p in stricter["view"]["piles"][:2]]) == (1, [1, 2])


def test_trials_of_one_draft_can_take_turns():
    text = written(scoring={"value": "count(b)"})
    paused = try_out(Trial(text, 1, ("a>b", "a>b")))
    next(paused), next(paused)
    assert table(text, "b>a")["view"]["score"] == 0
    assert complete(paused)["table"]["view"]["score"] == 3


def test_the_starter_is_sound_and_has_no_warning():
    assert patience.load(STARTER).warnings == ()
    assert (
        table("\ufeff" + STARTER.read_text("utf-8").replace("\n", "\r\n"), "stock")["played"] == 1
    )


def test_the_console_words_each_kind_of_value():
    trial = Trial(written(), 1, ("b>a", None))
    five = table(trial.text)["view"]["piles"][0][0][0]
    values = {
        "count(a) + undos": "3",
        "card.value < top.value": "true",
        "card.rank": "Five",
        "card.suit": "Spades",
        "top.color": "Red",
        "top(depot)": "Nine of Hearts",
        "top(stock)": "face-down",
        "top(stock).rank": "blank",
        "source": "a",
        "pile": "[5S 4H]",
        "Tableau": "[a b]",
    }
    assert {e: complete(evaluate(trial, Question(e, "b", five)))["value"] for e in values} == values


@pytest.mark.parametrize(
    ("expression", "column", "words"),
    [
        ("1 + cuont(a)", 5, 'did you mean "count"'),
        ("1 +", 4, "ends too soon"),
        ("!empty(source)", 8, "until a card is chosen"),
        ("count(depot)", 7, "until a depot is chosen"),
        ("sum(a, sum(a, sum(a, sum(a, 1))))", 1, "limit of 5,000,000"),
        ("1+" * 1000 + "1", 2001, "limit of 2,000"),
    ],
    ids=range(6),
)
def test_the_console_says_where_an_expression_is_wrong(expression, column, words):
    [error] = complete(evaluate(Trial(written(), 1, ()), Question(expression, None, None)))[
        "errors"
    ]
    assert (error["column"], words in error["message"]) == (column, True)


def test_strict_json_keeps_every_value_and_nothing_else():
    text = '/* a */ {"é": "// \\" Infinity", // b\n "n": [1e999, 2.5, {},], "none": null,}'
    assert strict_json(text) == (
        '{\n  "é": "// \\" Infinity",\n  "n": [1e999, 2.5, {}],\n  "none": null\n}\n'
    )
    for path in catalogue_sample(30).values():
        text = path.read_text("utf-8")
        assert json.loads(strict_json(text)) == json.loads(text)
