"""The cards that the player has not seen. Only a program with `D.IS_BLIND` has any."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.cards import face
from decktop.patience.solver.kernel.codes import ANY_GROUP, BACK
from decktop.patience.solver.kernel.moves import card_of, target_of
from decktop.wasm.subset import Field, Registers, inline

SHUFFLED = 256
FLAGS = Field(1)


class Unseen(Registers):
    flags: int
    """The address of a byte for each card, which is 1 if it is unseen."""
    faces: int
    """Those of the unseen cards, as bits."""
    news: int
    """Since this was cleared: the last unseen card that was turned up, and `SHUFFLED`."""


@inline
def is_unseen(card: int) -> bool:
    return D.IS_BLIND and FLAGS[Unseen.flags, card] != 0


@inline
def known_face(card: int) -> int:
    return BACK if is_unseen(card) else face(card)


@inline
def note_shown(card: int) -> None:
    if is_unseen(card):
        Unseen.news = (Unseen.news & SHUFFLED) | card


@inline
def needs_unseen(b: int, move: int) -> bool:
    """Whether a drop may be legal only by a guess at a card that has just been turned up."""
    source = D.WHERE[b, card_of(move)]
    is_run_guessed = D.UNIT[source] != ANY_GROUP and is_unseen(D.TOP[b, source])
    return is_unseen(card_of(move)) or is_run_guessed or is_unseen(D.TOP[b, target_of(move)])
