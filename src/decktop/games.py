"""The list of games. Each is a package beside this file, whose module `spec` has its `SPEC`."""

from importlib import import_module
from typing import Any

from decktop.core.lazy import LazyMap
from decktop.runtime.spec import GameSpec

_NAMES = [
    "patience",
    "hitotsu",
    "make24",
    "pairs",
]

GAMES: LazyMap[GameSpec[Any]] = LazyMap(
    _NAMES, lambda name: import_module(f"decktop.{name}.spec").SPEC
)
"""Each is imported when it is first asked for."""
