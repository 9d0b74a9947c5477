"""Guesses at the cards that the player has not seen."""

from collections.abc import Collection, Iterator
from itertools import count

from decktop.core.random import SEEDS, shuffled, stream
from decktop.patience.engine.board import Board


def samples(board: Board, known: Collection[int], seed: int) -> Iterator[Board]:
    """Yields boards that look the same. None depends on where the unseen cards really are."""
    unseen = [
        (depot, place)
        for depot, pile in enumerate(board.piles)
        for place, card in enumerate(pile)
        if card.id not in known
    ]
    faces = sorted(board.piles[depot][place][1:3] for depot, place in unseen)
    for number in count():
        chance, sample = stream(seed % SEEDS, number), board.copy()
        sample.seed, sample.unseen = next(chance), frozenset()
        piles = [list(pile) for pile in board.piles]
        for (depot, place), (rank, suit) in zip(unseen, shuffled(faces, chance), strict=True):
            piles[depot][place] = piles[depot][place]._replace(rank=rank, suit=suit)
        sample.piles = list(map(tuple, piles))
        yield sample
