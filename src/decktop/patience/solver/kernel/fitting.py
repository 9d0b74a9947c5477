"""Whether a group may land: the accept rule, in full."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import word
from decktop.patience.solver.kernel.cards import look
from decktop.patience.solver.kernel.codes import (
    ALWAYS,
    ANY_WILD,
    BACK,
    CALLED_JOKER,
    FREE,
    JOKER,
    LOOKS,
    TRANSPARENT,
    UNCHECKED,
)
from decktop.patience.solver.kernel.functions import Reading, seen, top_of_group
from decktop.patience.solver.kernel.lists import has
from decktop.wasm.subset import Array, count_bits, inline, lowest_bit

ROW = Array(1, 512)
"""The looks of a pile as it might become, bottom first."""


@inline
def seed_of(b: int, target: int) -> int:
    return D.SEEDS[b, target] if D.HAS_OWN_SEED[target] and D.SEEDS[b, target] else D.SEED[target]


@inline
def is_wild(target: int, shown: int) -> bool:
    return D.WILDS[target] & (1 << shown) != 0


@inline
def allows(source: int, target: int) -> bool:
    return D.ALLOWS[D.SOURCE_ROW[target] + source] & 1 != 0


@inline
def admits(b: int, source: int, target: int) -> bool:
    """Whether the target allows the source, and so do its checks that look at no card."""
    ways = D.ALLOWS[D.SOURCE_ROW[target] + source]
    return ways == ALWAYS or has(ways, 1 + (D.TOP[b, target] != 0))


@inline
def overfills(target: int, cards: int) -> bool:
    return D.CAPACITY[target] != 0 and cards > D.CAPACITY[target]


@inline
def is_off_suit(target: int, shown: int) -> bool:
    is_other = D.SUIT_IS[target] != 0 and D.SUIT_IS[target] != D.SUIT[shown]
    return is_other and not is_wild(target, shown)


@inline
def follows(order: int, upper: int, lower: int) -> bool:
    return has(D.FOLLOWERS[order * LOOKS + lower], upper)


def fits(target: int, shown: int, height: int, seed: int, call: int) -> bool:
    """Whether a face may go on the first `height` looks of `ROW`."""
    if shown == JOKER and not is_wild(target, shown):
        return False
    if not height:
        passes = D.DECLARES[target] == TRANSPARENT and is_wild(target, shown)
        return not seed or seed == D.PIPS[shown] or passes
    if D.IS_ANY_ORDER[target] or is_wild(target, shown):
        return True
    top = ROW[height - 1]
    if top == BACK:
        return D.HAS_TOTAL[target] != 0
    if D.DECLARES[target] == FREE and is_wild(target, top):
        return True
    if D.DECLARES[target] == TRANSPARENT and is_wild(target, top):
        return _fits_through_wilds(target, shown, height, seed)
    if D.KEEPS_CALLS and call:
        top = (CALLED_JOKER if top == JOKER else top & ~3) + call - 1
    return follows(D.ORDER[target], shown, top)


def _fits_through_wilds(target: int, shown: int, height: int, seed: int) -> bool:
    wilds = 0
    while wilds < height and is_wild(target, ROW[height - 1 - wilds]):
        wilds += 1
    if wilds == height:
        return seed != 0 and _reaches(target, seed, D.PIPS[shown], wilds)
    under = ROW[height - 1 - wilds]
    row = (2 * D.ORDER[target] + (wilds + 1) % 2) * LOOKS
    if under == BACK or not has(D.SUIT_FOLLOWERS[row + under], shown):
        return False
    return _reaches(target, D.PIPS[under], D.PIPS[shown], wilds + 1)


def _reaches(target: int, lower: int, upper: int, distance: int) -> bool:
    order = D.ORDER[target]
    if not D.HAS_BUILD[order]:
        return True
    ranks = 1 << lower
    for _ in range(1 if D.HAS_TOTAL[target] else distance):
        stepped = 0
        while ranks:
            stepped |= D.NEXT_RANKS[order * LOOKS + lowest_bit(ranks)]
            ranks &= ranks - 1
        ranks = stepped
    return has(ranks, upper)


def _lay_out(b: int, card: int, count: int, at: int) -> None:
    for n in range(count - 1, -1, -1):
        ROW[at + n] = look(b, card)
        card = D.BELOW[b, card]


def _lay_out_without(b: int, depot: int, card: int, count: int) -> int:
    """Gives the height of what is left when the group is lifted."""
    height = D.SIZE[b, depot] - count
    each = D.TOP[b, depot]
    group = top_of_group(b, card, count)
    for n in range(height - 1, -1, -1):
        if each == group:
            each = D.BELOW[b, card]
        ROW[n] = look(b, each)
        each = D.BELOW[b, each]
    return height


def accepts(b: int, card: int, count: int, target: int) -> bool:
    """Whether a target takes the group whose bottom card is `card`."""
    source = D.WHERE[b, card]
    if not allows(source, target):
        return False
    Reading.done += 4 + count
    height = D.SIZE[b, target]
    if source == target:
        if not D.LANDS_UNDER[target]:
            return False
        height = _lay_out_without(b, target, card, count)
        if not height or ROW[height - 1] != BACK:
            return False
    elif D.DECLARES[target] == TRANSPARENT:
        _lay_out(b, D.TOP[b, target], height, 0)
    elif height:
        ROW[height - 1] = look(b, D.TOP[b, target])
    if not D.IS_RESTRICTIVE[target]:
        return True
    if not (D.TAKES_OCCUPIED[target] if height else D.TAKES_EMPTY[target]):
        return False
    if D.NEEDS_SEED[target] and not height and not D.SEEDS[b, target]:
        return False
    if (count > 1 and not D.TAKES_GROUPS[target]) or count < D.MIN_COUNT[target]:
        return False
    if overfills(target, height + count):
        return False
    if not _group_fits(b, card, count, target, height):
        return False
    return (
        not D.CHECKS[target] or D.evaluate(D.CHECKS[target], b, target, seen(b, card), count) != 0
    )


@inline
def _group_fits(b: int, card: int, count: int, target: int, height: int) -> bool:
    _lay_out(b, top_of_group(b, card, count), count, height)
    end = height + count
    if D.HIDES:
        for n in range(height, end):
            if ROW[n] == BACK:
                return D.ALLOWS_FACE_DOWN[target] != 0
    if D.RANK_IS[target]:
        for n in range(height, end):
            if D.PIPS[ROW[n]] != D.RANK_IS[target] and not is_wild(target, ROW[n]):
                return False
    if D.SUIT_IS[target]:
        for n in range(height, end):
            if is_off_suit(target, ROW[n]):
                return False
    seed = seed_of(b, target)
    if not fits(target, ROW[height], height, seed, D.CALLED[b, target] if D.KEEPS_CALLS else 0):
        return False
    if D.MIN_COUNT[target] or D.UNIT[D.WHERE[b, card]] == UNCHECKED:
        for n in range(height + 1, end):
            if not fits(target, ROW[n], n, seed, 0):
                return False
    return True


def room_for(b: int, target: int) -> int:
    """Returns the most cards that can be staged to a target."""
    cells = 0
    columns = 0
    for w in range(D.WORDS):
        free = ~D.OCCUPIED[b, w] & ~((w == word(target)) << (target & 63))
        cells += count_bits(free & D.CELLS[w])
        columns += count_bits(free & D.COLUMNS[w])
    return (1 + cells) << min(columns, 8)


def swap_partner(b: int, card: int, target: int) -> int:
    """Finds the card that one face-up card would trade places with, or 0."""
    if D.SWAP[target] != ANY_WILD:
        picked = D.evaluate(D.SWAP[target], b, target, seen(b, card), 1) & 255
        return picked if picked and D.WHERE[b, picked] == target else 0
    if is_wild(target, look(b, card)):
        return 0
    height = D.SIZE[b, target]
    _lay_out(b, D.TOP[b, target], height, 0)
    for place in range(height):
        if _can_stand_in(target, look(b, card), place, height, seed_of(b, target)):
            partner = D.TOP[b, target]
            for _ in range(height - 1 - place):
                partner = D.BELOW[b, partner]
            return partner
    return 0


def _can_stand_in(target: int, shown: int, place: int, height: int, seed: int) -> bool:
    wild = ROW[place]
    if not is_wild(target, wild) or not (place or seed) or not fits(target, shown, place, seed, 0):
        return False
    above = place + 1
    while above < height and is_wild(target, ROW[above]):
        above += 1
    if above == height or ROW[above] == BACK:
        return True
    ROW[place] = shown
    still_fits = fits(target, ROW[above], above, seed, 0)
    ROW[place] = wild
    return still_fits
