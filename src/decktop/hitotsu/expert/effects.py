"""What cards do, found by asking the rules about stand-in games."""

from functools import cache
from typing import NamedTuple, cast

from decktop.hitotsu.cards import HITOTSU_COLOURS, HITOTSU_DECK, WILD
from decktop.hitotsu.dealing import start_hitotsu
from decktop.hitotsu.expert.sets import FACE, set_of
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.legal import hitotsu_matches, hitotsu_moves
from decktop.hitotsu.options import HITOTSU_CLASSIC, HitotsuOptions
from decktop.hitotsu.rules import play_hitotsu

_CARD_WITH = {card[1]: card for card in HITOTSU_DECK if card[0] in ("R", WILD)}


class Effect(NamedTuple):
    steps: int
    """How far round the table the next free turn is, if a penalty is taken. 0 keeps the turn."""
    penalty: int


def _stand_in(seats: int, options: HitotsuOptions) -> HitotsuGame:
    return cast(HitotsuGame, start_hitotsu(1, [""] * seats, 1, options))


def _followers() -> dict[str, int]:
    game, found = _stand_in(2, HITOTSU_CLASSIC), {}
    for colour in HITOTSU_COLOURS:
        for face, top in _CARD_WITH.items():
            table = game._replace(colour=colour, discard=(top,))
            found[colour + face] = set_of(c for c in HITOTSU_DECK if hitotsu_matches(table, c))
    return found


FOLLOWS = _followers()
"""The cards that match, by the colour in force and the top card's face: `FOLLOWS["R5"]`."""


@cache
def effects(seats: int, options: HitotsuOptions) -> dict[str, Effect]:
    """Gives the effect of each face."""
    game, others = _stand_in(seats, options), ("B10", "B20", "B30")
    found = {}
    for face in FACE:
        hands = ((_CARD_WITH[face], *others), *[others] * (seats - 1))
        before = game._replace(colour="R", hands=hands)
        after = cast(HitotsuGame, play_hitotsu(before, hitotsu_moves(before)[0]))
        after = play_hitotsu(after, {"take": True}) or after
        found[face] = Effect(cast(int, after.to_play), len(before.stock) - len(after.stock))
    return found
