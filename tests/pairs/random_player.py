"""Plays Pairs for tests/test_playables.py."""

from decktop.pairs.core import is_face_up

SETUP = {}


def moves(view):
    flips = [{"do": "flip", "card": card} for card in range(len(view["cards"]))]
    return [*flips, {"do": "new"}, {"do": "pack", "source": "bundled:patterns"}, {"do": "cancel"}]


def with_other_secrets(state, seat, chance):
    """Shuffles the face-down cards, and changes the seed."""
    board = state.model.board
    down = [card for card in range(len(board.order)) if not is_face_up(board, card)]
    sources = dict(zip(down, chance.sample(down, len(down)), strict=True))
    order = tuple(board.order[sources.get(card, card)] for card in range(len(board.order)))
    model = state.model._replace(seed=state.model.seed + 1, board=board._replace(order=order))
    return state._replace(model=model)
