"""A position as JSON data."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from decktop.core.errors import InputError, did_you_mean, quoted
from decktop.core.jsonc import KeyPath, path_text
from decktop.patience.cards import FACES, RANK_LETTERS, SUIT_LETTERS, UNSEEN, Card, card_of
from decktop.patience.design.fields import as_whole
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import dealt, read_opening_seeds
from decktop.patience.expr.evaluate import clamped
from decktop.patience.limits import MAX_NUMBER

T = TypeVar("T")

KEYS = ("piles", "redeals", "recycles", "shuffles", "moves", "state", "seeds", "called", "origins")

_FOREIGN = {"moves": list, "move": str, "seed": int, "states": int, "shuffle": str, "origin": str}
"""What solvers and other programs write beside a position, under names like its own."""

_CARD_TEXTS = FACES | {text.lower(): face for text, face in FACES.items()} | {UNSEEN: (0, 0)}

_NO_ORIGINS = (
    'the design reads "origins", and this position lacks them for some cards. '
    "They were taken to have come from the deal or the draw; give them to be sure"
)


class PositionError(InputError):
    """A position that does not fit its design, at the keys in `path`."""

    def __init__(self, path: KeyPath, reason: str) -> None:
        super().__init__(path, reason)
        self.path = path
        self.reason = reason

    def __str__(self) -> str:
        return f"{path_text(('position', *self.path))}: {self.reason}"


def entries(rules: Rules) -> dict[str, list[int]]:
    """Lists the depots under each key of a position's `piles`."""
    found: dict[str, list[int]] = {}
    for depot in rules.depots:
        found.setdefault(depot.entry_name, []).append(depot.index)
    return found


def write(board: Board) -> dict[str, Any]:
    rules, names = board.rules, [depot.name for depot in board.rules.depots]

    def by_entry(describe: Callable[[Card], T]) -> dict[str, list[list[T]]]:
        return {
            name: [[describe(card) for card in board.piles[depot]] for depot in depots]
            for name, depots in entries(rules).items()
        }

    position = {
        "piles": by_entry(lambda card: UNSEEN if card.id in board.unseen else card.text),
        "redeals": board.redeals,
        "recycles": {names[depot]: count for depot, count in board.recycles.items() if count},
        "shuffles": board.shuffles,
        "moves": rules.keeps_moves and board.moves,
        "bonus": board.bonus,
        "state": {entry.name: value for entry, value in zip(rules.state, board.state, strict=True)},
        "seeds": {names[depot]: RANK_LETTERS[rank] for depot, rank in board.seeds.items()},
        "called": {names[depot]: SUIT_LETTERS[suit] for depot, suit in board.called.items()},
        "origins": rules.keeps_origins
        and by_entry(lambda card: None if card.origin is None else names[card.origin]),
    }
    return {key: value for key, value in position.items() if value}


class Reading(NamedTuple):
    board: Board
    doubt: str | None
    """What had to be assumed, in words."""


def read(rules: Rules, given: Any, seed: int) -> Reading:
    """Reads a position, or an object that has one under "position". Raises `PositionError`."""
    if not (isinstance(given, Mapping) and "piles" not in given and "position" in given):
        return _read(rules, own_keys(rules, given), seed)
    try:
        return _read(rules, own_keys(rules, given["position"]), seed)
    except PositionError as error:
        raise PositionError(("position", *error.path), error.reason) from None


def own_keys(rules: Rules, given: Any) -> dict[str, Any]:
    """Drops other programs' keys from a position. Raises `PositionError` for a misspelt one."""
    position = {}
    for key, value in given.items() if isinstance(given, Mapping) else ():
        if value is None or _is_foreign(rules, key, value):
            continue
        if key in KEYS or (key == "bonus" and rules.keeps_bonus):
            position[key] = value
        elif meant := _meant(str(key)):
            raise PositionError((str(key),), f"unknown key; did you mean {quoted(meant)}?")
    if "piles" not in position:
        raise PositionError((), 'expected an object with "piles"')
    return position


def _is_foreign(rules: Rules, key: Any, value: Any) -> bool:
    if key == "state":
        return isinstance(value, str) and not rules.state
    if key == "seeds":
        accepts = (depot.accept for depot in rules.depots)
        return _is_list(value) and not any(a.seed_from_deal or a.seed_expression for a in accepts)
    return type(value) is _FOREIGN.get(key)


@lru_cache(maxsize=256)
def _meant(key: str) -> str | None:
    """Finds the key of a position that this one nearly is, as `Redeal` and `redeals_left` are."""
    letters = re.sub("[^a-z]", "", key[:100].lower())
    within = [known for known in ("redeals", "recycles") if known[:-1] in letters]
    return next(iter(within or get_close_matches(letters, KEYS, n=1, cutoff=0.8)), None)


def _read(rules: Rules, position: Mapping[str, Any], seed: int) -> Reading:
    board, by_name = Board(rules, seed), rules.scope.places.by_name
    _read_cards(board, position)
    is_assumed = _read_origins(board, position)
    board.redeals, board.shuffles, board.moves = (
        _count(position.get(key, 0), (key,)) for key in ("redeals", "shuffles", "moves")
    )
    board.bonus = as_whole(position.get("bonus", 0))
    if type(board.bonus) is not int or abs(board.bonus) >= 2**62:  # play adds to it
        raise PositionError(("bonus",), "expected a whole number")
    for depot, count, path in _members(position, "recycles", by_name):
        board.recycles[depot] = _count(count, path)
    for depot, letter, path in _members(position, "seeds", by_name):
        board.seeds[depot] = 1 + _letter(letter, RANK_LETTERS[1:], path)
    for depot, letter, path in _members(position, "called", by_name):
        board.called[depot] = _letter(letter, SUIT_LETTERS[:4], path)
    numbers = {entry.name: number for number, entry in enumerate(rules.state)}
    for number, given, path in _members(position, "state", numbers):
        entry, value = rules.state[number], as_whole(given)
        if type(value) is not type(entry.start) or not -(2**63) <= value < 2**63:
            expected = "true or false" if isinstance(entry.start, bool) else "a whole number"
            raise PositionError(path, f"expected {expected}")
        board.state[number] = clamped(value, entry.low, entry.high)
    read_opening_seeds(board)
    return Reading(board, _NO_ORIGINS if is_assumed else None)


