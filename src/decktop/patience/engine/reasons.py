"""Words an objection for the player."""

from decktop.core.i18n import any_of
from decktop.patience.card_phrases import a_rank, indefinite, ranks_phrase, suit_phrase
from decktop.patience.cards import COLOR_OF, RED
from decktop.patience.design.wording import Wording, reason_wording
from decktop.patience.engine.objections import Cards, Kind, Objection, objection_to
from decktop.patience.engine.turn import Turn
from decktop.patience.i18n import ntr, tr

_FOR_PROGRAMMERS: dict[Kind, str] = {
    "unreadable": "A move is written like stock, waste>pile-1, pile-1:3>pile-2 or hand@4>pile-1.",
    "unknown depot": "No depot is called {}",
    "off table": "The depot {} is off the table.",
    "spelling": "Write it as {}.",
}
_SENTENCES: dict[Kind, str] = {
    "no cards": tr("That pile is empty."),
    # Lifts
    "locked": tr("Cards cannot be taken from this pile."),
    "tap first": tr("This pile must be tapped first."),
    "covered": tr("That card is still covered."),
    "whole pile": tr("This pile moves only as a whole."),
    "lifts face-down": tr("Face-down cards cannot be moved."),
    "top only": tr("Only the top card of this pile can move."),
    "singly": tr("Cards leave this pile one at a time."),
    "buried": tr("The cards on top of that one would have to move with it."),
    "no run": tr("Those cards are not a run, so they cannot move together."),
    # Drops
    "closed": tr("No card can be placed there."),
    "source": tr("That place takes no cards from this pile."),
    "own pile": tr("A card must move to another pile."),
    "occupied": tr("That place is taken."),
    "stays empty": tr("That place stays empty."),
    "unseeded": tr("That place stays empty."),
    "single": tr("That place takes one card at a time."),
    "face-down": tr("Face-down cards cannot go there."),
    "joker": tr("A joker cannot go there."),
    "on face-down": tr("That card cannot go on a face-down card."),
    "on wild": tr("That card does not follow the one that the wild card stands for."),
    "on joker": tr("That card cannot go on a joker."),
    "full": tr("Nothing more can go on that pile."),
    "only wild": tr("Only a wild card can go on that pile."),
    "disorder": tr("These cards are not in the order that pile needs."),
    "check": tr("The rules do not allow that card there."),
    # Taps
    "no change": tr("That would change nothing."),
    "no redeals": tr("No redeals are left."),
    "redeal barred": tr("The cards cannot be dealt just now."),
    "idle redeal": tr("A redeal would change nothing."),
    "draw barred": tr("No card can be drawn just now."),
    "dealt out": tr("No cards are left to deal."),
    "wants a card": tr("Choose a card to move there."),
    "nothing fits": tr("No card can go there just now."),
    "no tap": tr("Tapping this pile does nothing just now."),
}


def why_not(turn: Turn, move: str) -> Wording:
    """Says why a move is not legal, in the design's own words where it has them."""
    found = objection_to(turn, move)
    if found.reason:
        return reason_wording(turn.board.rules.file, found.reason)
    return {"en": _sentence(found)}


def _sentence(found: Objection) -> str:
    kind, wanted = found.kind, found.wanted
    if kind in _FOR_PROGRAMMERS:
        return _FOR_PROGRAMMERS[kind].format(wanted)
    if kind == "game over":
        return tr("The game is won.") if wanted == "won" else tr("The game is lost.")
    if isinstance(wanted, int):
        return _about_a_count(kind, wanted)
    return _about_cards(kind, wanted) if isinstance(wanted, Cards) else _SENTENCES[kind]


def _about_a_count(kind: Kind, n: int) -> str:
    cards = ntr("{n} card", "{n} cards", n)
    return {
        "short pile": tr("That pile has {cards}.", cards=cards),
        "too few": tr("That place takes at least {cards} together.", cards=cards),
        "capacity": tr("That pile holds at most {cards}.", cards=cards),
        "no room": tr("There is room to move only {cards}.", cards=cards),
    }[kind]


def _about_cards(kind: Kind, wanted: Cards) -> str:
    card = _described(wanted, kind)
    if wanted.or_wild:
        card = any_of([card, tr("a wild card")])
    if kind in ("rank", "own suit"):
        return tr("Only {card} can go there.", card=card)
    if kind == "seed":
        return tr("Only {card} can start this pile.", card=card)
    return tr("That pile takes {card}.", card=card)


def _described(cards: Cards, kind: Kind) -> str:
    if not cards.ranks:
        return _of_any_rank(cards)
    ranks = ranks_phrase(cards.ranks)
    match list(cards.suits):
        case [_] if kind == "follow":
            return any_of([_of_any_rank(cards), a_rank(*cards.ranks)])
        case [suit]:
            return indefinite(tr("{ranks} of {suit}", ranks=ranks, suit=suit_phrase(suit)))
        case [suit, _] if COLOR_OF[suit] == RED:
            return indefinite(tr("red {ranks}", ranks=ranks))
        case [_, _]:
            return indefinite(tr("black {ranks}", ranks=ranks))
        case [_, _, _]:
            barred = _barred(cards)
            return indefinite(tr("{ranks} of any suit but {suit}", ranks=ranks, suit=barred))
    return indefinite(ranks)


def _of_any_rank(cards: Cards) -> str:
    match list(cards.suits):
        case [suit]:
            return tr("a card of {suit}", suit=suit_phrase(suit))
        case [suit, _]:
            return tr("a red card") if COLOR_OF[suit] == RED else tr("a black card")
        case [_, _, _]:
            return tr("a card of any suit but {suit}", suit=_barred(cards))
    return tr("any card")


def _barred(cards: Cards) -> str:
    (suit,) = {*range(4)} - {*cards.suits}
    return suit_phrase(suit)
