"""The prover's symbolic helpers and stand-ins agree with the real helpers and with Python."""

import operator
from itertools import product

import pytest
import z3

from decktop.pairs import containers, core
from decktop.pairs.claims import logic, paths, symbolic_helpers
from decktop.pairs.claims.symbols import equal, lift, term, unknown
from decktop.pairs.model import Entry, Score, Shuffle

NUMBERS = (-3, 0, 1, 4)
SETS = (frozenset(), frozenset({1}), frozenset({0, 1, 4}))
TABLES = ({}, {"a": Score(1, 2)}, {"a": Score(1, 3)}, {"a": Score(1, 2), "b": Score(3, 4)})
CALLS = {
    "span": list(product(NUMBERS, NUMBERS)),
    "drop": list(product(SETS, NUMBERS)),
    "iota": [(n,) for n in NUMBERS],
    "size": [((),), ((5, 5, 6),)],
    "assign": [((7, 8, 9), index, 3) for index in range(3)],
    "put": list(product(TABLES, "ac", [Score(9, 9)])),
}


def goals(run):
    return list(paths.Explorer().explore(run))


def is_proved(build):
    found = goals(lambda: paths.current().require("it holds", build()))
    return bool(found) and all(goal.is_proved for goal in found)


def test_every_helper_has_a_symbolic_one_that_is_tested():
    helpers = {
        name
        for name, value in vars(containers).items()
        if getattr(value, "__module__", "") == containers.__name__ and name[0].islower()
    }
    assert helpers == set(symbolic_helpers.HELPERS) == {*CALLS, "fold", "roll"}


@pytest.mark.parametrize("name", CALLS)
def test_a_symbolic_helper_gives_what_the_helper_gives_and_nothing_else(name):
    results = [getattr(containers, name)(*call) for call in CALLS[name]]
    for call, real in zip(CALLS[name], results, strict=True):
        given = [each if isinstance(each, Score) else lift(each) for each in call]
        other = next(result for result in results if result != real)

        def agrees(given=given, real=real, other=other):
            symbolic = symbolic_helpers.HELPERS[name](*given)
            return z3.And(equal(symbolic, real), z3.Not(equal(symbolic, other)))

        assert is_proved(agrees), call


def test_a_roll_is_in_range_and_a_symbolic_one_may_be_any_number_in_range():
    for bound in (1, 2, 7):
        assert {containers.roll(5, n, bound) for n in range(200)} == set(range(bound))
    assert is_proved(lambda: term(logic.between(0, symbolic_helpers.roll(5, 0, 3), 3)))
    assert not any(
        is_proved(lambda n=n: term(symbolic_helpers.roll(5, 0, 3) != n)) for n in range(3)
    )
    assert not is_proved(lambda: term(symbolic_helpers.roll(5, 0, 0) >= 0))


@pytest.mark.parametrize(
    ("step", "items", "start"),
    [
        (core._swapped, (0, 1, 2), Shuffle((0, 1, 2), 3, 0)),
        (core.improved, (Entry("a", 2, 1), Entry("c", 5, 5)), {"a": Score(1, 2)}),
    ],
)
def test_the_symbolic_fold_allows_the_real_result(step, items, start, monkeypatch):
    real, verdicts = containers.fold(step, items, start), []
    for name, symbolic in symbolic_helpers.HELPERS.items():
        monkeypatch.setattr(core, name, symbolic)

    def run():
        is_shuffle = isinstance(start, Shuffle)
        first = Shuffle(symbolic_helpers.iota(3), unknown(int), 0) if is_shuffle else lift(start)
        solver = z3.Solver()
        monkeypatch.setattr(paths.current(), "_pruner", solver)
        solver.push()
        solver.add(equal(symbolic_helpers.fold(step, items, first), real))
        verdicts.append(solver.check())

    assert all(goal.is_proved for goal in goals(run))
    assert verdicts == [z3.sat]


@pytest.mark.parametrize("name", ["add", "sub", "mul", "lt", "le", "gt", "ge", "eq", "ne"])
def test_unknown_integers_compute_as_python_does(name):
    apply = getattr(operator, name)
    for a, b in product(NUMBERS, NUMBERS):
        for result in (apply(lift(a), b), apply(a, lift(b))):
            assert z3.is_true(z3.simplify(equal(result, apply(a, b))))


def test_division_rounds_down():
    assert [z3.simplify((lift(n) // 2).term).as_long() for n in NUMBERS] == [-2, 0, 0, 2]


def test_unknown_sets_and_tables_compute_as_python_does():
    for a, b in product(SETS, SETS):
        assert is_proved(
            lambda a=a, b=b: z3.And(equal(lift(a) | b, a | b), equal(a - lift(b), a - b))
        )
        assert is_proved(lambda a=a: z3.BoolVal(bool(lift(a)) == bool(a)))
    for a, b in product(TABLES, TABLES):
        assert is_proved(lambda a=a, b=b: term(lift(a) != b) == (a != b))


@pytest.mark.parametrize("use", [hash, bool, str, list, len, lambda n: n // -2, lambda n: n + True])
def test_a_use_that_cannot_be_followed_raises(use):
    number = unknown(int)
    with pytest.raises(TypeError):
        use(number)


@pytest.mark.parametrize("index", [-1, 2])
def test_an_index_out_of_range_is_not_proved(index):
    assert not is_proved(lambda: term(lift((5, 5))[index] == 5))
    assert not is_proved(
        lambda: term(symbolic_helpers.size(symbolic_helpers.assign((5, 5), index, 5)) == 2)
    )
    assert not is_proved(lambda: term(lift({0: 5})[index] == 5))
