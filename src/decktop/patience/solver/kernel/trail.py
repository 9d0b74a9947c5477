"""The positions that a pass of the beam has expanded, each linked to the one before it."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.codes import FULL, WON
from decktop.patience.solver.kernel.line import set_length, set_move
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.top_k import SLOT_TAIL
from decktop.wasm.subset import WORD, Registers, copy, inline

# The words of a slot's tail. A link is the first two, or for learning the tail of a whole slot.
MOVE, PREVIOUS, ROUND, CROWD = range(4)
_LINK = 2 * WORD


class Trail(Registers):
    start: int
    next: int
    end: int
    keeps_slots: int
    winner: int
    """The link from which the winning move was made."""


def start(area: int, end: int, keeps_slots: bool) -> None:
    Trail.start = area
    Trail.next = area
    Trail.end = end - slot_size()
    Trail.keeps_slots = keeps_slots


@inline
def slot_size() -> int:
    return D.BOARD + D.NOTES + SLOT_TAIL


@inline
def tail_of(slot: int) -> int:
    return slot + D.BOARD + D.NOTES


@inline
def add(slot: int) -> int:
    """Returns the new link, or 0 if there is no room for it."""
    place = Trail.next
    if place > Trail.end:
        return 0
    if Trail.keeps_slots:
        copy(place, slot, slot_size())
        Trail.next += slot_size()
        return tail_of(place)
    copy(place, tail_of(slot), _LINK)
    Trail.next += _LINK
    return place


def record_line(last: int) -> int:
    """Makes the moves that lead to a slot's tail the line."""
    Trail.winner = WORDS[last, PREVIOUS]
    length = 0
    link = last
    while WORDS[link, PREVIOUS]:
        length += 1
        link = WORDS[link, PREVIOUS]
    if not set_length(length):
        return FULL
    link = last
    for n in range(length - 1, -1, -1):
        set_move(n, WORDS[link, MOVE])
        link = WORDS[link, PREVIOUS]
    return WON
