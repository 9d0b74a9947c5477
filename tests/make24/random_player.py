"""Plays Make 24 for tests/test_playables.py."""

from dataclasses import replace
from itertools import permutations

SETUP = {}


def moves(view):
    if view["round"] and view["round"]["isOver"]:
        return [{"do": "normal"}]
    if view["outcome"]:
        return [{"do": "redraw"}]
    places = [place for place, value in enumerate(view["values"]) if value]
    merges = [
        {"do": "merge", "first": first, "operator": operator, "second": second}
        for first, second in permutations(places, 2)
        for operator in "+*"
    ]
    others = [{"do": "hint"}, {"do": "redraw"}, *[{"do": "undo"}] * len(view["steps"])]
    return merges + others + ([] if view["round"] else [{"do": "timed"}] * 9)


def with_other_secrets(state, seat, chance):
    """Shuffles the deck below its top card, and changes its seed."""
    top, *rest = state.deck.cards
    cards = (top, *chance.sample(rest, len(rest)))
    return replace(state, deck=replace(state.deck, seed=state.deck.seed + 1, cards=cards))
