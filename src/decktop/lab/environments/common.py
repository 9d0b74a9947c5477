"""What the two environments do alike."""

import operator
from collections.abc import Callable, Collection, Mapping
from typing import Any, Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from decktop.core.errors import InputError
from decktop.core.random import SEEDS

Reward: TypeAlias = Literal["win", "score"]
RenderMode: TypeAlias = Literal["ansi", "human", "rgb_array"]
Observation: TypeAlias = dict[str, NDArray[Any]]
Pixels: TypeAlias = NDArray[np.uint8]

METADATA = {"render_modes": list(get_args(RenderMode)), "render_fps": 4}


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}")


def check_modes(reward: Reward, render_mode: RenderMode | None) -> None:
    check_choice("reward", reward, get_args(Reward))
    check_choice("render_mode", render_mode, (None, *get_args(RenderMode)))


def whole(name: str, value: Any, low: int, high: int) -> int:
    """Checks that an argument is a whole number in a range. NumPy's integers count."""
    try:
        if low <= (number := operator.index(value)) <= high:
            return number
    except TypeError:
        pass
    raise InputError(f"{name} must be a whole number from {low} to {high:,}, not {value!r}")


def deal_number(options: Mapping[str, Any], chance: np.random.Generator) -> int:
    if options.get("deal") is None:
        return int(chance.integers(1, SEEDS // 2))
    return whole("deal", options["deal"], 0, SEEDS - 1)


def rendered(
    mode: str | None, text: Callable[[], str], pixels: Callable[[], Pixels]
) -> str | Pixels | None:
    if mode == "human":
        print(text(), end="\n\n")
    return text() if mode == "ansi" else pixels() if mode == "rgb_array" else None
