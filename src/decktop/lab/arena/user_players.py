"""Finds users' players by their names."""

import importlib
import sys
from collections.abc import Callable
from operator import attrgetter

from decktop.lab.arena.view import ArenaView
from decktop.lab.work.supervisor import Supervisor

Player = Callable[[ArenaView], object]

_loaded: dict[str, Player] = {}
"""A process serves only one run, so these are never out of date."""


def user_player(name: str, folder: str, supervisor: Supervisor) -> Player:
    """Imports `module:function`, looking first in a folder. Raises `InputError`."""
    if name not in _loaded:
        if folder not in sys.path:
            sys.path.insert(0, folder)
        _loaded[name] = supervisor.load(name, _imported, name)
    return _loaded[name]


def _imported(name: str) -> Player:
    module, _, path = name.partition(":")
    found: Player = attrgetter(path)(importlib.import_module(module))
    if not callable(found):
        raise TypeError(f"{path} is not a function")
    return found
