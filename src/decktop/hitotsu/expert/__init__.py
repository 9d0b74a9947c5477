"""The Expert computer player. It decides from its own hand and what was public."""

from decktop.hitotsu.expert.bluffs import should_challenge
from decktop.hitotsu.expert.features import Position, choices
from decktop.hitotsu.expert.knowledge import Knowledge, knowledge_of
from decktop.hitotsu.expert.network import score
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.moves import HitotsuMove
from decktop.hitotsu.seats import moves_for

__all__ = ["expert_jump", "expert_move"]


def expert_move(game: HitotsuGame) -> HitotsuMove | None:
    """Chooses Expert's move for the seat to move. None once the game is over."""
    return None if game.to_play is None else _chosen(knowledge_of(game, game.to_play))


def expert_jump(game: HitotsuGame, seat: int) -> HitotsuMove | None:
    """Chooses Expert's jump from that seat, if one is on offer there and is worth making."""
    is_offered = seat != game.to_play and moves_for(game, seat)
    return _chosen(knowledge_of(game, seat)) if is_offered else None


def _chosen(known: Knowledge) -> HitotsuMove | None:
    if should_challenge(known):
        return {"challenge": True}
    moves = choices(known)
    if len(moves) == 1:
        return moves[0]
    position = Position(known)
    return max(moves, key=lambda move: score(position.describe(move)))
