"""Hitotsu, as the runtime knows it."""

from decktop.hitotsu.effects import Experts
from decktop.hitotsu.saves import HitotsuSaves
from decktop.hitotsu.table.local import Hitotsu, State
from decktop.runtime.spec import GameSpec


def _progress(state: State) -> str:
    return f"{len(state.sitting.game.players)} players, move {state.sitting.at}"


SPEC = GameSpec(
    "hitotsu", "Hitotsu", Hitotsu(), _progress, HitotsuSaves, Experts, "decktop.hitotsu.routes"
)
