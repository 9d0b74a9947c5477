"""Finds positions in which some card can never reach a goal. `solver.dead_ends` says when it may.

It plays a game that is easier than the real one. A card that has once been uncovered stays there to
be built on, wherever it could go, and a card that could ever leave another has left it for good.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask, empty_mask
from decktop.patience.solver.kernel.cards import face, first_card, is_hidden, next_twin
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.kernel.line import Effort
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.wasm.subset import Array, Registers, address, clear, inline, lowest_bit

_LIFTED, _UNCOVERED, _LEFT, _ARRIVED = 1, 2, 4, 8
_REACHED = Array(1, 256)
"""By card: which of those could happen to it."""
_WANTED = Array(8, 64)
"""The faces that could be taken: first by any column, and then by each kind of goal."""
_ALL_FACES = (1 << 56) - 16

_EFFORT = 12
_REWARD, _MOST_CREDIT, _REST = 3, 24, 48


class _Easy(Registers):
    waiting: int
    """The faces that must be looked at again."""


@inline
def seems_dead(b: int) -> bool:
    """Whether a position is proved lost. It looks seldom while looking does not pay."""
    if not D.FINDS_DEAD_ENDS:
        return False
    Effort.credit -= 1
    if Effort.credit < -1 and Effort.credit > -_REST:
        return False
    is_dead = is_dead_end(b)
    Effort.credit = min(max(Effort.credit, -1) + _REWARD * is_dead, _MOST_CREDIT)
    return is_dead


def is_dead_end(b: int) -> bool:
    Effort.overhead += _EFFORT
    clear(address(_REACHED), D.CARD_IDS)
    for kind in range(1 + length(D.GOAL_KINDS)):
        _WANTED[kind] = 0
    _Easy.waiting = 0
    away = 0
    for depot in range(D.DEPOTS):
        if D.MUST_EMPTY[depot]:
            away += _count_breaks(b, depot) if D.GOALS_TAKE_RUNS else D.SIZE[b, depot]
        if D.IS_TAKER[depot]:
            _WANTED[D.TAKER_KIND[depot]] |= accept_mask(b, depot)
        card = D.TOP[b, depot] if D.CAN_GIVE[depot] else 0
        while card:
            _uncover(b, card)
            card = D.BELOW[b, card] if D.IS_SPREAD[depot] else 0
    while _Easy.waiting and not (D.SPACES_FREE_ALL and not _ALL_FACES & ~_WANTED[0]):
        card = first_card(lowest_bit(_Easy.waiting))
        _Easy.waiting &= _Easy.waiting - 1
        while card:
            if _REACHED[card]:
                away -= _try_card(b, card)
            card = next_twin(card)
    return away > 0 and not (D.SPACES_FREE_ALL and not _ALL_FACES & ~_WANTED[0])


@inline
def _stays_in_its_run(b: int, card: int) -> bool:
    return has(D.GOAL_RUNS[face(D.BELOW[b, card])], face(card))


def _count_breaks(b: int, depot: int) -> int:
    """Counts the cards that must leave the one they lie on, before their run can go to a goal."""
    breaks = 0
    card = D.TOP[b, depot]
    while card:
        breaks += not _stays_in_its_run(b, card)
        card = D.BELOW[b, card]
    return breaks


@inline
def _want(kind: int, faces: int) -> None:
    _Easy.waiting |= faces & ~_WANTED[kind]
    _WANTED[kind] |= faces


def _uncover(b: int, card: int) -> None:
    depot = D.WHERE[b, card]
    _REACHED[card] |= _LIFTED | _UNCOVERED
    _Easy.waiting |= 1 << face(card)
    if D.JOINS_COLUMNS[depot]:
        _want(0, D.COLUMNS_TAKE[face(card)])
    elif D.IS_TAKER[depot]:
        _want(D.TAKER_KIND[depot], D.ACCEPT_MASKS[depot * LOOKS + face(card)])
    under = D.BELOW[b, card]
    while under and not (is_hidden(b, under) or _REACHED[under]):
        if not has(D.CARRIES[face(under)], face(card)):
            return
        _REACHED[under] = _LIFTED
        _Easy.waiting |= 1 << face(under)
        card = under
        under = D.BELOW[b, card]


@inline
def _try_card(b: int, card: int) -> int:
    """Moves a card wherever it is wanted. Returns 1 if it has now done what a win needs."""
    depot = D.WHERE[b, card]
    before = _REACHED[card]
    reached = before
    if D.GIVES_TO_COLUMNS[depot] and has(_WANTED[0], face(card)):
        reached |= _LEFT
        if reached & _UNCOVERED:
            _want(0, D.COLUMNS_TAKE[face(card)])
    for n in range(length(D.GOAL_KINDS) if D.GOALS_TAKE_RUNS or reached & _UNCOVERED else 0):
        if has(_WANTED[1 + n], face(card)):
            reached |= _LEFT | _ARRIVED
            _want(1 + n, D.ACCEPT_MASKS[item(D.GOAL_KINDS, n) * LOOKS + face(card)])
    _REACHED[card] = reached
    if reached & ~before & _LEFT:
        if D.BELOW[b, card]:
            _uncover(b, D.BELOW[b, card])
        elif D.IS_TAKER[depot]:
            _want(D.TAKER_KIND[depot], empty_mask(b, depot))
    if D.GOALS_TAKE_RUNS:
        return D.MUST_EMPTY[depot] and reached & ~before & _LEFT and not _stays_in_its_run(b, card)
    return D.MUST_EMPTY[depot] and reached & ~before & _ARRIVED != 0
