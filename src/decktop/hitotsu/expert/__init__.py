"""The Expert computer player. It decides from its own hand and what was public."""

from decktop.hitotsu.cards import WILD, hitotsu_points
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.moves import Fields, HitotsuMove, card_in
from decktop.hitotsu.seats import HitotsuView, hitotsu_view

__all__ = ["expert_jump", "expert_move"]


def expert_move(game: HitotsuGame) -> HitotsuMove | None:
    """Its choice for the seat to move. None once the game is over."""
    return None if game.to_play is None else _best(hitotsu_view(game))


def expert_jump(game: HitotsuGame, seat: int) -> HitotsuMove | None:
    """The jump that it makes from that seat, if one is on offer there and is worth making."""
    return None if seat == game.to_play else _best(hitotsu_view(game, seat))


def _best(view: HitotsuView) -> HitotsuMove | None:
    def value(move: Fields) -> float:
        if (card := card_in(move)) is None:
            return -100 - ("challenge" in move)
        colour = move.get("colour", card[0])
        worth = 10 * sum(held[0] == colour for held in view.hand) + ("call" in move)
        if "swap" in move:
            worth += 15 * (len(view.hand) - 1 - view.counts[move["swap"]])
        return worth + (-80 if card[0] == WILD else hitotsu_points(card))

    return max(view.legal, key=value, default=None)
