"""For people who study games.

`evaluate` and the environments need the extra `lab`, and are not listed without it.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from decktop.lab.environments import HitotsuEnv, PatienceEnv, PatienceVectorEnv
    from decktop.lab.evaluation.result import Evaluation
    from decktop.lab.evaluation.running import PolicyError, evaluate
    from decktop.lab.survey.result import Survey
    from decktop.lab.survey.running import run_survey
    from decktop.lab.survey.sweep import Sweep, run_sweep

__all__ = [
    "Evaluation",
    "HitotsuEnv",
    "PatienceEnv",
    "PatienceVectorEnv",
    "PolicyError",
    "Survey",
    "Sweep",
    "evaluate",
    "run_survey",
    "run_sweep",
]

_HOMES = {
    "Evaluation": "evaluation.result",
    "PolicyError": "evaluation.running",
    "Survey": "survey.result",
    "Sweep": "survey.sweep",
    "evaluate": "evaluation.running",
    "run_survey": "survey.running",
    "run_sweep": "survey.sweep",
}
"""The other names are the environments'."""
_NEEDS = {"evaluation": ("cloudpickle", "numpy"), "environments": ("gymnasium", "pettingzoo")}


def _home(name: str) -> str:
    return _HOMES.get(name, "environments")


def __getattr__(name: str) -> object:
    """Loads each part when it is first asked for, since only some need heavy libraries."""
    if name in __all__:
        return getattr(import_module(f"{__name__}.{_home(name)}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    """Leaves out what cannot be loaded, since `help` asks for every name that is listed."""
    lacking = tuple(part for part, needs in _NEEDS.items() if not all(map(find_spec, needs)))
    return [name for name in __all__ if not _home(name).startswith(lacking)]
