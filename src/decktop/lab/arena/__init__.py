"""Hitotsu players against one another. A user's own is a function of an `ArenaView`."""

from decktop.lab.arena.view import ArenaMove, ArenaView

__all__ = ["ArenaMove", "ArenaView"]
