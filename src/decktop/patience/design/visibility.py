"""Works out, before any card is dealt, which depots could ever hold a face-up card.

It errs only towards "could". A set of depots is an integer, with a bit for each.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from decktop.patience.design import rules
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.tree import Kind, Node
from decktop.patience.limits import MAX_DEPOTS

ANYWHERE = -1
UNKNOWN = 1 << MAX_DEPOTS
"""No depot's bit. It stands for cards from anywhere, and always counts as showing."""

Flow = tuple[int, int]
"""If any of the first depots shows a card, so may all of the second."""

_PARTS_OF_A_LIST = ("top", "bottom", "base", "above", "faceUp")


def bits(depots: Iterable[int]) -> int:
    return sum(1 << depot for depot in set(depots))


def reach(node: Node, slots: Mapping[int, int]) -> int:
    """Finds the depots that a value could be, or whose cards it could be."""
    match node:
        case Node("constant", Kind.DEPOTS):
            return bits(node.value)
        case Node("constant" | "named", Kind.DEPOT) if node.value is not None:
            return 1 << int(node.value)
        case Node("variable"):
            return slots.get(node.value, ANYWHERE)
        case Node("pile" | "piles" | "depots" | "over"):
            return reach(node.args[0], slots)
        case Node("call") if node.value in _PARTS_OF_A_LIST:
            return reach(node.args[0], slots)
        case Node("call", value="faceDown"):
            return 0
        case Node("if"):
            return reach(node.args[1], slots) | reach(node.args[2], slots)
    return ANYWHERE


def reach_of(references: Iterable[Expression | None], owners: int) -> int:
    """Finds the depots that any reference could be. `owners` are what `@self` could be."""
    found = 0
    for reference in references:
        found |= reach(reference.tree, {0: owners}) if reference else 0
    return found


def flows(steps: Sequence[rules.Step], owners: int) -> Iterator[Flow]:
    for step in steps:
        match step:
            case rules.DealGroup() if step.face_up:
                yield UNKNOWN, reach_of(step.targets, owners)
            case rules.Move():
                yield reach_of([step.source], owners), reach_of([step.target], owners)
            case rules.FlipTop():
                yield UNKNOWN, reach_of([step.depot], owners)
            case rules.Place():
                yield UNKNOWN, reach_of([step.target], owners)
            case rules.Compact():
                yield UNKNOWN if step.source else bits(step.family), bits(step.family)
            case rules.Each():
                yield from flows(step.steps, reach_of(step.depots, owners))


def spread(showing: int, by: Iterable[Flow]) -> int:
    """Finds the depots that could show a card after these flows, in any order and repeated."""
    waiting = list(by)
    while opened := [targets for sources, targets in waiting if sources & showing]:
        waiting = [flow for flow in waiting if not flow[0] & showing]
        for targets in opened:
            showing |= targets
    return showing


def showing_in_play(design: rules.Rules, after_deal: int) -> int:
    swaps = any(depot.accept.swap for depot in design.depots)
    direct = bits(
        depot.index
        for depot in design.depots
        if depot.auto_flip_top or depot.auto_flip_uncovered or depot.auto_refill
        or (swaps and not depot.eject.is_locked)
    )  # fmt: skip
    direct |= bits(depot.index for depot in design.targets) | bits(design.draw_targets)
    found = list(flows(design.redeal.steps, ANYWHERE))
    for depot, copies in entries(design):
        direct |= bits(depot.auto_send)
        for script in depot.scripts:
            found += flows(script.steps, copies)
    return spread(after_deal | direct, found)


def entries(design: rules.Rules) -> Iterator[tuple[rules.Depot, int]]:
    """Lists the first depot of each entry, with the set of all its copies."""
    index = 0
    while index < len(design.depots):
        copies = design.depots[index].entry.repeat or 1
        yield design.depots[index], (2**copies - 1) << index
        index += copies
