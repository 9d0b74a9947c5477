"""The catalogue's games that can be won, which alone have lessons, odds and stored wins."""

from decktop import patience
from decktop.patience.design.rules import Rules


def winnable() -> dict[str, Rules]:
    every = {name: patience.load(name)._rules for name in patience.catalogue()}
    return {name: rules for name, rules in every.items() if rules.win}
