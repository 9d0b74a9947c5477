"""Names piles inside a sentence, as the places that cards go to or come from.

A preposition changes the article in some languages, so the two are translated together.
"""

import re
from collections.abc import Iterable

from decktop.core.i18n import any_of
from decktop.core.language import by_english
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.i18n import ptr

_TO = by_english(
    ptr("with its to", "the stock"),
    ptr("with its to", "the waste"),
    ptr("with its to", "a waste"),
    ptr("with its to", "the foundation"),
    ptr("with its to", "a foundation"),
    ptr("with its to", "a column"),
    ptr("with its to", "the cell"),
    ptr("with its to", "a cell"),
    ptr("with its to", "the reserve"),
    ptr("with its to", "a reserve"),
    ptr("with its to", "the discard"),
    ptr("with its to", "the hand"),
    ptr("with its to", "a heap"),
    ptr("with its to", "a pile"),
    ptr("with its to", "a pyramid"),
)
_FROM = by_english(
    ptr("with its from", "the stock"),
    ptr("with its from", "the waste"),
    ptr("with its from", "a waste"),
    ptr("with its from", "the foundation"),
    ptr("with its from", "a foundation"),
    ptr("with its from", "a column"),
    ptr("with its from", "the cell"),
    ptr("with its from", "a cell"),
    ptr("with its from", "the reserve"),
    ptr("with its from", "a reserve"),
    ptr("with its from", "the discard"),
    ptr("with its from", "the hand"),
    ptr("with its from", "a heap"),
    ptr("with its from", "a pile"),
    ptr("with its from", "a pyramid"),
)


def kind_of(rules: Rules, depot: Depot) -> str:
    """Names a depot and its like: "column" for `column-3`."""
    stem = rules.scope.places.stems[depot.index]
    name = depot.type if depot.entry.name is None else stem or depot.name
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[-_]", " ", name).lower()


def targets(rules: Rules, depots: Iterable[int]) -> str:
    found = [_TO.get(f"{a} {kind}") or _to_own(a, kind) for a, kind in _kinds(rules, depots)]
    return any_of(found) if found else ptr("with its to", "nowhere")


def sources(rules: Rules, depots: Iterable[int]) -> str:
    found = [_FROM.get(f"{a} {kind}") or _from_own(a, kind) for a, kind in _kinds(rules, depots)]
    return any_of(found) if found else ptr("with its from", "nowhere")


def _kinds(rules: Rules, depots: Iterable[int]) -> Iterable[tuple[str, str]]:
    """Gives each kind once, with its English article."""

    def called(depot: Depot) -> tuple[str, str]:
        kind, is_one_of_many = kind_of(rules, depot), rules.scope.places.stems[depot.index]
        return ("an" if kind[:1] in "aeiou" else "a") if is_one_of_many else "the", kind

    return dict.fromkeys(called(rules.depots[n]) for n in sorted(depots))


def _to_own(article: str, name: str) -> str:
    return {
        "a": ptr("with its to", "a {name}", name=name),
        "an": ptr("with its to", "an {name}", name=name),
        "the": ptr("with its to", "the {name}", name=name),
    }[article]


def _from_own(article: str, name: str) -> str:
    return {
        "a": ptr("with its from", "a {name}", name=name),
        "an": ptr("with its from", "an {name}", name=name),
        "the": ptr("with its from", "the {name}", name=name),
    }[article]
