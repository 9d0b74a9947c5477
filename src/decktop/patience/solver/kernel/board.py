"""Reads a board, and moves and turns its cards."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.codes import BACK, DOWN, KEEP
from decktop.patience.solver.kernel.lists import item, length
from decktop.wasm.subset import Array, Registers, inline

REDEALS, SHUFFLES, FIRST_STATE_ENTRY = range(3)
"""In `D.COUNTERS`."""

FACES = Array(1, 256)
HELD = Array(1, 512)
_LEFT_AT = Array(8, 2048)


class Moving(Registers):
    effects: int
    """Rises whenever a card moves or turns, a pile is shuffled or a state entry changes."""
    seed: int


@inline
def face(card: int) -> int:
    return FACES[card] if D.HAS_TWINS else card


@inline
def is_hidden(b: int, card: int) -> bool:
    return D.HIDES and D.HIDDEN[b, card] != 0


@inline
def look(b: int, card: int) -> int:
    return BACK if is_hidden(b, card) else face(card)


@inline
def word(depot: int) -> int:
    return depot >> 6 if D.WORDS > 1 else 0


@inline
def is_uncovered(b: int, depot: int) -> bool:
    return not length(D.COVERS[depot]) or _has_lost_its_covers(b, depot)


def _has_lost_its_covers(b: int, depot: int) -> bool:
    covers = D.COVERS[depot]
    for n in range(length(covers)):
        if (D.TOP[b, item(covers, n)] == 0) == D.ANY_COVER_FREES[depot]:
            return D.ANY_COVER_FREES[depot] != 0
    return not D.ANY_COVER_FREES[depot]


@inline
def note_effect() -> None:
    if D.COUNTS_EFFECTS:
        Moving.effects += 1


@inline
def _key_term(b: int, depot: int, card: int, under: int) -> int:
    """Returns a card's share of the board's key. It names what the card lies on, not its depot."""
    if D.HAS_TWINS or D.KEEPS_ORIGINS:
        return 0
    mark = D.MARK[depot]
    if not D.IS_ORDERED[depot]:
        return D.CARD_KEYS[card] * D.PLACE_KEYS[mark]
    return D.CARD_KEYS[card + 64 * is_hidden(b, card)] * D.PLACE_KEYS[under if under else mark]


@inline
def _toggle(b: int, depot: int, card: int, under: int) -> None:
    """Updates what changes alike whether a card comes or goes."""
    D.OCCUPIED[b, word(depot)] ^= (under == 0) << (depot & 63)
    if not D.HAS_TWINS:
        D.TOPS[b, 0] ^= (D.IS_PLAIN_SOURCE[depot] << card) | (D.IS_PLAIN_SOURCE[depot] << under)
        if D.SENDS_SAFELY:
            D.AT_HOME[b, 0] ^= D.IS_HOME[depot] << card
    if D.KEEPS_CALLS:
        D.CALLED[b, depot] = 0


@inline
def push(b: int, depot: int, card: int) -> None:
    under = D.TOP[b, depot]
    D.BELOW[b, card] = under
    D.WHERE[b, card] = depot
    D.TOP[b, depot] = card
    D.SIZE[b, depot] += 1
    D.KEY[b, 0] += _key_term(b, depot, card, under)
    _toggle(b, depot, card, under)


@inline
def pop(b: int, depot: int) -> int:
    card = D.TOP[b, depot]
    under = D.BELOW[b, card]
    D.TOP[b, depot] = under
    D.SIZE[b, depot] -= 1
    D.KEY[b, 0] -= _key_term(b, depot, card, under)
    _toggle(b, depot, card, under)
    return card


@inline
def _take(b: int, depot: int, facing: int) -> int:
    card = pop(b, depot)
    if D.KEEPS_ORIGINS:
        D.ORIGIN[b, card] = depot
    if D.HIDES and facing != KEEP:
        D.HIDDEN[b, card] = facing == DOWN
    note_effect()
    if D.COUNTS_EFFECTS and D.FLIPS_TOP[depot]:
        _LEFT_AT[depot] = Moving.effects
    return card


@inline
def has_lost_a_card(depot: int, since: int) -> bool:
    """Whether a depot that flips its top has lost a card since `Moving.effects` was `since`."""
    return _LEFT_AT[depot] > since


@inline
def pass_top(b: int, source: int, target: int, facing: int) -> None:
    push(b, target, _take(b, source, facing))


def pass_cards(b: int, source: int, target: int, count: int, facing: int) -> None:
    """Moves cards one by one from the top, so that their order is reversed."""
    for _ in range(min(count, D.SIZE[b, source])):
        pass_top(b, source, target, facing)


def hold(b: int, depot: int, count: int, at: int) -> None:
    """Sets the top cards aside in `HELD`, the topmost first."""
    for n in range(count):
        HELD[at + n] = pop(b, depot)


def put_back(b: int, depot: int, count: int, at: int) -> None:
    for n in range(count - 1, -1, -1):
        push(b, depot, HELD[at + n])


def carry(b: int, source: int, skip: int, count: int, target: int, depth: int, facing: int) -> None:
    """Moves a block from beneath `skip` cards to beneath `depth` cards, or as many as there are."""
    if skip:
        hold(b, source, skip, 256)
    for n in range(count):
        HELD[n] = _take(b, source, facing)
    if skip:
        put_back(b, source, skip, 256)
    depth = min(depth, D.SIZE[b, target])
    if depth:
        hold(b, target, depth, 256)
    put_back(b, target, count, 0)
    if depth:
        put_back(b, target, depth, 256)


def depth_of(b: int, card: int) -> int:
    """Counts the cards that lie on a card."""
    each = D.TOP[b, D.WHERE[b, card]]
    depth = 0
    while each != card:
        each = D.BELOW[b, each]
        depth += 1
    return depth


def turn(b: int, card: int, hidden: bool) -> None:
    depot = D.WHERE[b, card]
    D.KEY[b, 0] -= _key_term(b, depot, card, D.BELOW[b, card])
    D.HIDDEN[b, card] = hidden
    D.KEY[b, 0] += _key_term(b, depot, card, D.BELOW[b, card])
    note_effect()


@inline
def turn_up(b: int, depot: int) -> None:
    if D.HIDES and is_hidden(b, D.TOP[b, depot]):
        turn(b, D.TOP[b, depot], False)
