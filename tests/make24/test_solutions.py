import ast
import csv
import operator
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decktop import make24
from decktop.make24.deck import difficulty
from decktop.make24.hand import can_reach
from tests.reference import SHARED, needs_reference

HANDS = list(combinations_with_replacement(range(1, 14), 4))
SIGNS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def evaluate(text, leaf=Fraction):
    """By Python's own parser, so that it shares nothing with the search."""

    def value(node):
        if isinstance(node, ast.BinOp):
            return SIGNS[type(node.op)](value(node.left), value(node.right))
        return leaf(ast.literal_eval(node))

    return value(ast.parse(text, mode="eval").body)


def texts(cards, target=24):
    return [str(solution) for solution in make24.solutions(cards, target)]


def assert_sound(cards, target=24):
    for text in texts(cards, target):
        assert re.fullmatch(r"[0-9()*/+-]+", text)
        used = []
        assert evaluate(text, lambda n, used=used: used.append(n) or Fraction(n)) == target
        assert Counter(used) == Counter(cards)


@pytest.mark.slow
def test_every_solution_of_every_hand_is_right_and_1362_hands_have_one():
    for hand in HANDS:
        assert_sound(hand)
    assert sum(difficulty(hand) is not None for hand in HANDS) == 1362


@needs_reference
@pytest.mark.slow
def test_all_hands_agree_with_the_reference():
    with (SHARED / "make24/hands.csv").open(newline="") as file:
        rows = [[*map(int, row)] for row in list(csv.reader(file))[1:]]
    assert (len(rows), sum(row[5] for row in rows)) == (1820, 16)
    for *hand, is_solvable, needs_fraction in rows:
        assert (difficulty(tuple(hand)) is not None) == is_solvable, hand
        in_whole_numbers = can_reach({n: (card, 1) for n, card in enumerate(hand)}, whole=True)
        assert (is_solvable and not in_whole_numbers) == needs_fraction, hand
        assert not needs_fraction or difficulty(tuple(hand)) == "hard"


@pytest.mark.parametrize(
    ("cards", "target", "expected"),
    [
        ([3, 3, 8, 8], 24, ["8/(3-8/3)"]),
        ([1, 1, 1, 1], 24, []),
        ([6, 6, 6, 6], 24, ["6*6-6-6", "6+6+6+6"]),
        ([1, 2, 3, 4], 24, ["1*2*3*4", "2*3*4/1", "(1+2+3)*4", "(1+3)*(2+4)"]),
        ([4, 6], 24, ["4*6"]),
        ([-3, 8], -24, ["(-3)*8"]),
        ([0, 5], 0, ["0*5", "0/5"]),
    ],
)
def test_known_hands(cards, target, expected):
    assert texts(cards, target) == expected


def all_functions(cards, points):
    """Every expression, as its value on the cards and its value on unrelated numbers."""
    if len(cards) == 1:
        return {(Fraction(cards[0]), points[cards[0]])}
    return {
        (sign(a, b), sign(p, q))
        for order in set(permutations(cards))
        for cut in range(1, len(cards))
        if list(order[:cut]) == sorted(order[:cut]) and list(order[cut:]) == sorted(order[cut:])
        for a, p in all_functions(order[:cut], points)
        for b, q in all_functions(order[cut:], points)
        for sign in SIGNS.values()
        if sign is not operator.truediv or b
    }


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.integers(0, 13), min_size=2, max_size=4, unique=True), st.sampled_from([0, 1, 24])
)
def test_each_different_function_of_the_cards_is_listed_once(cards, target):
    chance = random.Random(1)
    points = {card: Fraction(chance.getrandbits(60)) for card in cards}
    listed = [evaluate(text, points.get) for text in texts(cards, target)]
    assert sorted(listed) == sorted(
        p for value, p in all_functions(cards, points) if value == target
    )


@pytest.mark.parametrize("cards", [[2, 3, 5, 7, 11], [1, 2, 2, 9, 13, 13], [-4, 0, 7, 100]])
def test_other_hands_are_solved_whatever_their_order(cards):
    assert_sound(cards, 25)
    assert texts(cards, 25) == texts(cards[::-1], 25) != []


@pytest.mark.parametrize(
    ("cards", "target", "words"),
    [
        ([24], 24, "2 to 6 cards, not 1"),
        ([1] * 7, 24, "2 to 6 cards, not 7"),
        ([1, 2.5], 24, "must be an integer"),
        ([True, 24], 24, "must be an integer"),
        ([1, 2], "3", "the target must be an integer"),
        ([1, 10**10], 24, "must be between"),
    ],
)
def test_bad_hands_are_refused(cards, target, words):
    with pytest.raises(ValueError, match=words):
        make24.solutions(cards, target)
