"""Spares the usual run from trying every one of a large catalogue."""

import pytest

from decktop import patience

CATALOGUE = {name: path for name, path in patience.catalogue().items() if name != "free-table"}
"""Those that have rules."""


def catalogue_sample(count):
    """Gives the paths of about `count` designs, by name."""
    stride = max(1, round(len(CATALOGUE) / count))
    return dict([*CATALOGUE.items()][::stride])


def catalogue_params(count, value=lambda name, path: path):
    """Gives a parameter for each design. All but about `count` run only with `--thorough`."""
    usual = catalogue_sample(count)
    return [
        pytest.param(value(name, path), id=name, marks=[pytest.mark.thorough] * (name not in usual))
        for name, path in CATALOGUE.items()
    ]


def some_then_all(count):
    """Gives two parameters: the paths of about `count` designs, and with `--thorough` of all."""
    return [
        pytest.param(catalogue_sample(count), id="some"),
        pytest.param(CATALOGUE, id="all", marks=pytest.mark.thorough),
    ]
