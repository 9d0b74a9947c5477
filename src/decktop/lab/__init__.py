"""For people who study games. The extra `lab` holds what it needs."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from decktop.lab.environments import HitotsuEnv, PatienceEnv

__all__ = ["HitotsuEnv", "PatienceEnv"]


def __getattr__(name: str) -> object:
    """Loads the environments when first asked for, since only they need their libraries."""
    if name in __all__:
        return getattr(import_module("decktop.lab.environments"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
