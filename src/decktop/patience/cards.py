"""Playing cards, and their two-letter text."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

RANK_NAMES = (
    *("Ace", "Two", "Three", "Four", "Five", "Six", "Seven"),
    *("Eight", "Nine", "Ten", "Jack", "Queen", "King"),
)
SUIT_NAMES = ("Clubs", "Diamonds", "Hearts", "Spades")
RANK_LETTERS = "XA23456789TJQK"
SUIT_LETTERS = "CDHSJ"

JOKER = 0
"""A joker's rank; the others are their pips, Ace 1 to King 13."""
NO_SUIT = 4
BLACK, RED = 0, 1
COLOR_OF = (BLACK, RED, RED, BLACK)

FACES = {
    RANK_LETTERS[rank] + SUIT_LETTERS[suit]: (rank, suit)
    for rank, suit in [(JOKER, NO_SUIT), *((r, s) for r in range(1, 14) for s in range(4))]
}
UNSEEN = "??"
"""The text of a card that the player has not seen."""


class Card(NamedTuple):
    id: int
    """Tells twins apart. A shuffle leaves ids where they lie, so an id says nothing of a face."""
    rank: int
    suit: int
    face_up: bool = False
    origin: int | None = None
    """The depot it last left."""

    def turned(self, face_up: bool) -> "Card":
        return card_of((self.id, self.rank, self.suit, face_up, self.origin))

    @property
    def text(self) -> str:
        letters = RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit]
        return letters if self.face_up else letters.lower()


card_of: Callable[[tuple[int, int, int, bool, int | None]], Card] = partial(tuple.__new__, Card)
"""Makes a card of all its fields, in half the time that `Card` takes."""

Pile = tuple[Card, ...]
"""Bottom card first."""


def rank_name(rank: int) -> str:
    return RANK_NAMES[rank - 1]


def face_up_stretch(pile: Pile) -> Pile:
    """Gives the unbroken face-up cards at the top."""
    start = len(pile)
    while start and pile[start - 1].face_up:
        start -= 1
    return pile[start:]
