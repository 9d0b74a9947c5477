"""Sends home the cards that will never be missed. `solver.dominance` says why that is safe."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.board import is_uncovered
from decktop.patience.solver.kernel.cards import face, first_card, is_hidden, next_twin
from decktop.patience.solver.kernel.codes import DROP
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.patience.solver.kernel.moves import move_of
from decktop.patience.solver.kernel.playing import play_aside
from decktop.patience.solver.kernel.talon import draw_to
from decktop.patience.solver.kernel.unseen import is_unseen
from decktop.wasm.subset import inline, lowest_bit


@inline
def ready_faces(b: int) -> int:
    """Returns the faces that could go home now, if they could be reached."""
    faces = 0
    for n in range(length(D.HOMES)):
        faces |= accept_mask(b, item(D.HOMES, n))
    return faces


@inline
def away_faces(b: int) -> int:
    """Returns the faces of which some card is not at home."""
    return ~D.AT_HOME[b, D.COPIES - 1]


def home_for(b: int, card: int) -> int:
    """Returns the move that takes a ready card home."""
    n = 0
    while not has(accept_mask(b, item(D.HOMES, n)), face(card)):
        n += 1
    return move_of(DROP, card, 1, item(D.HOMES, n))


def find_safe_faces(b: int) -> None:
    """Brings `D.SAFE` up to date, after the homes have changed."""
    away = away_faces(b)
    sure = ready_faces(b) & away
    faces = sure if D.HAS_TWINS else 0
    while faces:  # a ready card could still be taking the place of its twin
        each = lowest_bit(faces)
        faces &= faces - 1
        sure ^= (D.PREDECESSORS[each] & away != 0) << each
    needing = away if D.CARRIES_ANYTHING else away & ~sure
    safe = 0
    while sure:
        each = lowest_bit(sure)
        sure &= sure - 1
        is_idle = not D.TAKES_BACK and not D.RESTS_ON[each] & away
        safe |= (is_idle or not D.DEPENDANTS[each] & needing) << each
    D.SAFE[b, 0] = safe


@inline
def _safe_card(b: int) -> int:
    faces = D.SAFE[b, 0]
    while faces:
        card = first_card(lowest_bit(faces))
        faces &= faces - 1
        while card:
            source = D.WHERE[b, card]
            is_open = D.IS_OPEN[source] and (D.IS_TALON[source] or not is_hidden(b, card))
            is_on_top = D.TOP[b, source] == card and D.IS_SAFE_SOURCE[source]
            is_free = is_on_top and not is_hidden(b, card) and is_uncovered(b, source)
            if (is_open or is_free) and not is_unseen(card):
                return card
            card = next_twin(card)
    return 0


def send_safe_cards(b: int) -> None:
    while True:
        card = _safe_card(b)
        if not card:
            return
        if D.IS_TALON[D.WHERE[b, card]]:
            draw_to(b, card)
        play_aside(b, home_for(b, card))
        find_safe_faces(b)
