"""Lists the moves of a position, less those that the reductions rule out."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.board import word
from decktop.patience.solver.kernel.cards import face, is_hidden, look
from decktop.patience.solver.kernel.codes import (
    CALL,
    CALLS_SUIT,
    DRAW,
    DROP,
    FETCH,
    LATE,
    SPLIT,
    SWAP,
)
from decktop.patience.solver.kernel.fitting import (
    accepts,
    admits,
    allows,
    is_wild,
    overfills,
    room_for,
    swap_partner,
)
from decktop.patience.solver.kernel.functions import top_of_group
from decktop.patience.solver.kernel.homing import ready_faces
from decktop.patience.solver.kernel.lists import WORDS, has, item, length
from decktop.patience.solver.kernel.movable import (
    FIRST_LIFT,
    GROUP_SIZE,
    NEXT_LIFT,
    Lifts,
    can_wait,
    find_lifts,
    splits_a_run,
)
from decktop.patience.solver.kernel.moves import card_of, kind_of, move_of, target_of
from decktop.patience.solver.kernel.shortcuts import Doubt
from decktop.patience.solver.kernel.steps import begin_work, overspends
from decktop.patience.solver.kernel.taps import press, tap_on
from decktop.wasm.subset import WORD, address, copy, inline, lowest_bit


def list_moves(b: int, start: int) -> int:
    """Writes them from `start`, eight bytes each, and gives where they end."""
    end = start
    movable = find_lifts(b)
    placed = 0
    for w in range(D.WORDS):
        occupied = D.OCCUPIED[b, w]
        targets = D.TARGETS[w] & ~(occupied & D.EMPTY_ONLY[w])
        if D.PLACES_LATE and D.AWAITING[b, 0]:
            target = D.WHERE[b, D.AWAITING[b, 0]]
            targets = (w == word(target)) << (target & 63)
        while targets:
            bit = lowest_bit(targets)
            target = 64 * w + bit
            targets &= targets - 1
            if D.PEERS[target] and not has(occupied, bit):
                targets &= occupied | ~D.PEERS[target]  # one empty depot stands for its peers
            faces = accept_mask(b, target) & movable
            if D.HAS_LOOSE_RUNS and D.KEEPS_RUNS[target] and has(occupied, bit):
                faces &= ~placed  # one bare card stands for its like
                placed |= faces
            while faces:
                card = FIRST_LIFT[lowest_bit(faces)] if D.HAS_TWINS else lowest_bit(faces)
                faces &= faces - 1
                while card:
                    end = _add_drops(b, card, target, end)
                    card = NEXT_LIFT[card] if D.HAS_TWINS else 0
    if D.PLACES_LATE and D.AWAITING[b, 0]:
        return end
    for n in range(length(D.TAPPABLE)):
        end = _add(end, tap_on(b, item(D.TAPPABLE, n)))
    return start if D.STALLS and _is_stalled(b, start, end) else end


@inline
def _add(end: int, move: int) -> int:
    WORDS[end, 0] = move
    return end + WORD * (move != 0)


@inline
def _add_drops(b: int, card: int, target: int, end: int) -> int:
    source = D.WHERE[b, card]
    late = 0
    if D.PLACES_LATE and not D.IS_HOME[target] and can_wait(b, source):
        if not has(Lifts.wanted, face(card)):
            return end
        late = LATE
    if D.IS_TALON[source]:
        is_admitted = admits(b, D.WASTE, target) and not overfills(target, D.SIZE[b, target] + 1)
        return _add(end, move_of(FETCH, card, 1, target) | late) if is_admitted else end
    count = 1 if D.IS_PLAIN_SOURCE[source] else GROUP_SIZE[card]
    is_lone_face = count == 1 and not is_hidden(b, card)
    if D.SWAP[target] and is_lone_face and source != target and allows(source, target):
        partner = swap_partner(b, card, target)
        if partner:
            return _add(end, move_of(SWAP, card, 1, target) | (partner << 32))
    if not admits(b, source, target):
        return end
    if D.CAPACITY[target] and source != target and overfills(target, D.SIZE[b, target] + count):
        return end
    kind = DROP
    if D.KEEPS_RUNS[target] and splits_a_run(b, card):
        if not has(ready_faces(b), face(D.BELOW[b, card])):
            return end
        kind = SPLIT
    if D.IS_EXACT[target] and is_lone_face:
        if source == target:
            return end
    elif (count < D.MIN_COUNT[target] and D.IS_TABULATED[target]) or (
        D.IS_STAGED and count > room_for(b, target)
    ):
        return end
    elif D.LIFTS_PLAINLY and D.IS_EXACT[target] and count > 1:
        if source == target or not D.TAKES_GROUPS[target]:
            return end
    elif not accepts(b, card, count, target):
        return end
    calls = D.DECLARES[target] == CALLS_SUIT and not D.LANDS_UNDER[target]
    if calls and is_wild(target, look(b, top_of_group(b, card, count))):
        for suit in range(4):
            end = _add(end, move_of(CALL, card, count, target) | (suit << 32))
        return end
    return _add(end, move_of(kind, card, count, target) | late)


def _is_stalled(b: int, start: int, end: int) -> bool:
    """Whether only slides under a pile are left, which turn up none of the hidden cards."""
    for place in range(start, end, WORD):
        move = WORDS[place, 0]
        target = target_of(move)
        if kind_of(move) >= DRAW:
            if _has_effect(b, move):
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


@inline
def _has_effect(b: int, tap: int) -> bool:
    copy(address(D.SCRATCH), b, D.BOARD)
    begin_work()
    if press(address(D.SCRATCH), tap):
        return True
    Doubt.has_skipped |= overspends(0)
    return False
