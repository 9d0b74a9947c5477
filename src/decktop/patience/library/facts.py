"""Sentences about a design, by subject, and the differences between two designs in them.

Most are those that explain its piles. So what is said of a design is always true of it, but a rule
that is only an expression goes unsaid.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from decktop.core.language import joined
from decktop.patience.cards import JOKER, SUIT_NAMES
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import dealt
from decktop.patience.i18n import ntr, ptr, tr
from decktop.patience.table.explanation import sentences

_ROLES = {
    "Tableau": ptr("pile label", "Tableau"),
    "Cell": ptr("pile label", "Cell"),
    "Reserve": ptr("pile label", "Reserve"),
    "Stock": ptr("pile label", "Stock"),
    "Foundation": ptr("pile label", "Foundation"),
    "Waste": ptr("pile label", "Waste"),
}
_LACKING = {
    "Tableau": tr("It has no tableau pile."),
    "Cell": tr("It has no cell."),
    "Reserve": tr("It has no reserve."),
    "Stock": tr("It has no stock."),
    "Foundation": tr("It has no foundation."),
    "Waste": tr("It has no waste."),
}

Subject = tuple[str, str]
"""A role, and an aspect of its rules or else "" for its piles. The pack is like a role."""
Facts = Mapping[Subject, Sequence[str]]
SUBJECTS: list[Subject] = [
    ("pack", ""),
    *((role, aspect) for role in _ROLES for aspect in ("", "takes", "gives", "tap", "reflexes")),
]


def facts_of(rules: Rules) -> Facts:
    """Leaves out the subjects of which there is nothing to say."""
    board = dealt(rules, 1)
    facts = {("pack", ""): [_pack(board)]}
    for role in _ROLES:
        depots = [depot for depot in rules.in_reach if depot.type == role]
        if depots:
            facts[role, ""] = [_layout(board, role, depots)]
            facts |= {
                (role, aspect): said for aspect, said in _rules_of(rules, depots).items() if said
            }
    return facts


def differing(one: Mapping[Subject, object], other: Mapping[Subject, object]) -> list[Subject]:
    """Lists where two designs differ. A role's rules count only if both have that role."""
    return [
        (role, aspect)
        for role, aspect in SUBJECTS
        if one.get((role, aspect)) != other.get((role, aspect))
        and (not aspect or ((role, "") in one and (role, "") in other))
    ]


def difference(subject: Subject, own: Facts, other: Facts) -> str:
    """Says in a sentence or two how `other` differs on a subject."""
    (role, aspect), ours, theirs = subject, own.get(subject, ()), other.get(subject, ())
    if not aspect:
        return theirs[0] if theirs else _LACKING[role]
    said = joined(each for each in theirs if each not in ours)
    if not said:
        said = tr("It lacks “{rules}”", rules=joined(each for each in ours if each not in theirs))
    values = {"pile": _ROLES[role], "rules": said}
    return {
        "takes": tr("{pile} takes: {rules}", **values),
        "gives": tr("{pile} gives: {rules}", **values),
        "tap": tr("{pile} when tapped: {rules}", **values),
        "reflexes": tr("{pile} by itself: {rules}", **values),
    }[aspect]


def _cards(count: int) -> str:
    return ntr("{n} card", "{n} cards", count)


def _pack(board: Board) -> str:
    cards = [card for pile in board.piles for card in pile]
    suits, count = len({card.suit for card in cards if card.rank != JOKER}), _cards(len(cards))
    if suits == len(SUIT_NAMES):
        return tr("It has {cards}.", cards=count)
    return ntr("It has {cards} in {n} suit.", "It has {cards} in {n} suits.", suits, cards=count)


def _layout(board: Board, role: str, depots: Sequence[Depot]) -> str:
    n = len(depots)
    if role == "Stock":
        return ntr("It has a stock.", "It has {n} stocks.", n)
    if role == "Waste":
        return ntr("It has a waste.", "It has {n} wastes.", n)
    piles = {
        "Tableau": ntr("{n} tableau pile", "{n} tableau piles", n),
        "Cell": ntr("{n} cell", "{n} cells", n),
        "Reserve": ntr("{n} reserve", "{n} reserves", n),
        "Foundation": ntr("{n} foundation", "{n} foundations", n),
    }[role]
    cards = [card for depot in depots for card in board.piles[depot.index]]
    if not cards:
        return tr("It has {piles}, empty at first.", piles=piles)
    values = {"piles": piles, "cards": _cards(len(cards))}
    if hidden := sum(not card.face_up for card in cards):
        return tr(
            "It has {piles}, dealt {cards}, {hidden} of them face-down.", hidden=hidden, **values
        )
    return tr("It has {piles}, dealt {cards} face up.", **values)


def _rules_of(rules: Rules, depots: Sequence[Depot]) -> dict[str, list[str]]:
    """Gives the rules of the commonest kind of pile in a role."""
    entry = Counter(depot.entry_name for depot in depots).most_common(1)[0][0]
    depot = next(depot for depot in depots if depot.entry_name == entry)
    said = sentences(rules, depot)
    if depot.accept.checks:
        said["takes"].append(tr("It has a further rule."))
    return said
