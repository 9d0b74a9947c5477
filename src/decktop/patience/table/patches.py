"""A scene as flat JSON, so that one position differs from the next by a small patch.

Unlike a position's text, this keeps card ids, which the page follows through an undo.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from decktop.core.playable import COUNTS, Json, require
from decktop.patience.cards import FACES, NO_SUIT, RANK_NAMES, Card, Pile
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.expr.evaluate import clamped
from decktop.patience.limits import MAX_CARDS
from decktop.patience.table.hand import ACROSS, Fan, Hand, Loose, Scene

Flat = dict[str, Json]
"""Each pile under its depot's number, and the counters and the hand under their names."""

_BY_DEPOT = {"recycles": COUNTS, "seeds": range(1, len(RANK_NAMES) + 1), "called": range(NO_SUIT)}


def flatten(scene: Scene) -> Flat:
    """Writes a scene without `moves` and `undos`, which an undo does not take back."""
    board, hand = scene
    return {
        **{str(depot): _words(pile) for depot, pile in enumerate(board.piles)},
        "redeals": board.redeals,
        "shuffles": board.shuffles,
        "state": list(board.state),
        "recycles": [list(entry) for entry in board.recycles.items()],
        "seeds": [list(entry) for entry in board.seeds.items()],
        "called": [list(entry) for entry in board.called.items()],
        **({"bonus": board.bonus} if board.rules.keeps_bonus else {}),
        "unseen": sorted(board.unseen) or None,
        "hand": _written(hand) if hand.steps else None,
    }


def _written(hand: Hand) -> Json:
    loose = [[*pile[:-1], _words(pile.cards)] for pile in hand.loose]
    return [hand.steps, hand.is_off, loose, [list(entry) for entry in hand.fans]]


def _hand(written: Json) -> Hand:
    if written is None:
        return Hand()
    steps, is_off, loose, fans = written
    piles = (Loose(number, x, y, fan, _pile(words)) for number, x, y, fan, words in loose)
    return Hand(steps, is_off, tuple(piles), tuple((depot, fan) for depot, fan in fans))


def restore(rules: Rules, seed: int, flat: Flat, moves: int, undos: int) -> Scene:
    board = Board(rules, seed)
    board.piles = [_pile(flat[str(depot.index)]) for depot in rules.depots]
    board.redeals, board.shuffles = flat["redeals"], flat["shuffles"]
    board.state, board.recycles = list(flat["state"]), dict(flat["recycles"])
    board.seeds, board.called = dict(flat["seeds"]), dict(flat["called"])
    board.moves, board.undos, board.bonus = moves, undos, flat["bonus"] if rules.keeps_bonus else 0
    board.unseen = frozenset(flat.get("unseen") or ())
    return Scene(board, _hand(flat.get("hand")))


def patch(start: Flat, end: Flat) -> Flat:
    """Gives what turns `start` into `end`, as in `start | patch(start, end)`."""
    return {key: value for key, value in end.items() if start[key] != value}


def check_patches(scene: Scene, patches: Iterable[Flat], after: Iterable[Flat] = ()) -> None:
    """Refuses patches that lead from a sound scene, through those of `after`, to an unsound one.

    It looks only at what changes, so the work grows with the patches and not with the board.
    """
    rules, flat = scene.board.rules, flatten(scene)
    for change in after:
        flat |= change
    for change in (each for each in patches if each != {}):
        require(change.keys() <= flat.keys(), "state: a move names a pile that the design lacks")
        old, new = ([c for key in change for c in _held(key, each[key])] for each in (flat, change))
        require(_cards(old) == _cards(new), "state: a position does not hold the design's cards")
        origins = [card.origin for card in new if card.origin is not None]
        are_sound = _within(origins, range(len(rules.depots))) and all(
            _fits(rules, key, value) for key, value in change.items() if not key.isdigit()
        )
        require(are_sound, "state: a position's counters do not fit the design")
        flat |= change


def _held(key: str, value: Json) -> Pile:
    if key == "hand":
        return tuple(card for pile in _hand(value).loose for card in pile.cards)
    return _pile(value) if key.isdigit() else ()


def _cards(cards: list[Card]) -> tuple[list[int], list[tuple[int, int]]]:
    return sorted(card.id for card in cards), sorted((card.rank, card.suit) for card in cards)


def _fits(rules: Rules, key: str, given: Json) -> bool:
    """Tells whether a counter may have a value."""
    if key == "state":
        return len(given) == len(rules.state) and all(
            type(value) is type(entry.start)
            and -(2**63) <= value < 2**63
            and value in (entry.start, clamped(value, entry.low, entry.high))
            for value, entry in zip(given, rules.state, strict=True)
        )
    if key == "hand":
        return given is None or _is_sound(_hand(given), rules)
    if key == "unseen":
        return given is None or _within(given, range(rules.scope.card_count))
    if key == "bonus":
        return _within([given], range(-(2**63), 2**63))
    if key not in _BY_DEPOT:
        return _within([given], COUNTS)
    depots, values = dict(given), dict(given).values()
    return _within(depots, range(len(rules.depots))) and _within(values, _BY_DEPOT[key])


def _is_sound(hand: Hand, rules: Rules) -> bool:
    numbers, fans = [pile.number for pile in hand.loose], dict(hand.fans)
    return (
        _within([hand.steps], COUNTS[1:])
        and type(hand.is_off) is bool
        and _within(numbers, range(MAX_CARDS + 1))
        and len(set(numbers)) == len(numbers)
        and all(pile.cards and _within((pile.x, pile.y), range(ACROSS + 1)) for pile in hand.loose)
        and _within(fans, range(len(rules.depots)))
        and {*fans.values(), *(pile.fan for pile in hand.loose)} <= {*get_args(Fan)}
    )


def _within(values: Iterable[Json], bounds: range) -> bool:
    return all(type(value) is int and value in bounds for value in values)


def _words(pile: Pile) -> str:
    return " ".join(map(_word, pile))


def _word(card: Card) -> str:
    """Writes a card: `KH12<3` is the King of Hearts, id 12, last from depot 3."""
    return f"{card.text}{card.id}" + ("" if card.origin is None else f"<{card.origin}")


@lru_cache(maxsize=4096)
def _pile(words: str) -> Pile:
    return tuple(map(_card, words.split()))


def _card(word: str) -> Card:
    id, _, origin = word[2:].partition("<")
    rank, suit = FACES[word[:2].upper()]
    return Card(int(id), rank, suit, word[:2].isupper(), int(origin) if origin else None)
