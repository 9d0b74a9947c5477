"""Finds the cards that can be lifted, less those that the reductions leave where they are."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.cards import face, look
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.homing import away_faces, ready_faces
from decktop.patience.solver.kernel.lifting import GROUPS, find_groups
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.patience.solver.kernel.talon import TALON, find_talon
from decktop.patience.solver.kernel.taps import available_action
from decktop.wasm.subset import Array, Registers, inline, lowest_bit

GROUP_SIZE = Array(1, 256)
FIRST_LIFT = Array(1, LOOKS)
NEXT_LIFT = Array(1, 256)
"""With twins, the cards of one face that can be lifted form a chain."""


class Lifts(Registers):
    """Sets of faces, for placing late."""

    late: int
    """Those of the cards that lose nothing by waiting."""
    wanted: int
    """Those of the other cards at first, and then the late ones that those could build on."""


@inline
def can_wait(b: int, source: int) -> bool:
    """Whether a card that leaves this depot frees nothing by it."""
    is_last = D.IS_RESERVE[source] != 0 and D.SIZE[b, source] == 1
    return D.PLACES_LATE and (D.IS_OPEN[source] != 0 or is_last)


@inline
def splits_a_run(b: int, card: int) -> bool:
    under = D.BELOW[b, card]
    keeps_runs = D.KEEPS_RUNS[D.WHERE[b, card]] != 0 and not D.TOP[b, D.DEALER]
    return keeps_runs and under != 0 and has(D.RUN_FOLLOWERS[look(b, under)], face(card))


@inline
def _add_lift(b: int, movable: int, card: int, count: int) -> int:
    GROUP_SIZE[card] = count
    if D.HAS_TWINS:
        NEXT_LIFT[card] = FIRST_LIFT[face(card)] if has(movable, face(card)) else 0
        FIRST_LIFT[face(card)] = card
    if can_wait(b, D.WHERE[b, card]):
        Lifts.late |= 1 << face(card)
    elif D.PLACES_LATE and not splits_a_run(b, card):
        Lifts.wanted |= 1 << face(card)
    return movable | (1 << face(card))


@inline
def find_lifts(b: int) -> int:
    """Returns the faces of the groups' bottom cards."""
    movable = 0 if D.HAS_TWINS else D.TOPS[b, 0] & ~1
    ready = ready_faces(b) if D.SPLITS else 0
    for n in range(length(D.HOMES) if D.SENDS_SAFELY and D.TAKES_BACK and not D.HAS_TWINS else 0):
        card = D.TOP[b, item(D.HOMES, n)]
        movable &= ~(_stays_home(b, card) << card)
    if D.PLACES_LATE:
        Lifts.late = 0
        Lifts.wanted = movable
    for n in range(length(D.OTHER_SOURCES)):
        depot = item(D.OTHER_SOURCES, n)
        if D.ACTIONS[depot] and available_action(b, depot):
            continue
        if D.SENDS_SAFELY and D.IS_HOME[depot] and _stays_home(b, face(D.TOP[b, depot])):
            continue
        for g in range(find_groups(b, depot, D.IS_SQUARED[depot])):
            card = GROUPS[g] & 255
            Reading.done += 2
            if not _splits_in_vain(b, card, ready):
                movable = _add_lift(b, movable, card, GROUPS[g] >> 8)
    if D.HAS_TALON:
        for n in range(find_talon(b)):
            movable = _add_lift(b, movable, TALON[n], 1)
    if D.PLACES_LATE:
        _find_wanted(ready)
    return movable


@inline
def _stays_home(b: int, of_face: int) -> bool:
    """Whether a card that left its home would be sent straight back."""
    return not D.DEPENDANTS[of_face] & away_faces(b)


@inline
def _splits_in_vain(b: int, card: int, ready: int) -> bool:
    """Whether a group is part of a run, and neither it nor the card under it could go home."""
    is_in_vain = splits_a_run(b, card) and not has(ready, face(D.BELOW[b, card]))
    return is_in_vain and not has(ready, face(card))


@inline
def _find_wanted(faces: int) -> None:
    """Works out `Lifts.wanted`, given the faces that are ready to go home."""
    builders = Lifts.wanted
    while faces:  # a run may be split to free one of these
        builders |= D.RUN_FOLLOWERS[lowest_bit(faces)]
        faces &= faces - 1
    wanted = 0
    while builders:
        more = D.BEARERS[lowest_bit(builders)] & Lifts.late & ~wanted
        builders = (builders & (builders - 1)) | more
        wanted |= more
    Lifts.wanted = wanted
