"""What a card is, and what it shows."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.codes import BACK, LOOKS
from decktop.wasm.subset import Array, inline

FACES = Array(1, 256)
FIRST_TWINS = Array(1, LOOKS)
NEXT_TWINS = Array(1, 256)
"""With twins, the cards of one face form a chain."""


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
def first_card(of_face: int) -> int:
    """Returns a card with this face, or 0 if the pack has none."""
    return FIRST_TWINS[of_face]


@inline
def next_twin(card: int) -> int:
    return NEXT_TWINS[card] if D.HAS_TWINS else 0
