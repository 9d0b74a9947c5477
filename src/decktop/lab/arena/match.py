"""Who plays, and by which rules."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

from decktop.core.errors import InputError, did_you_mean, quoted
from decktop.hitotsu.levels import HITOTSU_LEVELS
from decktop.hitotsu.options import (
    HITOTSU_CLASSIC,
    HITOTSU_MOST_PLAYERS,
    HITOTSU_PARTY,
    HITOTSU_SIZES,
    HitotsuOptions,
    options_fault,
)

_PRESETS = {"classic": HITOTSU_CLASSIC, "party": HITOTSU_PARTY}
_FUNCTION = re.compile(r"[\w-]+(\.(?!py:)\w+)*:\w+(\.\w+)*")


class Match(NamedTuple):
    players: tuple[str, ...]
    size: int
    options: HitotsuOptions
    seconds: float
    """The longest that a user's player may take over a move."""
    folder: str
    """Where users' modules are looked for first."""

    @property
    def users(self) -> list[str]:
        return [name for name in dict.fromkeys(self.players) if name not in HITOTSU_LEVELS]


def read_match(players: Sequence[str], size: int, rules: str, seconds: float) -> Match:
    """Checks the command's options, and makes a match of them. Raises `InputError`."""
    if not 2 <= len(players) <= HITOTSU_MOST_PLAYERS:
        raise InputError(f"name 2 to {HITOTSU_MOST_PLAYERS} players, not {len(players)}")
    for name in players:
        _check_player(name)
    if size not in HITOTSU_SIZES:
        raise InputError(f"--size must be 1 (a single hand), 200 or 500, not {size}")
    if not seconds > 0:
        raise InputError("--seconds must be more than 0")
    options = _house_rules(rules)
    return Match(tuple(players), size, options, seconds, str(Path.cwd()))


def _check_player(name: str) -> None:
    if name not in HITOTSU_LEVELS and not _FUNCTION.fullmatch(name):
        advice = did_you_mean(name, HITOTSU_LEVELS) or ", such as bots:play for play() in bots.py"
        raise InputError(
            f"{quoted(name)} is no player: give easy, classic, expert or module:function{advice}"
        )


def _house_rules(text: str) -> HitotsuOptions:
    """Reads a preset, changes to it, or both: `party,jumpIn=false`."""
    options: dict[str, object] = dict(HITOTSU_CLASSIC)
    for part in map(str.strip, text.split(",")):
        key, _, value = part.partition("=")
        if part in _PRESETS:
            options |= _PRESETS[part]
        elif key in options:
            is_json = value in ("true", "false", "5", "7")
            options[key] = json.loads(value) if is_json else value or True
        else:
            known = [*_PRESETS, *options]
            advice = did_you_mean(key, known) or f"; choose from {', '.join(known)}"
            raise InputError(f"--rules has no {quoted(part)}{advice}")
    if fault := options_fault(options):
        raise InputError(f"--rules: {fault}")
    return cast(HitotsuOptions, options)
