"""What the page shows while a deal is being set up."""

from itertools import takewhile

from decktop.core.playable import Json
from decktop.patience.cards import UNSEEN, Pile
from decktop.patience.engine.position import PositionError
from decktop.patience.engine.usual_deal import usual_deal
from decktop.patience.engine.written.placing import RowsOrPiles
from decktop.patience.engine.written.reading import Draft, Unfinished, read_whole
from decktop.patience.table.attempt import rules_of
from decktop.patience.table.layout import layout
from decktop.patience.table.own_deals import design_for, problem_of


def blank(design: str) -> Json:
    """Lays out the cards that a deal hides or always has, so that only the rest need be given."""
    usual = usual_deal(rules_of(design))

    def begun(depot: int, pile: Pile) -> list[str]:
        if depot in usual.fixed:
            return [card.text for card in pile]
        return [UNSEEN for _ in takewhile(lambda card: not card.face_up, pile)]

    piles = [begun(depot, pile) for depot, pile in enumerate(usual.piles)]
    return {"layout": layout(design), "pack": dict(usual.pack), "piles": piles}


def drafted(design: str, text: str) -> Json:
    draft, error = Draft(), None
    try:
        read_whole(rules_of(design_for(design, text)), text, 1, draft)
    except PositionError as caught:
        error = caught
    return {
        "piles": draft.piles,
        "named": dict(draft.named),
        "settings": list(map(str, draft.settings)),
        "note": draft.note,
        "problem": error and problem_of(error),
        "isUnfinished": isinstance(error, Unfinished),
        "asksWhichWay": isinstance(error, RowsOrPiles),
    }
