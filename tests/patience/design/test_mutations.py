"""However a design, an expression or a position is mangled, it is refused politely or it plays."""

import json
from contextlib import suppress
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from decktop import patience
from decktop.core.jsonc import Document
from decktop.core.text import decode
from tests.patience.designs import depot, design, load

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)

NAMES = st.sampled_from(sorted(patience.catalogue()))
ODD = [
    None, True, False, 0, -1, 2, 1.5, 2**40, "", "@self", "$x", "Stock", "é", [], {}, [[]], [None],
]  # fmt: skip
WORDS = """1 13 true Ace Red a t it depot card top pile redeals Tableau depot("t-1") count( top( if(
first( min( above( step( neighbour( ( ) ) , . rank value + - * % ! == < && || let = ; in"""


@cache
def catalogued(name):
    return json.dumps(Document(decode(patience.catalogue()[name].read_bytes(), name)).value)


def places(value):
    """Every container in it, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value) * isinstance(value, list))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutated(value, chance):
    for _ in range(chance.randint(1, 3)):
        if not (spots := list(places(value))):
            break
        (holder, key), (other, other_key) = chance.choice(spots), chance.choice(spots)
        match chance.randrange(4):
            case 0:
                del holder[key]
            case 1:
                holder[key] = json.loads(json.dumps(chance.choice(ODD)))
            case 2 if isinstance(holder, dict):
                holder[str(other_key)] = json.loads(json.dumps(other[other_key]))
            case _:
                holder[key] = json.loads(json.dumps(other[other_key]))
    return value


def exercise(loaded, game, chance):
    for _ in range(4):
        assert str(game)
        assert loaded.start(game.position()).legal_moves() == game.legal_moves()
        names = [name + tail for name in game.position()["piles"] for tail in ("", "-1", "-2")]
        shape = chance.choice(["{}", "{}>{}", "{}:2>{}", "{}@1>{}", "{}>{}=H"])
        with suppress(patience.IllegalMoveError):
            game.play(shape.format(chance.choice(names), chance.choice(names)))
        if game.legal_moves():
            game = game.play(chance.choice(game.legal_moves()))


def try_design(source, chance):
    try:
        loaded = load(source)
    except patience.DesignError as error:
        assert str(error)  # noqa: PT017 (loading is just as good)
    else:
        exercise(loaded, loaded.deal(), chance)


@seeded
@given(NAMES, st.randoms(use_true_random=True))
def test_mangled_designs(name, chance):
    try_design(mutated(json.loads(catalogued(name)), chance), chance)


@seeded
@given(NAMES, st.integers(0, 1000), st.integers(0, 3), st.binary(max_size=3), st.randoms())
def test_mangled_bytes(name, at, cut, insert, chance):
    data = catalogued(name).encode()
    try_design(data[:at] + insert + data[at + cut :], chance)


@seeded
@given(st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join), st.randoms())
def test_jumbled_expressions(text, chance):
    rule = {"when": f"let x = {text}; true"}
    try_design(design(depot("a", "Stock"), depot("t", repeat=2, acceptRule=rule)), chance)


@seeded
@given(NAMES, st.randoms(use_true_random=True))
def test_mangled_positions(name, chance):
    loaded = patience.load(name)
    position = {"redeals": 1, "called": {}, "seeds": {}, **loaded.deal().position()}
    with suppress(patience.PositionError):
        exercise(loaded, loaded.start(mutated(position, chance)), chance)
