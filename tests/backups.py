"""Backing up and restoring every game, in a folder that nothing else is writing."""

from contextlib import nullcontext
from functools import partial

from decktop.games import GAMES
from decktop.runtime import backups

back_up = partial(backups.back_up, GAMES)
restore = partial(backups.restore, GAMES, lock=nullcontext())
