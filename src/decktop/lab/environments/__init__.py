"""Learning environments. Importing this registers them with Gymnasium and PettingZoo."""

from decktop.core.errors import how_to_get

try:
    import gymnasium
    import pettingzoo  # type: ignore[import-untyped, unused-ignore]
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"the environments need {how_to_get('lab')}", name=error.name
    ) from None

from decktop.lab.environments.hitotsu.env import HitotsuEnv
from decktop.lab.environments.patience.env import MOST_STEPS, PatienceEnv
from decktop.lab.environments.patience.vector import PatienceVectorEnv

__all__ = ["HitotsuEnv", "PatienceEnv", "PatienceVectorEnv"]

gymnasium.register(
    "decktop/Patience-v0",
    f"{__name__}:PatienceEnv",
    max_episode_steps=MOST_STEPS,
    vector_entry_point=f"{__name__}:PatienceVectorEnv",
)
pettingzoo.register("aec", "decktop/Hitotsu-v0", f"{__name__}:HitotsuEnv")
