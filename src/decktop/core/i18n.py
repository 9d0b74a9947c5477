"""The translations of what all games share."""

from collections.abc import Sequence
from functools import reduce

from decktop.core.language import Catalogue

CATALOGUE = Catalogue(__file__)
tr, ntr, ptr = CATALOGUE.tr, CATALOGUE.ntr, CATALOGUE.ptr


def all_of(items: Sequence[str]) -> str:
    """Words a list as "a, b and c"."""
    *rest, last = items
    return tr("{items} and {last}", items=_with_commas(rest), last=last) if rest else last


def any_of(items: Sequence[str]) -> str:
    """Words a list as "a, b or c"."""
    *rest, last = items
    return tr("{items} or {last}", items=_with_commas(rest), last=last) if rest else last


def _with_commas(items: Sequence[str]) -> str:
    return reduce(lambda first, then: tr("{items}, {next}", items=first, next=then), items)
