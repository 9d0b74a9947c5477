"""Takes in a board and its guidance from the caller."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import Moving, push
from decktop.patience.solver.kernel.cards import FACES, FIRST_TWINS, NEXT_TWINS
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.kernel.features import BLIND_COUNT, FEATURE_COUNT, WEIGHTS
from decktop.patience.solver.kernel.homing import find_safe_faces
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.pile_features import LATER, STAGE
from decktop.wasm.subset import WORD, address, clear


def load(b: int, words: int, cards: int, seed: int) -> None:
    """Builds a board from five words a card (bottom up), the counters, and two words a depot."""
    clear(b, D.BOARD)
    clear(address(FIRST_TWINS), LOOKS)
    Moving.seed = seed
    for _ in range(cards):
        card = WORDS[words, 0]
        FACES[card] = WORDS[words, 1]
        NEXT_TWINS[card] = FIRST_TWINS[FACES[card]]
        FIRST_TWINS[FACES[card]] = card
        if D.HIDES:
            D.HIDDEN[b, card] = WORDS[words, 2]
        if D.KEEPS_ORIGINS:
            D.ORIGIN[b, card] = WORDS[words, 3]
        push(b, WORDS[words, 4], card)
        words += 5 * WORD
    for n in range(D.COUNTER_COUNT):
        D.COUNTERS[b, n] = WORDS[words, n]
    words += WORD * D.COUNTER_COUNT
    for depot in range(D.DEPOTS):
        if D.HAS_OWN_SEED[depot]:
            D.SEEDS[b, depot] = WORDS[words, 2 * depot]
        if D.KEEPS_CALLS:
            D.CALLED[b, depot] = WORDS[words, 2 * depot + 1]
    if D.SENDS_SAFELY:
        find_safe_faces(b)


def guide(words: int) -> None:
    """Takes the weights, and for each look its stage and the faces that come later."""
    count = BLIND_COUNT if D.IS_BLIND else FEATURE_COUNT
    for n in range(count):
        WEIGHTS[n] = WORDS[words, n]
    for look in range(LOOKS):
        STAGE[look] = WORDS[words, count + 2 * look]
        LATER[look] = WORDS[words, count + 2 * look + 1]
