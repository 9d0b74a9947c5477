"""Finds the legal move that a text names, without listing the others."""

from functools import lru_cache
from typing import NamedTuple

from decktop.patience.cards import SUIT_LETTERS
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.drops import Drop, group_text, groups, player_drops, with_room
from decktop.patience.engine.taps import Tap, available_action, legal_tap

_CALLS = {"": None} | {f"={letter}": suit for suit, letter in enumerate(SUIT_LETTERS)}
_MOST_KEPT = 4096


class _Parts(NamedTuple):
    source: Depot
    lifted: str
    """The text of the group."""
    is_top_only: bool
    target: Depot | None
    """None for a tap."""
    call: int | None


def _parsed(rules: Rules, text: str) -> _Parts | None:
    lifted, is_drop, landing = text.partition(">")
    source = rules.in_reach_by_name.get(lifted.partition(":")[0].partition("@")[0])
    if source is None:
        return None
    if not is_drop:
        return _Parts(source, lifted, True, None, None) if text == source.name else None
    name = landing.partition("=")[0]
    target, call = rules.in_reach_by_name.get(name), landing[len(name) :]
    if target is None or call not in _CALLS:
        return None
    is_top_only = source.offers_top_only or lifted == source.name
    return _Parts(source, lifted, is_top_only, target, _CALLS[call])


@lru_cache(maxsize=16)
def _kept(_: Rules) -> dict[str, _Parts]:
    """The texts that have named a legal move of this design."""
    return {}


def named_move(board: Board, text: str) -> Drop | Tap | None:
    """Judges one move as the list of moves would. It does not ask whether the game is over."""
    kept = _kept(board.rules)
    if parts := kept.get(text):
        return _legal(board, parts)
    parts = _parsed(board.rules, text)
    move = _legal(board, parts) if parts else None
    if parts and move and len(kept) < _MOST_KEPT:
        kept[text] = parts
    return move


def _legal(board: Board, parts: _Parts) -> Drop | Tap | None:
    source, lifted, is_top_only, target, call = parts
    action = available_action(board, source) if source.actions else None
    if target is None:
        return legal_tap(board, source, action)
    if action:
        return None
    for group in groups(board, source, is_top_only):
        if group_text(board, group) == lifted:
            # There is always room to carry one card.
            targets = with_room(board, [target]) if len(group.cards) > 1 else [(target, 1)]
            for drop in player_drops(board, group, targets):
                if drop.call == call:
                    return drop
    return None
