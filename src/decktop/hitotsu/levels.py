"""The computer players, by level."""

from typing import Final, Literal, TypeAlias, get_args

from decktop.hitotsu.computer import hitotsu_computer, hitotsu_computer_jump
from decktop.hitotsu.easy import easy_move
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.legal import jumper
from decktop.hitotsu.moves import HitotsuMove

HitotsuLevel: TypeAlias = Literal["easy", "classic", "expert"]
HITOTSU_LEVELS: Final[tuple[HitotsuLevel, ...]] = get_args(HitotsuLevel)


def level_move(
    game: HitotsuGame, level: HitotsuLevel, seat: int | None = None
) -> HitotsuMove | None:
    """Chooses that level's move for the seat to move, or for the seat named.

    In another's turn it is a jump, or None. Raises `ValueError` for an unknown level.
    """
    if level not in HITOTSU_LEVELS:
        raise ValueError(f"a level is easy, classic or expert, not {level!r}")
    seat = game.to_play if seat is None else seat
    is_turn = seat == game.to_play
    if seat is None or not (is_turn or ((found := jumper(game)) and found[0] == seat)):
        return None
    if level == "easy":
        return easy_move(game, seat)
    if level == "expert":
        from decktop.hitotsu.expert import expert_jump, expert_move

        return expert_move(game) if is_turn else expert_jump(game, seat)
    if is_turn:
        return hitotsu_computer(game)
    return hitotsu_computer_jump(game._replace(computers=(True,) * len(game.players)))
