"""The cards that can go home without ever being missed. It needs no search, and no hidden card."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from decktop.patience.design.rules import Rules
from decktop.patience.engine.drops import Drop, drop_text, groups, obstacle
from decktop.patience.engine.fitting import misfit
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.dominance import Dominance
from decktop.patience.solver.faces import PLAIN, bits, face_of
from decktop.patience.solver.reductions import Reductions
from decktop.patience.solver.traits import Traits, traits_of


@lru_cache(maxsize=32)
def _dominance(rules: Rules, traits: Traits) -> Dominance:
    return Dominance(Reductions(rules, traits))


def safe_move(turn: Turn, spared: Collection[int] = ()) -> str | None:
    """Finds a move that sends a safe card home, other than those whose ids are `spared`."""
    board, traits = turn.board, traits_of(turn.board)
    dominance = _dominance(board.rules, traits)
    homes = dominance.homes
    if not dominance.sends_safely or turn.status != "playing":
        return None
    at_home = Counter(face_of(card) for home in homes for card in board.piles[home.index])
    away = ~bits(face for face, count in at_home.items() if count == traits.copies)
    sure = bits(
        face
        for home in homes
        for face, card in PLAIN.items()
        if not misfit(card, board.piles[home.index], home.accept, board.seed_of(home))
        if not (traits.has_twins and dominance.predecessors[face] & away)
    )
    needing = away if dominance.carries_anything else away & ~sure
    for source in dominance.safe_sources:
        for group in groups(board, source, top_only=True):
            face = face_of(card := group.cards[0])
            is_idle = not dominance.takes_back and not dominance.rests_on[face] & away
            is_spare = sure >> face & 1 and (is_idle or not dominance.dependants[face] & needing)
            if len(group.cards) == 1 and is_spare and card.id not in spared:
                for home in homes:
                    if not obstacle(board, group, home):
                        return drop_text(board, Drop(group, home))
    return None
