"""Reads a board, and moves and turns its cards."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.cards import face, is_hidden
from decktop.patience.solver.kernel.codes import DOWN, KEEP
from decktop.patience.solver.kernel.keys import card_term
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.patience.solver.kernel.unseen import note_shown
from decktop.wasm.subset import Array, Registers, inline

REDEALS, SHUFFLES, FIRST_STATE_ENTRY = range(3)
"""In `D.COUNTERS`."""

HELD = Array(1, 512)
_LEFT_AT = Array(8, 2048)


class Moving(Registers):
    effects: int
    """Rises whenever a card moves or turns, a pile is shuffled or a state entry changes."""
    seed: int
    touched: int
    """The depots that have changed since this was cleared, each as the bit of its number % 64."""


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
def _toggle(b: int, depot: int, card: int, under: int) -> None:
    """Updates what changes alike whether a card comes or goes."""
    Moving.touched |= 1 << (depot & 63)
    D.OCCUPIED[b, word(depot)] ^= (under == 0) << (depot & 63)
    if not D.HAS_TWINS:
        D.TOPS[b, 0] ^= (D.IS_PLAIN_SOURCE[depot] << card) | (D.IS_PLAIN_SOURCE[depot] << under)
    if D.SENDS_SAFELY and not D.HAS_TWINS:
        D.AT_HOME[b, 0] ^= D.IS_HOME[depot] << card
    if D.KEEPS_CALLS:
        D.CALLED[b, depot] = 0


@inline
def _count_home(b: int, depot: int, card: int, is_leaving: bool) -> None:
    if D.SENDS_SAFELY and D.HAS_TWINS and D.IS_HOME[depot]:
        copies = 0
        while copies < D.COPIES and has(D.AT_HOME[b, copies], face(card)):
            copies += 1
        D.AT_HOME[b, copies - is_leaving] ^= 1 << face(card)


@inline
def push(b: int, depot: int, card: int) -> None:
    under = D.TOP[b, depot]
    D.BELOW[b, card] = under
    D.WHERE[b, card] = depot
    D.TOP[b, depot] = card
    if D.HAS_TWINS and not under:
        D.BOTTOM[b, depot] = card
    D.KEY[b, 0] += card_term(b, depot, card, under, D.SIZE[b, depot])
    D.SIZE[b, depot] += 1
    _toggle(b, depot, card, under)
    _count_home(b, depot, card, False)


@inline
def pop(b: int, depot: int) -> int:
    card = D.TOP[b, depot]
    under = D.BELOW[b, card]
    D.TOP[b, depot] = under
    D.SIZE[b, depot] -= 1
    D.KEY[b, 0] -= card_term(b, depot, card, under, D.SIZE[b, depot])
    _toggle(b, depot, card, under)
    _count_home(b, depot, card, True)
    return card


@inline
def _take(b: int, depot: int, facing: int) -> int:
    card = pop(b, depot)
    if D.KEEPS_ORIGINS:
        D.ORIGIN[b, card] = depot
    if D.HIDES and facing != KEEP:
        D.HIDDEN[b, card] = facing == DOWN
        if facing != DOWN:
            note_shown(card)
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


@inline
def splice(b: int, card: int, count: int, target: int) -> None:
    """Moves the top cards as `carry` would, if only the lowest one's share of the key changes."""
    source = D.WHERE[b, card]
    top = D.TOP[b, source]
    old = D.BELOW[b, card]
    new = D.TOP[b, target]
    D.KEY[b, 0] += card_term(b, target, card, new, 0) - card_term(b, source, card, old, 0)
    D.TOP[b, source] = old
    D.TOP[b, target] = top
    D.BELOW[b, card] = new
    D.SIZE[b, source] -= count
    D.SIZE[b, target] += count
    for _ in range(count):
        D.WHERE[b, top] = target
        top = D.BELOW[b, top]
    _toggle(b, source, card, old)
    _toggle(b, target, card, new)
    note_effect()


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
    height = D.SIZE[b, depot] - 1 - depth_of(b, card)
    D.KEY[b, 0] -= card_term(b, depot, card, D.BELOW[b, card], height)
    D.HIDDEN[b, card] = hidden
    if not hidden:
        note_shown(card)
    D.KEY[b, 0] += card_term(b, depot, card, D.BELOW[b, card], height)
    Moving.touched |= 1 << (depot & 63)
    note_effect()


@inline
def turn_up(b: int, depot: int) -> None:
    if D.HIDES and is_hidden(b, D.TOP[b, depot]):
        turn(b, D.TOP[b, depot], False)
