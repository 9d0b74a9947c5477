"""Names cards inside a sentence for the player.

An article agrees with its noun in most languages, so it is translated with the rank.
"""

from collections.abc import Iterable

from decktop.core.i18n import any_of
from decktop.patience.cards import JOKER, Card
from decktop.patience.i18n import ptr

_SUITS = ptr("suit", "Clubs"), ptr("suit", "Diamonds"), ptr("suit", "Hearts"), ptr("suit", "Spades")
_AFTER_A = (
    ptr("with its indefinite article", "joker"),
    ptr("with its indefinite article", "Ace"),
    ptr("with its indefinite article", "Two"),
    ptr("with its indefinite article", "Three"),
    ptr("with its indefinite article", "Four"),
    ptr("with its indefinite article", "Five"),
    ptr("with its indefinite article", "Six"),
    ptr("with its indefinite article", "Seven"),
    ptr("with its indefinite article", "Eight"),
    ptr("with its indefinite article", "Nine"),
    ptr("with its indefinite article", "Ten"),
    ptr("with its indefinite article", "Jack"),
    ptr("with its indefinite article", "Queen"),
    ptr("with its indefinite article", "King"),
)
_AFTER_THE = (
    ptr("with its definite article", "Joker"),
    ptr("with its definite article", "Ace"),
    ptr("with its definite article", "Two"),
    ptr("with its definite article", "Three"),
    ptr("with its definite article", "Four"),
    ptr("with its definite article", "Five"),
    ptr("with its definite article", "Six"),
    ptr("with its definite article", "Seven"),
    ptr("with its definite article", "Eight"),
    ptr("with its definite article", "Nine"),
    ptr("with its definite article", "Ten"),
    ptr("with its definite article", "Jack"),
    ptr("with its definite article", "Queen"),
    ptr("with its definite article", "King"),
)


def suit_phrase(suit: int) -> str:
    return _SUITS[suit]


def ranks_phrase(ranks: Iterable[int]) -> str:
    """Words "Five or Seven", for `indefinite`."""
    return any_of([_AFTER_A[rank] for rank in sorted(ranks)])


def indefinite(phrase: str) -> str:
    """Adds the English article to a phrase that has its own in other languages."""
    if phrase[0].lower() in "aeiou":
        return ptr("the value has its article", "an {card}", card=phrase)
    return ptr("the value has its article", "a {card}", card=phrase)


def a_rank(*ranks: int) -> str:
    return indefinite(ranks_phrase(ranks))


def the_card(card: Card) -> str:
    name = _AFTER_THE[card.rank]
    if card.rank != JOKER:
        name = ptr("one card", "{rank} of {suit}", rank=name, suit=_SUITS[card.suit])
    return ptr("the value has its article", "the {card}", card=name)
