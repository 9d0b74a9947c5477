"""Finds the catalogue's games that are most like a design, and words how each differs.

Designs are compared by sentences about them, most of which are those that explain their piles. So
what is said of a relative is always true of it, but a rule that is only an expression goes unsaid.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from decktop import patience
from decktop.patience import shelves
from decktop.patience.cards import JOKER, NO_SUIT
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import dealt
from decktop.patience.library.stored_designs import DesignEntry
from decktop.patience.table.explanation import explanation

FACTS = Path(__file__).parents[1] / "catalogue/facts.json"
"""`tools/index_catalogue.py` writes it."""
_MOST_RELATIVES, _MOST_DIFFERENCES = 4, 3
_FARTHEST = 8
"""Subjects on which a relative may differ."""
_KINDS = "Tableau", "Cell", "Reserve", "Stock", "Foundation", "Waste"
_ASPECTS = {"takes": "takes", "gives": "gives", "tap": "when tapped", "reflexes": "by itself"}

Facts = Mapping[str, Sequence[str]]
"""Sentences, by their subject."""


class Relative(NamedTuple):
    id: str
    title: str
    differences: list[str]
    has_more: bool


def facts_of(rules: Rules) -> dict[str, list[str]]:
    board = dealt(rules, 1)
    cards = [card for pile in board.piles for card in pile]
    suits = len({card.suit for card in cards if card.rank != JOKER})
    in_suits = "" if suits == NO_SUIT else f" in {_many(suits, 'suit')}"
    facts = {"pack": [f"It has {len(cards)} cards{in_suits}."]}
    for kind in _KINDS:
        depots = [depot for depot in rules.depots if depot.type == kind and not depot.off_table]
        facts[kind] = [_layout(board, kind.lower().replace("tableau", "tableau pile"), depots)]
        if depots:
            facts |= dict(_rules_of(rules, kind, depots))
    return facts


def _many(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _layout(board: Board, role: str, depots: Sequence[Depot]) -> str:
    cards = [card for depot in depots for card in board.piles[depot.index]]
    if not depots:
        return f"It has no {role}."
    if role in ("stock", "waste"):
        return f"It has {_many(len(depots), role)}." if len(depots) > 1 else f"It has a {role}."
    hidden = sum(not card.face_up for card in cards)
    facing = f", {hidden} of them face-down" if hidden else " face up"
    dealing = f"dealt {_many(len(cards), 'card')}{facing}" if cards else "empty at first"
    return f"It has {_many(len(depots), role)}, {dealing}."


def _rules_of(rules: Rules, role: str, depots: Sequence[Depot]) -> Iterator[tuple[str, list[str]]]:
    """Yields the rules of the commonest kind of pile in a role."""
    entry = Counter(depot.entry_name for depot in depots).most_common(1)[0][0]
    depot = next(depot for depot in depots if depot.entry_name == entry)
    said = {**explanation(rules, depot)}
    if depot.accept.checks:
        said["takes"] = f"{said['takes']} It has a further rule."
    for aspect, verb in _ASPECTS.items():
        if sentences := str(said[aspect]).replace(". ", ".\n").splitlines():
            yield f"{role} {verb}", sentences


def catalogue_facts() -> dict[str, dict[str, list[str]]]:
    """Builds what `FACTS` holds, to spare each request the reading of every design."""
    return {id: facts_of(patience.load(id)._rules) for id in shelves.index()}


@cache
def _stored_facts() -> dict[str, Facts]:
    return dict(json.loads(FACTS.read_bytes()))


def relatives(id: str, rules: Rules, entries: Sequence[DesignEntry]) -> list[Relative]:
    """Lists the nearest first, each game by its nearest variant, and not the design's own."""
    own, known = next(entry for entry in entries if entry.id == id), _stored_facts()
    facts = known.get(own.id) or facts_of(rules)
    others = [
        (_differences(facts, known[entry.id]), entry)
        for entry in entries
        if entry.id in known and (own.family in (None, entry.family) or own.id not in known)
    ]
    nearest: dict[str, Relative] = {}
    for differences, entry in sorted(others, key=lambda pair: (len(pair[0]), pair[1].title)):
        game = _game_of(entry)
        if len(differences) <= _FARTHEST and (own.id not in known or game != _game_of(own)):
            said = differences[:_MOST_DIFFERENCES]
            nearest.setdefault(game, Relative(entry.id, entry.title, said, said != differences))
    return [*nearest.values()][:_MOST_RELATIVES]


def _game_of(entry: DesignEntry) -> str:
    return entry.title.partition(" (")[0]


def _differences(facts: Facts, other: Facts) -> list[str]:
    """Gives for each subject on which they differ a sentence or two about `other`."""
    found = []
    for subject in dict.fromkeys([*other, *facts]):
        role, _, verb = subject.partition(" ")
        has_both = all(any(key.startswith(f"{role} ") for key in each) for each in (facts, other))
        if facts.get(subject) != other.get(subject) and (has_both or not verb):
            found.append(_worded(subject, facts.get(subject, ()), other.get(subject, ())))
    return found


def _worded(subject: str, own: Sequence[str], other: Sequence[str]) -> str:
    if new := " ".join(each for each in other if each not in own):
        return f"{subject}: {new}" if " " in subject else new
    return f"{subject}: It lacks “{' '.join(each for each in own if each not in other)}”"
