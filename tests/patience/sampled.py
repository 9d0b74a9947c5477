"""Spares the usual run from trying every one of a growing catalogue."""

import pytest

from decktop import patience


def catalogue_params(count, value=lambda name, path: path):
    """Gives a parameter for each design. All but about `count` run only with `--thorough`."""
    games = patience.catalogue()
    stride = max(1, round(len(games) / count))
    return [
        pytest.param(value(name, path), id=name, marks=[pytest.mark.thorough] * bool(n % stride))
        for n, (name, path) in enumerate(games.items())
    ]
