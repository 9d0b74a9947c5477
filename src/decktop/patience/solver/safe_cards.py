"""The cards that can go home without ever being missed. It needs no search, and no hidden card."""

from collections.abc import Collection
from functools import lru_cache

from decktop.patience.design.rules import Rules
from decktop.patience.engine.drops import Drop, drop_text, groups, obstacle
from decktop.patience.engine.fitting import misfit
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.building import Building
from decktop.patience.solver.faces import PLAIN, bits, face_of
from decktop.patience.solver.reductions import Reductions
from decktop.patience.solver.traits import Traits, traits_of


@lru_cache(maxsize=32)
def _building(rules: Rules, traits: Traits) -> Building:
    return Reductions(rules, traits).building


def safe_move(turn: Turn, spared: Collection[int] = ()) -> str | None:
    """`spared` are card ids."""
    board = turn.board
    building = _building(board.rules, traits_of(board))
    homes = building.homes
    if not building.sends_safely or turn.status != "playing":
        return None
    away = ~bits(face_of(card) for home in homes for card in board.piles[home.index])
    ready = bits(
        face
        for home in homes
        for face, card in PLAIN.items()
        if not misfit(card, board.piles[home.index], home.accept, board.seed_of(home))
    )
    for source in building.safe_sources(with_waste=True):
        for group in groups(board, source, top_only=True):
            face = face_of(card := group.cards[0])
            is_idle = not building.takes_back and not building.rests_on[face] & away
            is_spare = is_idle or not building.dependants[face] & away & ~ready
            if len(group.cards) == 1 and is_spare and card.id not in spared:
                for home in homes:
                    if not obstacle(board, group, home):
                        return drop_text(board, Drop(group, home))
    return None
