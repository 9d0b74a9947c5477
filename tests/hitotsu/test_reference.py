"""Against games and results recorded from the original."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from functools import cache

import pytest

from decktop import hitotsu
from decktop.hitotsu.table.match import Match
from tests.reference import SHARED, needs_reference

pytestmark = needs_reference
FOLDER = SHARED / "hitotsu"

# The vectors that record a fault of the original, and are departed from on purpose.
SHOWS_ANOTHERS_DRAWN_CARD = {"deciding on a drawn wild"}
CALL_BLOCKS_A_SEVEN_OR_ZERO = {("seven beside a card that offers the call", "R70")}
MISREADS_LATER_RULES = [{**hitotsu.HITOTSU_CLASSIC, "finishOnNumber": True, "mode": "launcher"}]


@cache
def vectors():
    return json.loads((FOLDER / "vectors.json").read_text("utf-8"))


def snake(name):
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


def call(name, *arguments):
    return as_original(getattr(hitotsu, snake(name))(*arguments))


def as_original(value):
    if hasattr(value, "_asdict"):
        fields = value._asdict().items()
        value = {re.sub("_(.)", lambda m: m[1].upper(), key): part for key, part in fields}
    if isinstance(value, Mapping):
        return {key: as_original(part) for key, part in value.items()}
    is_list = isinstance(value, Sequence) and not isinstance(value, str)
    return list(map(as_original, value)) if is_list else value


def spelt(value):
    """Unlike ==, tells True from 1 and 7.0 from 7."""
    return json.dumps(value, sort_keys=True)


def digest(lines):
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.mark.slow
def test_every_recorded_game_replays():
    lines = (FOLDER / "games.jsonl").read_bytes().decode().split("\n")
    records = [json.loads(line) for line in lines if line]
    assert len(records) >= 150
    for record in records:
        end = hitotsu.decode_hitotsu(record["encoded"])
        assert hitotsu.encode_hitotsu(end) == record["encoded"]
        game = hitotsu.start_hitotsu(end.size, end.players, end.seed, end.options, end.computers)
        trace = {"legal": [], "computer": [], "news": []}
        for move in end.moves:
            trace["legal"].append([hitotsu.hitotsu_moves(game), hitotsu.hitotsu_jump_ins(game)])
            trace["computer"].append(
                [hitotsu.hitotsu_computer(game), hitotsu.hitotsu_computer_jump(game)]
            )
            game = hitotsu.play_hitotsu(game, move)
            trace["news"].append(game.news)
        assert [len(moves) for moves, _ in trace["legal"]] == record["legal_counts"]
        assert {name: digest(lines) for name, lines in trace.items()} == record["trace"]
        assert record["final"] == {
            "hands": as_original(game.hands),
            "stock_length": len(game.stock),
            "discard_top": hitotsu.hitotsu_top(game),
            "colour": game.colour,
            "scores": list(game.scores),
            "phase": game.phase,
            "winners": hitotsu.hitotsu_winners(game),
        }


def test_constants():
    for name, value in vectors()["constants"].items():
        assert spelt(as_original(getattr(hitotsu, name))) == spelt(value), name


def test_plain_functions():
    plain = {name: cases for name, cases in vectors().items() if "args" in next(iter(cases))}
    assert len(plain) >= 14
    for name, cases in plain.items():
        for case in cases:
            expected = None if case["args"] == MISREADS_LATER_RULES else case["out"]
            assert spelt(call(name, *case["args"])) == spelt(expected), (name, case["args"])


def test_cards_and_names():
    for facts in vectors()["cards"]:
        found = {name: call(name, facts["card"]) for name in facts if name != "card"}
        assert {"card": facts["card"], **found} == facts
    for case in vectors()["namedTable"]:
        game = hitotsu.named_table(hitotsu.start_hitotsu(1, case["players"]), case["names"])
        assert list(game.players) == case["out"]


def test_chance():
    for case in vectors()["seededRandom"]:
        random = hitotsu.seeded_random(case["seed"])
        assert [random() for _ in case["first"]] == case["first"]
    for case in vectors()["freshSeed"]:
        assert hitotsu.fresh_seed(iter([case["random"]]).__next__) == case["out"]
    for case in vectors()["shuffled"]:
        assert hitotsu.shuffled(case["items"], hitotsu.seeded_random(case["seed"])) == case["out"]


def test_saved_text():
    for case in vectors()["decodeHitotsu"]:
        game = hitotsu.decode_hitotsu(case["text"])
        assert (game and hitotsu.encode_hitotsu(game)) == case["out"], case["note"]


def positions():
    for position in vectors()["positions"]:
        fields = {snake(key): value for key, value in position["game"].items()}
        yield position, Match.load({"game": fields, "number": 0, "at": 0, "levels": []}).game


def test_positions_and_their_moves():
    for position, game in positions():
        for name in position.keys() - {"note", "game", "seats", "plays"}:
            assert call(name, game) == position[name], (position["note"], name)
        for play in position["plays"]:
            after = call("playHitotsu", game, play["move"])
            assert spelt(after) == spelt(play["out"]), (position["note"], play["move"])


@pytest.mark.parametrize("name", ["playableFor", "callMatters", "tableComputerMove"])
def test_questions_about_a_seat(name):
    for position, game in positions():
        for seat in position["seats"]:
            assert call(name, game, seat["seat"]) == seat[name]


def test_views_differ_only_by_hiding_anothers_drawn_card():
    departures = set()
    for position, game in positions():
        for seat in position["seats"]:
            if (view := call("hitotsuView", game, seat["seat"])) != seat["view"]:
                assert view == {**seat["view"], "drawn": None}
                assert seat["seat"] != game.to_play
                departures.add(position["note"])
    assert departures == SHOWS_ANOTHERS_DRAWN_CARD


def test_ways_differ_only_by_letting_a_seven_or_zero_go_with_the_call_on():
    departures = set()
    for position, game in positions():
        for seat in position["seats"]:
            for case in seat["ways"]:
                asked = (game, seat["seat"], case["card"])
                found = {n: call(n, *asked, case["call"]) for n in ("waysFor", "quickMove")}
                if {**case, **found} != case:
                    assert found == {n: call(n, *asked, False) for n in found}
                    departures.add((position["note"], case["card"]))
    assert departures == CALL_BLOCKS_A_SEVEN_OR_ZERO
