"""The reductions that act on moves. `solver.reductions` has their preconditions."""

from decktop.patience.limits import MAX_COST
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.board import depth_of, is_hidden, is_uncovered, pass_cards
from decktop.patience.solver.kernel.codes import DOWN, DRAW, DROP, FETCH, RECYCLE, SPLIT, UP
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.patience.solver.kernel.moves import card_of, kind_of, move_of, target_of
from decktop.patience.solver.kernel.playing import Log, play, play_aside
from decktop.patience.solver.kernel.steps import Work
from decktop.wasm.subset import Array, Registers, inline, lowest_bit

TALON = Array(1, 256)
_IN_ORDER = Array(1, 256)


class Doubt(Registers):
    has_skipped: int
    """Set once any position has been passed over, after which nothing can be proved lost."""


@inline
def advance(b: int, move: int) -> bool:
    """Plays a listed move with all that goes with it. False if it leads nowhere."""
    if D.COUNTS_EFFECTS:
        Work.limit = Work.done + MAX_COST
    if D.HAS_TALON and kind_of(move) == FETCH:
        _draw_to(b, card_of(move))
    uncovered = D.BELOW[b, card_of(move)]
    is_legal = play(b, move)
    if D.COUNTS_EFFECTS and Work.done > Work.limit:
        Doubt.has_skipped = True
        return False
    if D.KEEPS_RUNS[target_of(move)] and kind_of(move) == SPLIT:
        _send_home(b, uncovered)
    if D.SENDS_SAFELY:
        send_safe_cards(b)
    return is_legal


@inline
def ready_faces(b: int) -> int:
    """Returns the faces that could go home now, if they could be reached."""
    faces = 0
    for n in range(length(D.HOMES)):
        faces |= accept_mask(b, item(D.HOMES, n))
    return faces


@inline
def splits_a_run(b: int, card: int) -> bool:
    under = D.BELOW[b, card]
    return not is_hidden(b, under) and has(D.RUN_FOLLOWERS[under], card)


def _send_home(b: int, card: int) -> None:
    for n in range(length(D.HOMES)):
        if has(accept_mask(b, item(D.HOMES, n)), card):
            play_aside(b, move_of(DROP, card, 1, item(D.HOMES, n)))
            return


@inline
def _safe_card(b: int) -> int:
    """Finds a card that can go home now and will never be missed, or 0."""
    ready = ready_faces(b)
    away = ~D.AT_HOME[b, 0]
    faces = ready & away
    while faces:
        card = lowest_bit(faces)
        faces &= faces - 1
        source = D.WHERE[b, card]
        if D.TOP[b, source] != card or not D.IS_SAFE_SOURCE[source]:
            continue
        is_idle = not D.TAKES_BACK and not D.RESTS_ON[card] & away
        is_spare = is_idle or not D.DEPENDANTS[card] & away & ~ready
        if is_spare and not is_hidden(b, card) and is_uncovered(b, source):
            return card
    return 0


def send_safe_cards(b: int) -> None:
    while True:
        card = _safe_card(b)
        if not card:
            return
        _send_home(b, card)


def find_talon(b: int) -> int:
    """Fills `TALON` with the cards that drawing alone can bring to the top of the waste."""
    drawn = D.SIZE[b, D.WASTE]
    size = drawn + D.SIZE[b, D.STOCK]
    card = D.TOP[b, D.WASTE]
    for n in range(drawn, 0, -1):
        _IN_ORDER[n] = card
        card = D.BELOW[b, card]
    card = D.TOP[b, D.STOCK]
    for n in range(drawn + 1, size + 1):
        _IN_ORDER[n] = card
        card = D.BELOW[b, card]
    found = 0
    n = D.DRAW_COUNT[D.STOCK]
    while n < size:
        TALON[found] = _IN_ORDER[n]
        found += 1
        n += D.DRAW_COUNT[D.STOCK]
    n = talon_phase(b)
    while n and n < size:
        TALON[found] = _IN_ORDER[n]
        found += 1
        n += D.DRAW_COUNT[D.STOCK]
    TALON[found] = _IN_ORDER[size]
    return found + (size > 0)


@inline
def talon_phase(b: int) -> int:
    """Returns the waste's size, or 0 if that brings no card in reach that a new pass would not."""
    if D.DRAW_COUNT[D.STOCK] == 1 or not D.TOP[b, D.STOCK]:
        return 0
    return D.SIZE[b, D.WASTE] if D.SIZE[b, D.WASTE] % D.DRAW_COUNT[D.STOCK] else 0


def _draw_to(b: int, card: int) -> None:
    """Draws until a card shows: tap by tap for the log, and otherwise all at once."""
    if not Log.next and D.WHERE[b, card] == D.WASTE:
        pass_cards(b, D.WASTE, D.STOCK, depth_of(b, card), DOWN)
    elif not Log.next:
        pass_cards(b, D.STOCK, D.WASTE, depth_of(b, card) + 1, UP)
    while D.TOP[b, D.WASTE] != card:
        play_aside(b, move_of(DRAW if D.TOP[b, D.STOCK] else RECYCLE, 0, 0, D.STOCK))