def _read_cards(board: Board, position: Mapping[str, Any]) -> None:
    count, most, unseen = 0, board.scope.card_count, set[int]()
    for depot, texts, path in _piles(board.rules, position, "piles"):
        if count + len(texts) > most:  # the design's costs were worked out for its own cards
            raise PositionError(path, f"more cards than the {most} that the design has")
        board.piles[depot] = tuple([_card(count + n, t, path, n) for n, t in enumerate(texts)])
        if UNSEEN in texts:
            unseen.update(id for id, text in enumerate(texts, count) if text == UNSEEN)
        count += len(texts)
    if unseen:
        _stand_in(board, frozenset(unseen))


def _stand_in(board: Board, unseen: frozenset[int]) -> None:
    """Gives the unseen cards the faces that the pack has left."""
    left = Counter(card[1:3] for _, pool in board.rules.pools for card in pool)
    left -= Counter(card[1:3] for pile in board.piles for card in pile if card.id not in unseen)
    if left.total() != len(unseen):
        reason = f'with "{UNSEEN}" among them, the cards must be all of the design\'s, once each'
        raise PositionError(("piles",), reason)
    faces, board.unseen = left.elements(), unseen
    board.piles = [
        tuple(Card(card.id, *next(faces)) if card.id in unseen else card for card in pile)
        for pile in board.piles
    ]


def _read_origins(board: Board, position: Mapping[str, Any]) -> bool:
    """Reads the cards' origins, and tells whether any that the rules read had to be assumed."""
    by_name = board.scope.places.by_name
    missing = {
        depot for depot, pile in enumerate(board.piles) if pile and board.rules.keeps_origins
    }
    for depot, names, path in _piles(board.rules, position, "origins"):
        missing.discard(depot)
        pile = board.piles[depot]
        if len(names) != len(pile):
            raise PositionError(path, f"expected an origin for each of {len(pile)} cards")
        board.piles[depot] = tuple(
            card if name is None else card._replace(origin=_known(name, by_name, (*path, n)))
            for n, (card, name) in enumerate(zip(pile, names, strict=True))
        )
    for depot in missing:
        origin = usual_origins(board.rules).get(depot)
        board.piles[depot] = tuple(card._replace(origin=origin) for card in board.piles[depot])
    return bool(missing)


@lru_cache(maxsize=16)
def usual_origins(rules: Rules) -> dict[int, int | None]:
    """Maps each depot to where the draw or the deal brings its cards from."""
    by_deal = {depot: pile[-1].origin for depot, pile in enumerate(dealt(rules, 1).piles) if pile}
    return by_deal | {depot.draw.target: depot.index for depot in rules.depots if depot.draw}


def _piles(
    rules: Rules, position: Mapping[str, Any], key: str
) -> Iterator[tuple[int, list[Any], KeyPath]]:
    for depots, piles, path in _members(position, key, entries(rules)):
        if not _is_list(piles) or not all(map(_is_list, piles)):
            raise PositionError(path, 'expected a list of piles, such as [["AS", "kd"]]')
        if len(piles) != len(depots):
            expected = "1 pile" if len(depots) == 1 else f"{len(depots)} piles"
            raise PositionError(path, f"expected {expected}, but found {len(piles)}")
        for number, (depot, pile) in enumerate(zip(depots, piles, strict=True)):
            yield depot, pile, (*path, number)


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple)


def _members(
    position: Mapping[str, Any], key: str, known: Mapping[str, T]
) -> Iterator[tuple[T, Any, KeyPath]]:
    members = position.get(key)
    if members is not None and not isinstance(members, Mapping):
        raise PositionError((key,), "expected an object")
    for name, value in (members or {}).items():
        yield _known(name, known, (key, name)), value, (key, name)


def _known(name: Any, known: Mapping[str, T], path: KeyPath) -> T:
    if not isinstance(name, str) or name not in known:
        advice = did_you_mean(str(name), known)
        raise PositionError(path, f"the design has no {quoted(name)}{advice}")
    return known[name]


def _card(id: int, text: Any, path: KeyPath, place: int) -> Card:
    if not isinstance(text, str) or text not in _CARD_TEXTS:
        advice = "write TH for the Ten of Hearts face-up, and th for it face-down"
        raise PositionError((*path, place), f"{quoted(text)} is not a card; {advice}")
    rank, suit = _CARD_TEXTS[text]
    return card_of((id, rank, suit, text in FACES, None))


def _count(given: Any, path: KeyPath) -> int:
    value = as_whole(given)
    if type(value) is not int or not 0 <= value <= MAX_NUMBER:
        raise PositionError(path, f"expected a whole number from 0 to {MAX_NUMBER:,}")
    return value


def _letter(value: Any, letters: str, path: KeyPath) -> int:
    if value not in tuple(letters):
        raise PositionError(path, f"expected one of {' '.join(letters)}")
    return letters.index(value)
