"""What a view shows of play outside the rules. Loose piles come as further depots of the layout."""

from decktop.core.playable import Json
from decktop.patience.i18n import tr
from decktop.patience.table import hand
from decktop.patience.table.hand import ACROSS, Hand, Loose, Scene

_ON_THE_FELT: Json = {
    "type": "Tableau",
    **dict.fromkeys(("x", "y", "angle"), 0),
    **dict.fromkeys(("label", "fanWindow", "faceUpStep", "faceDownStep", "suit", "unit")),
    **dict.fromkeys(("isLoose", "isLocked", "isTapped", "isGap"), False),
    **dict.fromkeys(("grows", "isFed", "starts"), False),
    "fanAnchor": "Base",
    "dealt": [],
    "covers": [],
}


def by_number(held: Hand) -> list[Loose]:
    """Lists the loose piles, with an empty one for each number that is out of use."""
    piles = {pile.number: pile for pile in held.loose}
    numbers = range(max(piles, default=-1) + 1)
    return [piles.get(number, Loose(number, 0, 0, "None", ())) for number in numbers]


def laid_out(layout: Json, held: Hand) -> Json:
    """Adds the loose piles to a design's layout."""
    if not held.loose:
        return layout
    depots, layers = [*layout["depots"]], {pile.number: n for n, pile in enumerate(held.loose)}
    for number, x, y, fan, cards in by_number(held):
        depots.append(
            {
                **_ON_THE_FELT,
                "name": f"#{number + 1}",
                "spoken": tr("loose pile {number}", number=number + 1),
                "offTable": not cards,
                "fan": fan,
                "onFelt": {"x": x / ACROSS, "y": y / ACROSS, "layer": layers.get(number, 0)},
            }
        )
    return {**layout, "depots": depots}


def freedom(scene: Scene) -> Json:
    rules = scene.board.rules
    return {
        "isOff": hand.is_off(scene),
        "isFreeTable": hand.is_free_table(rules),
        "hasTools": hand.has_tools(scene),
        "mayLieLoose": hand.may_lie_loose(scene),
        "isOpen": rules.file.tools == "Free" and not rules.file.depot_only,
        "isJudged": not (hand.is_off(scene) or scene.hand.loose),
        "fans": {str(depot): fan for depot, fan in scene.hand.fans},
    }
