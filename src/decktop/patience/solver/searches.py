"""Keeps compiled designs, and lends the memory for a search."""

import atexit
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.solver.compiled import SOLVING, Compiled, Purpose, Search
from decktop.patience.solver.traits import Traits, traits_of
from decktop.wasm.machine import PORTABLE_MEMORY_MB, Machine
from decktop.wasm.program import current_machine

_SMALL_SEARCH = 0.5
"""Seconds. The memory of a longer one is given back."""
_idle: dict[tuple[Compiled, int], Search] = {}
"""At most one search, under its size of memory. It is the last that was lent."""


@lru_cache(maxsize=32)
def _compiled(rules: Rules, traits: Traits, purpose: Purpose, _: Machine) -> Compiled:
    return Compiled(rules, traits, purpose)


# While the machine can still free what it made.
atexit.register(_compiled.cache_clear)
atexit.register(_idle.clear)


def compiled_for(board: Board, purpose: Purpose = SOLVING) -> Compiled:
    return _compiled(board.rules, traits_of(board), purpose, current_machine())


@contextmanager
def searching(compiled: Compiled, memory_mb: int = PORTABLE_MEMORY_MB) -> Iterator[Search]:
    """Lends a search until the block ends. Never nest two, as a machine may have one memory."""
    kept = _idle.pop((compiled, memory_mb), None)
    _idle.clear()
    yield (search := kept or Search(compiled, memory_mb * 2**20))
    if search.seconds < _SMALL_SEARCH:
        _idle.clear()
        _idle[compiled, memory_mb] = search
