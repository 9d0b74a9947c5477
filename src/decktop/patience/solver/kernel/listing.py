"""Lists the moves of a position, less those that the reductions rule out."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.board import face, is_hidden, look, word
from decktop.patience.solver.kernel.codes import (
    CALL,
    CALLS_SUIT,
    DRAW,
    DROP,
    FETCH,
    LOOKS,
    SPLIT,
    SWAP,
)
from decktop.patience.solver.kernel.fitting import accepts, allows, is_wild, swap_partner
from decktop.patience.solver.kernel.functions import top_of_group
from decktop.patience.solver.kernel.lifting import GROUPS, find_groups
from decktop.patience.solver.kernel.lists import WORDS, has, item, length
from decktop.patience.solver.kernel.moves import card_of, kind_of, move_of, target_of
from decktop.patience.solver.kernel.shortcuts import TALON, find_talon, ready_faces, splits_a_run
from decktop.patience.solver.kernel.taps import available_action, press, tap_on
from decktop.wasm.subset import WORD, Array, address, copy, count_bits, inline, lowest_bit

_GROUP_SIZE = Array(1, 256)
_FIRST_LIFT = Array(1, LOOKS)
_NEXT_LIFT = Array(1, 256)
"""With twins, the cards of one face that can be lifted form a chain."""


def list_moves(b: int, start: int) -> int:
    """Writes them from `start`, eight bytes each, and gives where they end."""
    end = start
    movable = _find_lifts(b)
    for w in range(D.WORDS):
        occupied = D.OCCUPIED[b, w]
        targets = D.TARGETS[w] & ~(occupied & D.EMPTY_ONLY[w])
        while targets:
            bit = lowest_bit(targets)
            target = 64 * w + bit
            targets &= targets - 1
            if D.PEERS[target] and not has(occupied, bit):
                targets &= occupied | ~D.PEERS[target]  # one empty depot stands for its peers
            faces = accept_mask(b, target) & movable
            while faces:
                card = _FIRST_LIFT[lowest_bit(faces)] if D.HAS_TWINS else lowest_bit(faces)
                faces &= faces - 1
                while card:
                    end = _add_drops(b, card, target, end)
                    card = _NEXT_LIFT[card] if D.HAS_TWINS else 0
    for n in range(length(D.TAPPABLE)):
        end = _add(end, tap_on(b, item(D.TAPPABLE, n)))
    return start if D.STALLS and _is_stalled(b, start, end) else end


@inline
def _add(end: int, move: int) -> int:
    WORDS[end, 0] = move
    return end + WORD * (move != 0)


@inline
def _add_lift(movable: int, card: int, count: int) -> int:
    _GROUP_SIZE[card] = count
    if D.HAS_TWINS:
        _NEXT_LIFT[card] = _FIRST_LIFT[face(card)] if has(movable, face(card)) else 0
        _FIRST_LIFT[face(card)] = card
    return movable | (1 << face(card))


@inline
def _find_lifts(b: int) -> int:
    """Gives the faces of the groups' bottom cards."""
    movable = 0 if D.HAS_TWINS else D.TOPS[b, 0] & ~1
    for n in range(length(D.OTHER_SOURCES)):
        depot = item(D.OTHER_SOURCES, n)
        if not (D.ACTIONS[depot] and available_action(b, depot)):
            for g in range(find_groups(b, depot, D.IS_SQUARED[depot])):
                movable = _add_lift(movable, GROUPS[g] & 255, GROUPS[g] >> 8)
    if D.HAS_TALON:
        for n in range(find_talon(b)):
            movable = _add_lift(movable, TALON[n], 1)
    return movable


@inline
def _add_drops(b: int, card: int, target: int, end: int) -> int:
    source = D.WHERE[b, card]
    if D.HAS_TALON and (source == D.STOCK or source == D.WASTE):
        return _add(end, move_of(FETCH, card, 1, target)) if allows(D.WASTE, target) else end
    count = 1 if D.IS_PLAIN_SOURCE[source] else _GROUP_SIZE[card]
    is_lone_face = count == 1 and not is_hidden(b, card)
    if D.SWAP[target] and is_lone_face and source != target and allows(source, target):
        partner = swap_partner(b, card, target)
        if partner:
            return _add(end, move_of(SWAP, card, 1, target) | (partner << 32))
    kind = DROP
    if D.KEEPS_RUNS[source] and D.KEEPS_RUNS[target] and splits_a_run(b, card):
        if not has(ready_faces(b), D.BELOW[b, card]):
            return end
        kind = SPLIT
    if D.IS_EXACT[target] and is_lone_face:
        if source == target or not allows(source, target):
            return end
    elif (D.IS_STAGED and count > _room(b, target)) or not accepts(b, card, count, target):
        return end
    calls = D.DECLARES[target] == CALLS_SUIT and not D.LANDS_UNDER[target]
    if calls and is_wild(target, look(b, top_of_group(b, card, count))):
        for suit in range(4):
            end = _add(end, move_of(CALL, card, count, target) | (suit << 32))
        return end
    return _add(end, move_of(kind, card, count, target))


def _room(b: int, target: int) -> int:
    """Returns the most cards that can be staged to a target."""
    cells = 0
    columns = 0
    for w in range(D.WORDS):
        free = ~D.OCCUPIED[b, w] & ~((w == word(target)) << (target & 63))
        cells += count_bits(free & D.CELLS[w])
        columns += count_bits(free & D.COLUMNS[w])
    return (1 + cells) << min(columns, 8)


def _is_stalled(b: int, start: int, end: int) -> bool:
    """Whether only slides under a pile are left, which turn up none of the hidden cards."""
    for place in range(start, end, WORD):
        move = WORDS[place, 0]
        target = target_of(move)
        if kind_of(move) >= DRAW:
            copy(address(D.SCRATCH), b, D.BOARD)
            if press(address(D.SCRATCH), move):
                return False
        elif (
            kind_of(move) == SWAP
            or not D.LANDS_UNDER[target]
            or D.WHERE[b, card_of(move)] == target
            or is_hidden(b, D.TOP[b, target])
        ):
            return False
    for card in range(D.CARD_IDS):
        if is_hidden(b, card):
            return True
    return False
