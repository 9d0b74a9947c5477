"""What tests of a game's rules and tables share."""

from collections.abc import Mapping
from typing import Any

from decktop.core.clock import Clock
from decktop.games import GAMES
from decktop.runtime.inline_jobs import InlineJobs
from decktop.runtime.runtime import Runtime
from decktop.runtime.spec import GameSpec, Parts
from decktop.store import Store

LATER = 2**40
"""A table time that is after every test's, at which to load a dump."""


def runtime_on(
    store: Store,
    clock: Clock = lambda: 0,
    games: Mapping[str, GameSpec[Any]] = GAMES,
    has_files: bool = True,
) -> Runtime:
    """Makes a runtime with no server, threads or processes."""
    return Runtime(games, Parts(store, InlineJobs(), clock, has_files))
