"""The boards of one game in few bytes, for its pickle."""

import pickle
import zlib
from collections.abc import Iterable

from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board


def packed(boards: Iterable[Board]) -> bytes:
    """Leaves out the rules, so that the games in one pickle can share them."""
    return zlib.compress(pickle.dumps([board.__getstate__() | {"rules": None} for board in boards]))


def unpacked(rules: Rules, data: bytes) -> list[Board]:
    boards = []
    for state in pickle.loads(zlib.decompress(data)):
        boards.append(board := Board.__new__(Board))
        board.__setstate__(state | {"rules": rules})
    return boards
