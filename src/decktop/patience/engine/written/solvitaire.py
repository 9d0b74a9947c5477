"""Reads the deals of the solver Solvitaire, which are JSON."""

from collections.abc import Mapping
from typing import Any

from decktop.core.errors import quoted
from decktop.patience.design.rules import Rules
from decktop.patience.engine.position import PositionError
from decktop.patience.engine.written.lines import Bare, Lines, Named, depots_named
from decktop.patience.engine.written.words import Word, plain, split
from decktop.patience.i18n import tr

_TABLES = ("tableau piles", "sequences")
_PILES = ("stock", "waste", "reserve", "hole", "foundations", "cells", "accordion")


def is_solvitaire(given: Any) -> bool:
    if not isinstance(given, Mapping) or "piles" in given or "position" in given:
        return False
    return any(key in given for key in (*_TABLES, *_PILES))


def lines_of(rules: Rules, deal: Mapping[str, Any]) -> Lines:
    """Raises `PositionError`."""
    lines = Lines()
    for key in _TABLES:
        for n, pile in enumerate(_listed(deal.get(key), (key,))):
            lines.add(Bare(_words(pile, (key, n)), 0, is_pile=key == "tableau piles"))
    for key in _PILES:
        words = _words([deal[key]] if key == "hole" and key in deal else deal.get(key), (key,))
        if not any(word.face for word in words):
            continue
        if not (depots := depots_named(rules, key)):
            raise PositionError(
                (key,), tr("This game has no pile called {name}.", name=quoted(key))
            )
        lines.add(Named(key, depots, words, 0))
    return lines


def _listed(given: Any, path: tuple[str | int, ...]) -> list[Any]:
    if not isinstance(given, list | tuple | None):
        raise PositionError(path, "expected a list")
    return list(given or ())


def _words(given: Any, path: tuple[str | int, ...]) -> list[Word]:
    words = []
    for n, text in enumerate(_listed(given, path)):
        found, others = split(plain(text or "-")) if isinstance(text, str) else ([], [])
        if others or len(found) != 1:
            raise PositionError((*path, n), f"{quoted(text)} is not a card")
        words += found
    return words
