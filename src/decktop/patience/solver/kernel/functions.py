"""What compiled expressions call. To them a card is its number, with its look in the next byte."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.cards import face, look
from decktop.patience.solver.kernel.codes import BACK
from decktop.patience.solver.kernel.lists import ITEMS, item, length, packed
from decktop.wasm.subset import Registers, inline


class Reading(Registers):
    done: int
    """Steps taken in reading rules and piles, of which 64 count as a move."""


@inline
def seen(b: int, card: int) -> int:
    return card | (look(b, card) << 8)


@inline
def top_of(b: int, depot: int) -> int:
    return seen(b, D.TOP[b, depot])


def next_of(b: int, depot: int) -> int:
    card = D.TOP[b, depot]
    return card | (face(card) << 8) if card else 0


def _write_down(b: int, room: int, start: int, card: int, count: int) -> None:
    Reading.done += count
    for n in range(count - 1, -1, -1):
        ITEMS[room, start + n] = seen(b, card)
        card = D.BELOW[b, card]


def pile_of(b: int, room: int, depot: int) -> int:
    _write_down(b, room, 0, D.TOP[b, depot], D.SIZE[b, depot])
    return packed(room, D.SIZE[b, depot])


def piles_of(b: int, room: int, depots: int) -> int:
    count = 0
    for n in range(length(depots)):
        depot = item(depots, n)
        _write_down(b, room, count, D.TOP[b, depot], D.SIZE[b, depot])
        count += D.SIZE[b, depot]
    return packed(room, count)


@inline
def top_of_group(b: int, card: int, count: int) -> int:
    return card if count == 1 else D.TOP[b, D.WHERE[b, card]]


def group_of(b: int, room: int, card: int, count: int) -> int:
    _write_down(b, room, 0, top_of_group(b, card & 255, count), count)
    return packed(room, count)


def count_piles(b: int, depots: int) -> int:
    count = 0
    for n in range(length(depots)):
        count += D.SIZE[b, item(depots, n)]
    return count


def only(room: int, depot: int) -> int:
    ITEMS[room, 0] = depot
    return packed(room, depot != D.DEPOTS)


def copied(room: int, items: int) -> int:
    for n in range(length(items)):
        ITEMS[room, n] = item(items, n)
    return packed(room, length(items))


def top(cards: int) -> int:
    return item(cards, length(cards) - 1) if length(cards) else 0


def bottom(cards: int) -> int:
    return item(cards, 0) if length(cards) else 0


def base(cards: int) -> int:
    found = 0
    for n in range(length(cards) - 1, -1, -1):
        if item(cards, n) >> 8 == BACK:
            break
        found = item(cards, n)
    return found


def total(cards: int) -> int:
    result = 0
    for n in range(length(cards)):
        result += D.VALUE[item(cards, n) >> 8]
    return result


def above(cards: int, card: int) -> int:
    for n in range(length(cards)):
        if item(cards, n) & 255 == card & 255:
            return packed((cards >> 24) + 2 * (n + 1), length(cards) - n - 1)
    return 0


def facing(room: int, cards: int, is_up: bool) -> int:
    count = 0
    for n in range(length(cards)):
        if (item(cards, n) >> 8 != BACK) == is_up:
            ITEMS[room, count] = item(cards, n)
            count += 1
    return packed(room, count)


@inline
def remainder(number: int, divisor: int) -> int:
    return number % divisor if divisor else 0


def step(rank: int, steps: int) -> int:
    if rank and steps >= 0 and steps < 13:
        return rank + steps - 13 * (rank + steps > 13)
    return (rank - 1 + steps % 13) % 13 + 1 if rank else 0


def neighbour(depot: int, offset: int) -> int:
    kin = D.KIN[depot]
    if not D.KIN_HAS_HOLES[depot]:
        place = D.KIN_PLACE[depot] + offset
        return item(kin, place) if place >= 0 and place < length(kin) else D.DEPOTS
    for n in range(length(kin)):
        if D.NUMBER[item(kin, n)] - D.NUMBER[depot] == offset:
            return item(kin, n)
    return D.DEPOTS


def adjacent(depot: int, other: int) -> bool:
    near = D.NEAR[depot]
    for n in range(length(near)):
        if item(near, n) == other:
            return True
    return False


@inline
def came_from(b: int, depot: int) -> int:
    return D.ORIGIN[b, D.TOP[b, depot]] if D.TOP[b, depot] else D.DEPOTS
