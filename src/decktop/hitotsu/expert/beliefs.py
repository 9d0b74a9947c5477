"""What the other hands may hold, judging by how this hand has been played.

A hand is a list with an entry for each card: the set of cards that it could be.
"""

from decktop.hitotsu.cards import HITOTSU_DECK, WILD, HitotsuCard
from decktop.hitotsu.expert.effects import FOLLOWS
from decktop.hitotsu.expert.knowledge import RECENT_MOVES, Knowledge
from decktop.hitotsu.expert.sets import BIT, COLOUR, EVERY, POINTS, WILDS, set_of
from decktop.hitotsu.moves import Fields

Guess = list[int]

_DEARER = {
    card: set_of(c for c in HITOTSU_DECK if c[0] == card[0] and POINTS[c] > POINTS[card])
    for card in HITOTSU_DECK
}


def guesses(known: Knowledge) -> list[Guess]:
    """Guesses each seat's hand. The seat's own is exact."""
    me, counts, unseen = known.view.seat, known.view.counts, known.unseen
    hands: list[Guess] = [[] for _ in counts]
    moments = [moment for moment in known.past[-RECENT_MOVES:] if moment.hand == known.hand_number]
    for moment in moments:
        _, seat, held, facing, had_drawn, pending, move, news, moved = moment
        if seat != me:
            hand = _sized(hands[seat], held)
            if card := move.get("play") or move.get("jump"):
                is_free = not (had_drawn or pending or "jump" in move)
                is_in_doubt = moment is moments[-1] and known.view.challenge_from is not None
                hand = hand[:-1] if had_drawn else _without(hand, card)
                hand = _after_play(hand, card, move, facing, is_free and not is_in_doubt)
            elif "draw" in move:
                hand = _lacking(hand + [EVERY] * news[0]["count"], FOLLOWS[facing])
            elif had_drawn:
                hand[-1] = WILDS  # few players keep back any other card
            hands[seat] = hand
        if moved:
            hands[me] = [BIT[card] for card in moved[me] if card not in move.values()]
            hands = [hands[giver] for giver in givers(len(counts), seat, news[-1])]
    for seat, count in enumerate(counts):
        hands[seat] = [could & unseen or unseen for could in _sized(hands[seat], count)]
    hands[me] = [BIT[card] for card in known.view.hand]
    return hands


def givers(seats: int, mover: int, change: Fields) -> list[int]:
    """Says whose hand each seat gets, from the news of a swap or a rotation."""
    if "direction" in change:
        return [(seat - change["direction"]) % seats for seat in range(seats)]
    swapped = {mover: change["with"], change["with"]: mover}
    return [swapped.get(seat, seat) for seat in range(seats)]


def chance_of_none(hand: Guess, cards: int) -> float:
    chance = 1.0
    for could in hand:
        if hits := could & cards:
            chance *= 1 - hits.bit_count() / could.bit_count()
    return chance


def _sized(hand: Guess, count: int) -> Guess:
    return hand[:count] + [EVERY] * (count - len(hand))


def _lacking(hand: Guess, cards: int) -> Guess:
    others = EVERY ^ cards
    return [could & others or could for could in hand]


def _without(hand: Guess, card: HitotsuCard) -> Guess:
    bit = BIT[card]
    if fitting := [could for could in hand if could & bit]:
        hand.remove(min(fitting, key=int.bit_count))
        return hand
    # The guess was wrong, so only the cards that were really seen still stand.
    return [could for could in hand if could.bit_count() == 1]


def _after_play(hand: Guess, card: HitotsuCard, move: Fields, facing: str, is_free: bool) -> Guess:
    """Narrows a guess: players shed dear cards first, spare wilds, and call a colour they hold."""
    if card[0] != WILD:
        return _lacking(hand, _DEARER[card]) if is_free else hand
    if is_free:
        hand = _lacking(hand, FOLLOWS[facing] & ~WILDS)
    called = COLOUR[move["colour"]]
    if fitting := [place for place, could in enumerate(hand) if could & called]:
        hand[fitting[0]] &= called
    return hand
