"""The list of games. Each is a package beside this file, whose module `spec` has its `SPEC`."""

from importlib import import_module
from typing import Any

from decktop.runtime.spec import GameSpec

_NAMES = [
    "patience",
    "hitotsu",
    "make24",
    "pairs",
]

GAMES: dict[str, GameSpec[Any]] = {
    name: import_module(f"decktop.{name}.spec").SPEC for name in _NAMES
}
