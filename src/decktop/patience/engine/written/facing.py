"""Decides which written cards lie face-down."""

from collections.abc import Callable

from decktop.core.errors import quoted
from decktop.patience.cards import UNSEEN
from decktop.patience.engine.usual_deal import UsualDeal
from decktop.patience.engine.written.placing import Piles
from decktop.patience.engine.written.words import BoardError, Word
from decktop.patience.i18n import tr

_IsDown = Callable[[int, int, Word], bool]
"""Takes a depot, a place in its pile, and the card there."""


def card_texts(usual: UsualDeal, piles: Piles, is_exact: bool) -> list[list[str]]:
    """Writes each depot's cards as a position does. Raises `BoardError`."""
    is_down, stocks = (_by_marks, frozenset()) if is_exact else (_way(usual, piles), usual.stocks)
    return [
        [
            word.face.lower() if depot in stocks or is_down(depot, place, word) else word.face
            for place, word in enumerate(piles.get(depot, ()))
        ]
        for depot in range(len(usual.piles))
    ]


def _by_marks(_depot: int, _place: int, word: Word) -> bool:
    return word.is_marked


def _way(usual: UsualDeal, piles: Piles) -> _IsDown:
    hiding = {depot: piles.get(depot, []) for depot in usual.hiding}
    hidden = [word for pile in hiding.values() for word in pile]
    shown = [w for depot in piles.keys() - usual.stocks - usual.hiding for w in piles[depot]]
    if any(word.is_marked for word in hidden):
        return _by_marks
    lower = next((word for word in hidden if word.is_lower), None)
    is_mixed = lower and any(word.is_lower is False for word in hidden + shown)
    if is_mixed and not any(word.is_lower for word in shown) and _suits_case(usual, hiding):
        return lambda depot, _, word: word.is_marked or (depot in hiding and bool(word.is_lower))
    has_unseen = any(word.face == UNSEEN for word in hidden)
    is_as_dealt = all(len(pile) == len(usual.piles[depot]) for depot, pile in hiding.items())
    if is_as_dealt and not has_unseen:
        return lambda depot, place, word: (
            not usual.piles[depot][place].face_up if depot in hiding else word.is_marked
        )
    if lower and (is_mixed or not has_unseen):
        reason = tr(
            "Lower case, as in {card}, may or may not mean face-down here. "
            "Write face-up cards in capitals, and face-down ones as <7H> or ??.",
            card=lower.face.lower(),
        )
        raise BoardError(reason, lower.line)
    return _by_marks


def _suits_case(usual: UsualDeal, hiding: Piles) -> bool:
    """Tells whether the cards in lower case lie where the design has face-down ones."""
    for depot, pile in hiding.items():
        downs = [bool(word.is_lower) or word.face == UNSEEN for word in pile]
        dealt = [not card.face_up for card in usual.piles[depot]]
        if dealt == sorted(dealt, reverse=True) and downs != sorted(downs, reverse=True):
            return False
        if pile and pile[-1].is_lower and _shows_top(usual, depot):
            return False
    return True


def _shows_top(usual: UsualDeal, depot: int) -> bool:
    dealt = usual.piles[depot]
    return usual.rules.depots[depot].auto_flip_top and bool(dealt) and dealt[-1].face_up


def check_tops(usual: UsualDeal, piles: Piles) -> None:
    """Raises `BoardError` if a card that would be in view is written as unseen."""
    for depot, pile in piles.items():
        if pile and pile[-1].face == UNSEEN and _would_show(usual, depot):
            reason = tr(
                "The top card of {pile} lies face-up, so say which it is.",
                pile=quoted(usual.rules.depots[depot].name),
            )
            raise BoardError(reason, pile[-1].line)


def _would_show(usual: UsualDeal, depot: int) -> bool:
    is_locked = usual.rules.depots[depot].eject.is_locked
    return _shows_top(usual, depot) or (depot in usual.showing and not is_locked)
